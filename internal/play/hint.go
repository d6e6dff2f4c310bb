package play

import (
	"context"
	"strings"
	"time"

	"checkers/internal/coach"
	"checkers/internal/engine/master"
)

func init() { register("hint", LaneHint, (*Service).hint) }

type hintRequest struct {
	Game Record `json:"game"`
}

// hintState holds both steps of a hint, so that the second needs no request.
type hintState struct {
	FEN    string `json:"fen"`
	Move   string `json:"move"`
	Piece  string `json:"piece"`
	Advice string `json:"advice"`
}

func (s *Service) hint(ctx context.Context, caller Caller, request hintRequest) error {
	m, err := request.Game.replay()
	if err != nil {
		return err
	}
	if _, idle := m.status(); idle != "" {
		return Refuse(CodeNotNow, "%s", idle)
	}
	hint, err := s.coachFor(ctx, caller).Hint(ctx, m.game)
	if err != nil {
		return err
	}
	return caller.Send(Reply{ID: m.record.ID, Rev: m.record.Rev, State: hintState{
		FEN:    m.game.Position().FEN(),
		Move:   hint.Move.String(),
		Piece:  hint.Piece + " Press Hint again for the move.",
		Advice: strings.TrimSpace(hint.Advice + " " + hint.Reason),
	}})
}

// coachFor returns a coach whose searches take the caller's turns in Master's pool.
func (s *Service) coachFor(ctx context.Context, caller Caller) coach.Coach {
	return coach.Coach{Effort: coach.Usual, Lend: func(want time.Duration, job func(*master.Searcher, time.Duration)) error {
		return s.withMaster(ctx, caller, want, job)
	}}
}
