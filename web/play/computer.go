package play

import (
	"context"
	"time"

	"checkers/internal/book"
	"checkers/internal/engine"
	"checkers/internal/engine/master"
	"checkers/internal/match"
	"checkers/internal/rules"
	"checkers/web/app"
)

const (
	// masterTime is how long Master thinks when nobody else waits, unless the game gives it
	// longer. It leaves room for the answer to be on the player's screen within a second.
	masterTime = 900 * time.Millisecond
	// The computer spends at most one part in clockShare of its clock on a move, so it never runs out.
	clockShare = 20
)

// thinkingTime returns the most that the computer's answer may take. Left is as in a playRequest.
func thinkingTime(m *match.Match, left map[string]int) time.Duration {
	think := max(masterTime, time.Duration(m.Record.Think)*time.Second)
	if ms, known := left[m.Side.Other().Word()]; known && m.Record.Clock.Timed() {
		think = time.Duration(min(think.Milliseconds(), int64(max(ms, 0)/clockShare))) * time.Millisecond
	}
	return think
}

// choose finds the computer's answer. A forced move, or one from the book, need not queue for Master.
func (s section) choose(ctx context.Context, caller app.Caller, m *match.Match, think time.Duration) (move rules.Move, err error) {
	if m.Level != engine.Master {
		return engine.Choose(ctx, m.Level, m.Game, m.Record.Seed)
	}
	if moves := m.Game.Legal(); len(moves) == 1 {
		return moves[0], nil
	}
	if move, ok := master.BookMove(book.Ours(), m.Game, think, m.Record.Seed); ok {
		return move, nil
	}
	// Every player's share is the usual time. Master thinks on past that only while nobody else waits.
	err = s.master.Do(ctx, caller.Ticket, min(think, masterTime), func(searcher *master.Searcher, budget time.Duration) {
		if think <= masterTime {
			move = searcher.Play(ctx, m.Game, budget, m.Record.Seed)
			return
		}
		spare, cancel := s.master.WhileSpare(ctx, budget)
		defer cancel()
		move = searcher.Play(spare, m.Game, think, m.Record.Seed)
	})
	return move, err
}
