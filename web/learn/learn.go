// Package learn is the section that teaches the game.
package learn

import (
	"context"
	"path"
	"time"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/learn"
	"checkers/internal/playout"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/tell"
	"checkers/web/ui"
)

// endingTime is about what a ruling on an ending takes at most.
const endingTime = 50 * time.Millisecond

type section struct{ master *master.Pool }

// New returns the section. Its endings are defended from pool.
func New(pool *master.Pool) app.Section {
	pages := []app.Page{app.Fixed("/learn", Screen(rules.English)), app.Fixed("/learn/rules", RulesScreen()), app.Fixed("/learn/today", TodayScreen())}
	for _, v := range rules.Variants[1:] {
		pages = append(pages, app.Fixed(coursePath(v), Screen(v)), app.Fixed(rulesPath(v), VariantScreen(v)))
	}
	return app.Section{
		Link:     ui.Link{Path: "/learn", Name: words.Of("nav.learn"), Icon: ui.IconBook},
		Pages:    pages,
		Requests: []app.Handler{app.Handle("lesson", app.LanePlay, section{pool}.try)},
	}
}

// coursePath and rulesPath return the addresses of a rule set's steps, and of its rules.
func coursePath(v *rules.Variant) string { return path.Join("/learn", v.Word()) }
func rulesPath(v *rules.Variant) string  { return path.Join("/learn/rules", v.Word()) }

// playPath returns the address that starts a game, or for English resumes one.
func playPath(v *rules.Variant) string {
	if v == rules.English {
		return "/"
	}
	return "/?rules=" + v.Name
}

type lessonRequest struct {
	Lesson string   `json:"lesson"`
	Other  bool     `json:"other"` // a classic ending is played from the other side
	Moves  []string `json:"moves"`
}

type lessonState struct {
	Moves   []string      `json:"moves"`
	Verdict learn.Verdict `json:"verdict,omitempty"`
	Answer  string        `json:"answer,omitempty"`  // a right move, while the learner is to find one
	Earlier bool          `json:"earlier,omitempty"` // what was missed was missed before the last move
}

// try judges the moves tried in a lesson, and plays out Light's answer or the refutation.
func (s section) try(ctx context.Context, caller app.Caller, request lessonRequest) error {
	lesson, known := learn.Find(request.Lesson)
	if !known || request.Other && !lesson.Classic {
		return app.Refuse(app.BadRequest, "learn.unknown", request.Lesson)
	}
	g, err := lesson.Replay(request.Moves)
	if err != nil {
		return app.Refuse(app.BadMove, "learn.illegal", err)
	}
	learner := lesson.Start().Position().Turn
	if request.Other {
		lesson, learner = lesson.OtherSide(), rules.Light
	}
	for {
		ruling, err := s.judge(ctx, caller, lesson, g)
		if err != nil {
			return err
		}
		state := lessonState{Moves: g.Written()[len(lesson.Setup):]}
		yours := ruling.Verdict == "" && g.Position().Turn == learner
		if ruling.Next == 0 {
			state.Verdict, state.Earlier = ruling.Verdict, ruling.Why == learn.Why(playout.Earlier)
		} else if yours {
			state.Answer = g.Rules().Write(ruling.Next)
		}
		shown := g
		if len(state.Moves) == 0 {
			shown = lesson.Start()
		}
		status, idle := statusOf(lesson, shown, ruling)
		more := ruling.Next != 0 && !yours
		err = caller.Send(app.Reply{More: more, State: state, Table: ui.TableOf(shown, learner, idle, ui.BySide(), status).View(ctx)})
		if err != nil || !more {
			return err
		}
		g.Play(ruling.Next)
	}
}

func (s section) judge(ctx context.Context, caller app.Caller, lesson learn.Lesson, g *game.Game) (ruling learn.Ruling, err error) {
	if !lesson.Solved() {
		return lesson.Judge(ctx, g, nil), nil
	}
	caller.Ticket.Leave() // the tables may take some seconds to build
	if err := s.master.AwaitTables(ctx); err != nil {
		return ruling, err
	}
	err = s.master.Do(ctx, caller.Ticket, endingTime, func(searcher *master.Searcher, _ time.Duration) {
		ruling = lesson.Judge(ctx, g, searcher)
	})
	return ruling, err
}

// statusOf returns the sentence about a try, and why the player cannot move, if that is so.
func statusOf(lesson learn.Lesson, g *game.Game, ruling learn.Ruling) (status ui.Status, idle words.Phrase) {
	switch {
	case ruling.Verdict == learn.Found:
		return ui.Status{Title: words.Of("learn.found"), Detail: praise(lesson, ruling.Why), Tone: ui.Good}, words.Of("learn.finished")
	case ruling.Verdict == learn.Missed && ruling.Next != 0:
		return ui.Status{Title: words.Of("learn.missed"), Detail: words.Of("learn.watch"), Tone: ui.Urgent}, words.Of("learn.watch")
	case ruling.Verdict == learn.Missed:
		idle = words.Of("learn.start-over")
		return ui.Status{Title: words.Of("learn.missed"), Detail: whyNot(lesson, g, ruling.Why).Or(idle), Tone: ui.Urgent}, idle
	case lesson.Topic == "" && g.Position().Turn != lesson.Side:
		other := lesson.Side.Other().Name()
		return ui.Status{Title: words.Of("turn.side", other), Tone: ui.Calm}, words.Of("idle.wait", other)
	case g.Plies() == 1 && lesson.Side == rules.Light:
		return ui.Status{Title: Says(lesson, "title"), Detail: words.Sentences(words.Of("learn.other-side"), taskOf(lesson)), Tone: ui.Ready}, idle
	case g.Plies() == 0:
		return ui.Status{Title: Says(lesson, "title"), Detail: words.Sentences(Says(lesson, "text"), taskOf(lesson)), Tone: ui.Ready}, idle
	case g.Position().Jumpers() != 0:
		return ui.Status{Title: words.Of("turn.yours"), Detail: words.Of("learn.now-jump"), Tone: ui.Ready}, idle
	}
	return ui.Status{Title: words.Of("turn.yours"), Detail: words.Sentences(ui.Progress(g), taskOf(lesson)), Tone: ui.Ready}, idle
}

// taskOf says what is to be done. Endings that are to be held or resisted all ask the same.
func taskOf(lesson learn.Lesson) words.Phrase {
	switch {
	case lesson.Goal.Aim == learn.Draw && lesson.Side == rules.Light:
		return words.Of("learn.press", words.Number(playout.HoldMoves))
	case lesson.Goal.Aim == learn.Draw || lesson.Goal.Aim == learn.Resist:
		return tell.Task(lesson.Task().Aim)
	}
	return Says(lesson, "task")
}

// praise is the lesson's own, unless the step ended in a way that those words do not fit.
func praise(lesson learn.Lesson, why learn.Why) words.Phrase {
	if lesson.Side == rules.Light || lesson.Goal.Aim == learn.Draw && why != learn.Why(playout.Held) {
		return tell.Ending(playout.Why(why))
	}
	return Says(lesson, "found")
}

func whyNot(lesson learn.Lesson, g *game.Game, why learn.Why) words.Phrase {
	switch {
	case why == "", lesson.Topic != "":
		return words.Phrase{}
	case lesson.Goal.Aim == 0:
		return Says(lesson, string(why))
	}
	tally := game.TallyOf(g.At(0), g.Moves())
	return words.Of("why."+string(why), words.Number(tally.Took.Count()), words.Number(tally.Gave.Count()))
}
