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

// longestTurn is how long a request can keep others waiting at the door. One that
// takes longer is in a long search, which has a gate of its own, or has a slow peer.
const longestTurn = 10 * time.Millisecond

// A Service answers requests. It is safe for many goroutines.
type Service struct {
	door   *gate // for the work of a request: replaying, searching, rendering
	plain  *gate // for the searches of the plain levels
	master *master.Pool
	online *online.Service
}

// NewService returns a Service that runs Master's searches in pool and keeps online games in games.
func NewService(pool *master.Pool, games *online.Service) *Service {
	return &Service{door: newGate(cores), plain: newGate(cores), master: pool, online: games}
}

// inTurn runs a request once there is a core for it, or returns ErrBusy before any work is done.
func (s *Service) inTurn(ctx context.Context, caller Caller, request Request) error {
	leave, err := s.door.enter(ctx, caller.Address)
	if err != nil {
		return err
	}
	defer leave()
	defer time.AfterFunc(longestTurn, leave).Stop()
	return request.run(s, context.WithValue(ctx, turnKey{}, leave), caller, request.message)
}

// turnKey finds, in a request's context, the function that ends its turn.
type turnKey struct{}

// choose finds the computer's answer.
func (s *Service) choose(ctx context.Context, caller Caller, m *match) (rules.Move, error) {
	if m.level == engine.Master {
		return s.chooseAsMaster(ctx, caller, m)
	}
	leave, err := s.plain.enter(ctx, caller.Address)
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
	if leave, inTurn := ctx.Value(turnKey{}).(func()); inTurn {
		leave()
	}
	if err := s.master.Do(ctx, caller.Address, want, job); errors.Is(err, master.ErrBusy) {
		return ErrBusy
	}
	return ctx.Err()
}
