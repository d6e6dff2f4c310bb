package endgame

import (
	"bytes"
	"context"
	"fmt"
	"math"

	"checkers/internal/fair"
	"checkers/internal/rules"
)

// Build solves every position of up to the given number of pieces. Three take
// a moment, which suits tests. It stops with ctx's error when ctx ends.
func Build(ctx context.Context, pieces int) (*Tables, error) {
	if pieces < 1 || pieces > MaxPieces {
		return nil, fmt.Errorf("ending tables hold 1 to %d pieces, not %d", MaxPieces, pieces)
	}
	size := first[pieces+1]
	t := &Tables{pieces, make([]uint8, size), make([]uint8, size)}
	open := make([]uint8, size)
	for n := 1; n <= pieces; n++ {
		s := solver{Tables: t, n: n, placements: placements(n), open: open}
		if err := s.solve(ctx, t.plies, s.seedPlies, false); err != nil {
			return nil, err
		}
		if err := s.solve(ctx, t.progress, s.seedProgress, true); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// A solver works out the positions of n pieces, given those with fewer.
type solver struct {
	*Tables
	n          int
	placements []rules.Set
	open       []uint8 // by index, the steps not yet known to lose
	moves      [rules.MaxMoves]rules.Move
}

// never is a count of open steps that cannot run out.
const never = math.MaxUint8

// solve fills in one distance. Seed gives it for the positions that need no
// other of n pieces, and the open steps for the rest; from there the answers
// spread backward, nearest first.
func (s *solver) solve(ctx context.Context, distance []uint8, seed func(rules.Position, int) (known, open uint8), kingsOnly bool) error {
	from, to := first[s.n], first[s.n+1]
	var farthest uint8
	for at := from; at < to; at++ {
		if err := pause(ctx, at); err != nil {
			return err
		}
		if p := s.position(at); possible(p) {
			distance[at], s.open[at] = seed(p, at)
			farthest = max(farthest, distance[at])
		}
	}
	done := 0
	for d := uint8(1); d <= farthest; d++ {
		for at := from; ; at++ {
			skip := bytes.IndexByte(distance[at:to], d)
			if skip < 0 {
				break
			}
			at += skip
			done++
			if err := pause(ctx, done); err != nil {
				return err
			}
			if s.spread(distance, at, kingsOnly) {
				farthest = max(farthest, d+1)
			}
		}
	}
	return nil
}

// pause lets other goroutines run every few milliseconds.
func pause(ctx context.Context, count int) error {
	if count%(1<<14) != 0 {
		return nil
	}
	fair.Yield()
	return ctx.Err()
}

func (s *solver) position(at int) rules.Position {
	at -= first[s.n]
	return arrange(s.placements[at>>(2*s.n)], at)
}

// seedPlies settles the positions with no move or with a jump.
func (s *solver) seedPlies(p rules.Position, _ int) (known, open uint8) {
	if p.Movers() == 0 {
		return 1, never
	}
	if p.Jumpers() == 0 {
		return 0, uint8(p.MoveCount())
	}
	var slowestLoss uint8
	fastestWin, drawn := uint8(never), false
	for _, m := range p.Moves(s.moves[:0]) {
		switch next := s.plies[indexOf(p.Play(m))]; outcomeOf(next) {
		case Loss:
			fastestWin = min(fastestWin, next+1)
		case Win:
			slowestLoss = max(slowestLoss, next+1)
		case Draw:
			drawn = true
		}
	}
	switch {
	case fastestWin != never:
		return fastestWin, never
	case drawn:
		return 0, never
	}
	return slowestLoss, never
}

// seedProgress settles the won and lost positions whose best move is no king's step.
func (s *solver) seedProgress(p rules.Position, at int) (known, open uint8) {
	const now, nextPly = 1, 2
	outcome := outcomeOf(s.plies[at])
	switch {
	case outcome == Draw:
		return 0, never
	case s.plies[at] == now:
		return now, never
	}
	for _, m := range p.Moves(s.moves[:0]) {
		if p.Reversible(m) {
			open++
		} else if outcome == Win && outcomeOf(s.plies[indexOf(p.Play(m))]) == Loss {
			return nextPly, never
		}
	}
	switch {
	case outcome == Win:
		return 0, never
	case open == 0:
		return nextPly, never
	}
	return 0, open
}

// spread passes a settled position's distance to those one step before it, and
// reports whether that settled any.
func (s *solver) spread(distance []uint8, at int, kingsOnly bool) (settled bool) {
	lost := outcomeOf(s.plies[at]) == Loss
	reach := func(before rules.Position) {
		// The step was not legal if a jump was on.
		if before.Jumpers() != 0 {
			return
		}
		i := indexOf(before)
		if distance[i] != 0 {
			return
		}
		if s.open[i]--; lost || s.open[i] == 0 {
			distance[i], settled = distance[at]+1, true
		}
	}
	// Turned round, the side that has just moved is Dark.
	p := s.position(at).Mirrored()
	if p.Own == 0 {
		return false
	}
	empty := p.Empty()
	for rest := p.Foe; rest != 0; rest &= rest - 1 {
		to := rest & -rest
		if to&p.Kings != 0 {
			for from := to.Neighbours() & empty; from != 0; from &= from - 1 {
				step := to | from&-from
				reach(rules.Position{Own: p.Foe ^ step, Foe: p.Own, Kings: p.Kings ^ step})
			}
		}
		if !kingsOnly && to&(p.Kings&^rules.Dark.CrownRow()) == 0 {
			for from := (to>>4 | to>>5) & empty; from != 0; from &= from - 1 {
				reach(rules.Position{Own: p.Foe ^ to ^ from&-from, Foe: p.Own, Kings: p.Kings &^ to})
			}
		}
	}
	return settled
}
