// Package learn is the section that teaches the game.
package learn

import (
	"context"
	"slices"

	"checkers/internal/app"
	"checkers/internal/learn"
	"checkers/internal/rules"
	"checkers/internal/words"
	view "checkers/web/learn"
	"checkers/web/ui"

	"github.com/a-h/templ"
)

// New returns the section.
func New() app.Section {
	return app.Section{
		Link:     ui.Link{Path: "/learn", Name: words.Of("nav.learn"), Icon: ui.IconBook},
		Pages:    []app.Page{app.Fixed("/learn", view.Screen())},
		Requests: []app.Handler{app.Handle("lesson", app.LanePlay, try)},
	}
}

type lessonRequest struct {
	Lesson string   `json:"lesson"`
	Moves  []string `json:"moves"`
}

type lessonState struct {
	Moves   []string `json:"moves"`
	Verdict string   `json:"verdict,omitempty"` // "found" or "missed"
}

// try judges the moves tried in a lesson, and plays out Light's reply or the refutation.
func try(_ context.Context, caller app.Caller, request lessonRequest) error {
	lesson, known := learn.Find(request.Lesson)
	if !known {
		return app.Refuse(app.BadRequest, "learn.unknown", request.Lesson)
	}
	for moves := slices.Clip(request.Moves); ; {
		g, err := lesson.Replay(moves)
		if err != nil {
			return app.Refuse(app.BadMove, "learn.illegal", err)
		}
		played := g.Written()[len(lesson.Setup):] // a move can be sent in more than one form
		rest, right := lesson.Rest(played)
		var why string
		if !right {
			why, rest = lesson.Refute(played)
		}
		state := lessonState{Moves: moves}
		status := ui.Status{Title: words.Of("turn.yours"), Detail: view.Says(lesson, "task"), Tone: ui.Ready}
		idle, more := words.Phrase{}, false
		switch {
		case !right && len(rest) > 0:
			idle, more = words.Of("learn.watch"), true
			status = ui.Status{Title: words.Of("learn.missed"), Detail: idle, Tone: ui.Urgent}
		case !right:
			state.Verdict, idle = "missed", words.Of("learn.start-over")
			status = ui.Status{Title: words.Of("learn.missed"), Detail: idle, Tone: ui.Urgent}
			if why != "" {
				status.Detail = view.Says(lesson, why)
			}
		case len(rest) == 0:
			state.Verdict, idle = "found", words.Of("learn.finished")
			status = ui.Status{Title: words.Of("learn.found"), Detail: view.Says(lesson, "found"), Tone: ui.Good}
		case g.Position().Turn == rules.Light:
			idle, more = words.Of("idle.wait", rules.Light.Name()), true
			status = ui.Status{Title: words.Of("learn.good"), Detail: words.Of("learn.forced"), Tone: ui.Calm}
		case len(moves) > 0:
			status.Detail = words.Of("learn.now-jump")
		}
		err = caller.Send(app.Reply{More: more, State: state, View: templ.Join(ui.BoardPart(ui.BoardOf(g, rules.Dark, idle)), ui.StatusPart(status))})
		if err != nil || !more {
			return err
		}
		moves = append(moves, rest[0])
	}
}
