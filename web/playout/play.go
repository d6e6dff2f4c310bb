package playout

import (
	"context"

	"checkers/internal/game"
	"checkers/internal/playout"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/tell"
	"checkers/web/ui"
)

// A playRequest names a position with its aim, or else a puzzle of a set, and the moves played from it.
type playRequest struct {
	FEN   string      `json:"fen"`
	Aim   playout.Aim `json:"aim"`
	Code  string      `json:"code"`  // Code is from the set's link.
	Index int         `json:"index"` // Index counts from 0.
	Moves []string    `json:"moves"`
	Hint  int         `json:"hint"` // 1 for the piece, 2 for the move
}

type playState struct {
	Moves   []string        `json:"moves"`
	Verdict playout.Verdict `json:"verdict,omitempty"`
	Back    int             `json:"back,omitempty"`  // Back is how many of the moves a second try keeps.
	Point   string          `json:"point,omitempty"` // Point is a hint's square or move.
}

// puzzle returns what the request is about, with no moves played.
func (r playRequest) puzzle() (playout.Puzzle, error) {
	if r.Code != "" {
		set, err := readSet(r.Code)
		if err == nil && (r.Index < 0 || r.Index >= len(set.Puzzles)) {
			err = app.Refuse(app.BadRequest, "set.no-puzzle", len(set.Puzzles))
		}
		if err != nil {
			return playout.Puzzle{}, err
		}
		return set.Puzzles[r.Index], nil
	}
	start, err := rules.ParseFEN(r.FEN)
	switch {
	case err != nil:
		return playout.Puzzle{}, app.Because(app.BadRecord, err)
	case r.Aim != playout.Win && r.Aim != playout.Draw || start.MoveCount() == 0 || start.Foe == 0:
		return playout.Puzzle{}, app.Refuse(app.BadRequest, "playout.nothing-to-play")
	}
	return playout.Puzzle{Start: start, Aim: r.Aim}, nil
}

// play judges the last move, and answers with a reply for each position that follows from it.
func (s section) play(ctx context.Context, caller app.Caller, request playRequest) error {
	p, err := request.puzzle()
	if err != nil {
		return err
	}
	g, err := game.Replay(p.Start.FEN(), request.Moves)
	if err != nil {
		return app.Refuse(app.BadMove, "learn.illegal", err)
	}
	referee, err := s.referee(ctx, caller)
	if err != nil {
		return err
	}
	t := try{referee, referee.Within(p.Task(), p.Start), g}
	frames := t.frames(request.Hint)
	if err := referee.Err(); err != nil {
		return err
	}
	for i, f := range frames {
		if err := caller.Send(app.Reply{More: i < len(frames)-1, State: f.state, Table: f.table.View(ctx)}); err != nil {
			return err
		}
	}
	return nil
}

// A try is a task under way.
type try struct {
	*playout.Referee
	task playout.Task
	game *game.Game
}

// A frame is one position that the page is to show.
type frame struct {
	table ui.Table
	state playState
}

func (t try) frame(status ui.Status, idle words.Phrase) frame {
	who := ui.Facing(t.task.Side, t.task.Side.Other().Name(), words.Of("puzzle.defends"))
	return frame{ui.TableOf(t.game, t.task.Side, idle, who, status), playState{Moves: t.game.Written()}}
}

// frames plays on until the learner is to move, or the try is over.
func (t try) frames(hint int) (frames []frame) {
	title, watch := words.Of("turn.yours"), words.Of("puzzle.idle-watch")
	ruling := t.Judge(t.task, t.game)
	if ruling.Verdict == "" && len(ruling.Reply) > 0 && t.Err() == nil {
		if t.task.Aim != playout.Resist {
			title = words.Of("playout.no-fault")
			if ruling.Proved {
				title = words.Of("playout.keeps." + string(t.task.Aim))
			}
		}
		frames = append(frames, t.frame(ui.Status{Title: title, Tone: ui.Good}, watch))
		t.game.Play(ruling.Reply[0])
		ruling = t.Judge(t.task, t.game)
	}
	switch {
	case t.Err() != nil:
		return nil
	case ruling.Verdict == playout.Found:
		return append(frames, t.solved(ruling.Why))
	case ruling.Verdict == playout.Missed:
		return append(frames, t.refuted(ruling)...)
	case hint > 0:
		return append(frames, t.hint(hint))
	}
	return append(frames, t.frame(t.prompt(title), words.Phrase{}))
}

// prompt asks for a move. Its title is the verdict on the last one.
func (t try) prompt(title words.Phrase) ui.Status {
	if t.game.Plies() == 0 {
		key := map[playout.Aim]string{playout.Win: "puzzle.to-win", playout.Draw: "playout.title.draw", playout.Resist: "playout.title.resist"}[t.task.Aim]
		return ui.Status{Title: words.Of(key, t.task.Side.Name()), Detail: tell.Task(t.task.Aim), Tone: ui.Ready}
	}
	detail := ui.TurnStatus(t.game, true).Detail
	if left := playout.HoldMoves - t.game.Plies()/2; t.task.Aim == playout.Draw && left > 0 {
		detail = words.Sentences(detail, words.Of("playout.to-hold", words.Number(left)))
	}
	return ui.Status{Title: title, Detail: detail, Tone: ui.Ready}
}

func (t try) hint(level int) frame {
	m := t.Hint(t.task, t.game)
	if t.Err() != nil {
		return frame{}
	}
	detail, point := words.Of("puzzle.hint-piece", m.From()), m.From().String()
	if level > 1 {
		detail, point = words.Of("puzzle.hint-move", m.Path().Name()), m.String()
	}
	f := t.frame(ui.Status{Title: words.Of("puzzle.hint"), Detail: detail, Tone: ui.Ready}, words.Phrase{})
	f.state.Point = point
	return f
}

func (t try) solved(why playout.Why) frame {
	f := t.frame(ui.Status{Title: words.Of("puzzle.solved"), Detail: tell.Ending(why), Tone: ui.Good}, words.Of("puzzle.idle-solved"))
	f.table, f.state.Verdict = f.table.Still(), playout.Found
	return f
}

// refuted shows a wrong move and its answer. A second try starts before that move, or before the one that came earlier.
func (t try) refuted(ruling playout.Ruling) (frames []frame) {
	back := (t.game.Plies() - 1) &^ 1
	if ruling.Why == playout.Earlier {
		back -= 2
	}
	status := ui.Status{Title: words.Of("puzzle.wrong"), Detail: words.Of("puzzle.watch-answer", t.task.Side.Other().Name()), Tone: ui.Urgent}
	for _, m := range ruling.Reply {
		frames = append(frames, t.frame(status, words.Of("puzzle.idle-watch")))
		t.game.Play(m)
	}
	status.Detail = tell.Ending(ruling.Why)
	last := t.frame(status, words.Of("puzzle.idle-refuted"))
	last.state.Verdict, last.state.Back = playout.Missed, max(back, 0)
	return append(frames, last)
}
