package play

import (
	"context"
	"errors"
	"time"

	"checkers/internal/engine"
	"checkers/internal/engine/master"
	"checkers/internal/online"
	"checkers/internal/rules"
)

// masterTime is how long Master thinks when nobody else waits. It leaves room
// for the answer to be on the player's screen within a second.
const masterTime = 900 * time.Millisecond

// A Service answers requests. It is safe for many goroutines.
type Service struct {
	plain  *gate
	master *master.Pool
	online *online.Service
}

// NewService returns a Service that runs Master's searches in pool and keeps online games in games.
func NewService(pool *master.Pool, games *online.Service) *Service {
	return &Service{plain: newGate(), master: pool, online: games}
}

// choose finds the computer's answer.
func (s *Service) choose(ctx context.Context, caller Caller, m *match) (rules.Move, error) {
	if m.level == engine.Master {
		return s.chooseAsMaster(ctx, caller, m)
	}
	leave, err := s.plain.enter(ctx)
	if err != nil {
		return 0, err
	}
	defer leave()
	return engine.Choose(ctx, m.level, m.game, m.record.Seed)
}

func (s *Service) chooseAsMaster(ctx context.Context, caller Caller, m *match) (move rules.Move, err error) {
	if moves := m.game.Position().Moves(nil); len(moves) == 1 {
		return moves[0], nil // a forced move need not queue
	}
	err = s.withMaster(ctx, caller, masterTime, func(searcher *master.Searcher, budget time.Duration) {
		move = searcher.Play(ctx, m.game, budget, m.record.Seed)
	})
	return move, err
}

// withMaster runs one job in Master's pool. It returns ErrBusy if the queue is
// full, and ctx's error if the job was cut short.
func (s *Service) withMaster(ctx context.Context, caller Caller, want time.Duration, job func(*master.Searcher, time.Duration)) error {
	if err := s.master.Do(ctx, caller.Address, want, job); errors.Is(err, master.ErrBusy) {
		return ErrBusy
	}
	return ctx.Err()
}
