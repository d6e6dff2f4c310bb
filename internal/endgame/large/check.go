package large

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// ErrWrong is what Check finds in files that are whole but untrue.
var ErrWrong = errors.New("a value does not follow from its moves")

// A Census counts positions with Dark to move, by what they are worth to Dark.
type Census struct {
	Wins, Draws, Losses int64
	Longest             int // the most plies that a win needs to the next capture or man's move
}

func (c *Census) add(other Census) {
	c.Wins, c.Draws, c.Losses = c.Wins+other.Wins, c.Draws+other.Draws, c.Losses+other.Losses
	c.Longest = max(c.Longest, other.Longest)
}

// Total returns the number of positions counted.
func (c Census) Total() int64 { return c.Wins + c.Draws + c.Losses }

// OneSided returns the number of positions of so many pieces in which one side has
// them all. They need no file, but published counts include them.
func OneSided(pieces int) (count int64) {
	for men := range pieces + 1 {
		count += int64(2 * choose(menSquares, men) * choose(rules.Squares-men, pieces-men))
	}
	return count
}

// Check reads the files back, and fails at a value that does not follow from the
// values after each legal move. Distances fall along every winning line, so passing
// proves the files right. It returns a census for each number of pieces.
func (j Job) Check(ctx context.Context) (byPieces [MaxPieces + 1]Census, err error) {
	s := &shelf{dir: j.Dir}
	for _, m := range j.Materials {
		if !m.leads() {
			continue
		}
		census, err := s.check(ctx, m)
		if err != nil {
			return byPieces, err
		}
		byPieces[m.Pieces()].add(census)
		j.advance(m.pair())
	}
	return byPieces, nil
}

// check proves m and its reply.
func (s *shelf) check(ctx context.Context, m Material) (total Census, err error) {
	if err := s.stock(ctx, m); err != nil {
		return total, err
	}
	if err := s.load(ctx, m.pair()); err != nil {
		return total, err
	}
	// A position with a jump is a step from several others, so it is worked out once.
	for _, side := range m.pair() {
		_, err := s.tables[side.id()].survey(ctx, func(p rules.Position, c *cell) error {
			if p.Jumpers() != 0 {
				*c = resolve(p, s.stored)
			}
			return nil
		})
		if err != nil {
			return total, err
		}
	}
	for _, side := range m.pair() {
		replies := s.tables[side.reply().id()]
		census, err := s.tables[side.id()].survey(ctx, func(p rules.Position, c *cell) error {
			if p.Jumpers() == 0 && *c != s.implied(p, replies) {
				return fmt.Errorf("%s: %w: %s", pathOf(s.dir, side), ErrWrong, p.FEN())
			}
			return nil
		})
		if err != nil {
			return total, err
		}
		total.add(census)
	}
	return total, nil
}

// implied returns the value that a position with no jump must have, given those after its moves.
func (s *shelf) implied(p rules.Position, replies *table) cell {
	var room [4 * MaxPieces]rules.Move
	fastestWin, slowestLoss, holds := never, 0, false
	for _, m := range p.Moves(room[:0]) {
		var next cell
		if after := p.Play(m); p.Crowns(m) {
			next = resolve(after, s.stored)
		} else {
			next = replies.cells[replies.indexOf(after)]
		}
		progress := 1
		if p.Reversible(m) {
			progress += next.progress()
		}
		switch next.outcome() {
		case endgame.Loss:
			if progress == 1 {
				return wonIn(1)
			}
			fastestWin = min(fastestWin, progress)
		case endgame.Win:
			slowestLoss = max(slowestLoss, progress)
		case endgame.Draw:
			holds = true
		}
	}
	switch {
	case fastestWin <= game.DrawPlies:
		return wonIn(fastestWin)
	case fastestWin != never, holds, slowestLoss > game.DrawPlies:
		return drawn
	}
	return lostIn(slowestLoss)
}

// survey visits each position and its cell, on every core, and counts the cells as the visits leave them.
func (t *table) survey(ctx context.Context, visit func(rules.Position, *cell) error) (total Census, err error) {
	all := groups()
	ownMen, foeMen, ownKings, foeKings := all[t.Own.Men].dark, all[t.Foe.Men].light, all[t.Own.Kings].dark, all[t.Foe.Kings].light
	counts := make([][256]int64, runtime.GOMAXPROCS(0))
	err = share(ctx, len(counts), t.size()/t.foeKings, func(core, row int) error {
		men := row / t.ownKings
		own, foe, kings := ownMen[men/t.foeMen], foeMen[men%t.foeMen], ownKings[row%t.ownKings]
		if own&foe|(own|foe)&kings != 0 {
			return nil
		}
		for i, others := range foeKings {
			if others&(own|foe|kings) != 0 {
				continue
			}
			c := &t.cells[row*t.foeKings+i]
			if err := visit(rules.Position{Own: own | kings, Foe: foe | others, Kings: kings | others}, c); err != nil {
				return err
			}
			counts[core][*c]++
		}
		return nil
	})
	for core := range counts {
		for c, count := range counts[core] {
			if count > 0 {
				total.add(censusOf(cell(c), count))
			}
		}
	}
	return total, err
}

func censusOf(c cell, count int64) Census {
	switch c.outcome() {
	case endgame.Win:
		return Census{Wins: count, Longest: c.progress()}
	case endgame.Loss:
		return Census{Losses: count, Longest: c.progress()}
	}
	return Census{Draws: count}
}
