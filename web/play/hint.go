package play

import (
	"context"

	"checkers/internal/coach"
	"checkers/internal/match"
	"checkers/web/app"
	"checkers/web/tell"
	"checkers/web/ui"
)

type hintRequest struct {
	Game match.Record `json:"game"`
}

// hintState holds both steps of a hint, so that the second needs no request.
type hintState struct {
	FEN    string     `json:"fen"`
	Move   string     `json:"move"`
	Piece  string     `json:"piece"`
	Advice string     `json:"advice"`
	Idea   *tell.Idea `json:"idea,omitempty"`
}

func (s section) hint(ctx context.Context, caller app.Caller, request hintRequest) error {
	m, err := request.Game.Replay()
	if err != nil {
		return app.Because(app.BadRecord, err)
	}
	if _, idle := ui.MatchStatus(m); !idle.IsZero() {
		return &app.Refusal{Code: app.NotNow, Message: idle}
	}
	hint, err := coach.Coach{Effort: coach.Usual, Lend: coach.Pooled(ctx, s.master, caller.Ticket)}.Hint(ctx, m.Game)
	if err != nil {
		return err
	}
	ctx = ui.PlayersOf(m).Cast(ctx)
	return caller.Send(app.Reply{ID: m.Record.ID, Rev: m.Record.Rev, State: hintState{
		FEN:    m.Game.FEN(),
		Move:   m.Game.Rules().Write(hint.Move),
		Piece:  tell.HintPiece(hint).In(ctx),
		Advice: tell.HintAdvice(hint, m.Game.Position().Turn).In(ctx),
		Idea:   tell.HintIdea(ctx, hint),
	}})
}
