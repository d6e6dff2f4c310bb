package play

import (
	"context"
	"errors"
	"time"

	"checkers/internal/game"
	"checkers/internal/match"
	"checkers/web/app"
	"checkers/web/ui"
)

type playRequest struct {
	Game   match.Record `json:"game"`
	Action string       `json:"action"`
	Steps  int          `json:"steps"` // how many times to undo; once if absent
	// Left is the milliseconds on each side's clock, in a timed game.
	Left map[string]int `json:"left"`
}

// gameState is what the page needs to know of a game, besides how it looks.
type gameState struct {
	FEN            string       `json:"fen"`
	Turn           string       `json:"turn"`
	Outcome        game.Outcome `json:"outcome,omitzero"`
	Thinking       bool         `json:"thinking,omitempty"` // the computer is to move
	CanUndo        bool         `json:"canUndo,omitempty"`
	CanClaim       bool         `json:"canClaim,omitempty"`
	OffersToResign bool         `json:"offersToResign,omitempty"`
	WentWell       string       `json:"wentWell,omitempty"` // for the player, in a finished game against the computer
	Thought        int64        `json:"thought,omitempty"`  // the milliseconds that the answer costs the computer's clock
}

// play shows a record, after any action on it, and then the computer's answer if one is due.
func (s section) play(ctx context.Context, caller app.Caller, request playRequest) error {
	m, err := request.Game.Replay()
	if err != nil {
		return app.Because(app.BadRecord, err)
	}
	var revised *match.Record
	if request.Action != "" && request.Action != "show" {
		if err := m.Act(request.Action, request.Steps, s.master.Probe); errors.Is(err, match.ErrNoSuchAction) {
			return app.Refuse(app.BadRequest, "action.unknown", request.Action)
		} else if err != nil {
			return app.Because(app.NotNow, err)
		}
		revised = revise(m)
	}
	shown := replyOf(ctx, m, request.Game, 0)
	shown.Game = revised
	shown.More = request.Action == "" && m.ComputerToMove()
	if err := caller.Send(shown); err != nil || !shown.More {
		return err
	}

	began, think := time.Now(), thinkingTime(m, request.Left)
	move, err := s.choose(ctx, caller, m, think)
	if err != nil {
		return err
	}
	m.Game.Play(move)
	answer := replyOf(ctx, m, request.Game, min(time.Since(began), think))
	answer.Game, answer.Move = revise(m), m.Game.Rules().Write(move)
	return caller.Send(answer)
}

func replyOf(ctx context.Context, m *match.Match, asked match.Record, thought time.Duration) app.Reply {
	position := m.Game.Position()
	offers, _ := m.ResignationOffer()
	state := gameState{m.Game.FEN(), position.Turn.Word(), m.Outcome(), m.ComputerToMove(), m.CanUndo(), m.CanClaim(), offers, "", 0}
	if m.Record.Clock.Timed() {
		state.Thought = thought.Milliseconds()
	}
	if m.Computer && state.Outcome.Over() {
		state.WentWell = wentWell(m.Game, m.Side).In(ctx)
	}
	return app.Reply{ID: asked.ID, Rev: asked.Rev, State: state, Table: ui.MatchTable(m).View(ctx)}
}

// revise brings the record up to date with the game, as its next revision.
func revise(m *match.Match) *match.Record {
	m.Record.Rev++
	m.Record.Moves = m.Game.Written()
	revised := m.Record
	return &revised
}

type lookRequest struct {
	Game match.Record `json:"game"`
	Ply  int          `json:"ply"`
}

// look shows a game as it stood after some of its moves.
func look(ctx context.Context, caller app.Caller, request lookRequest) error {
	m, err := request.Game.Replay()
	if err != nil {
		return app.Because(app.BadRecord, err)
	}
	if err := match.CheckPly(m.Game, request.Ply); err != nil {
		return app.Because(app.BadRequest, err)
	}
	table := ui.PastTable(m.Game, request.Ply, m.Side, ui.PlayersOf(m))
	return caller.Send(app.Reply{ID: m.Record.ID, Rev: m.Record.Rev, Table: table.View(ctx)})
}
