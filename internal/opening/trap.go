package opening

import (
	"context"
	"slices"

	"checkers/internal/book"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

const (
	maxTraps = 4
	// The search for traps gives up after so many positions of the book, or so many suspect moves.
	maxPositions = 400
	maxSuspects  = 24

	punishNodes = 30_000
	// punishPlies is the longest punishment that is shown.
	punishPlies = 11
	// punishScore is the least that the punishing side must lead by: most of a man.
	punishScore = 200
)

// A Trap is a natural move that loses. It is natural in that it gives nothing away
// at once: whatever jumps follow it leave its player with as many pieces as the other.
type Trap struct {
	// Game goes through sound moves to the trap, and on to the end of its punishment.
	Game *game.Game
	Ply  int // of the losing move, counted from 0
	// Better is the book's move in its place.
	Better rules.Move
	// Tally is what the punishment takes and gives.
	Tally game.Tally
}

// Traps returns up to four, from the likeliest lines first. Each has a different losing move.
func (o Opening) Traps(ctx context.Context, b *book.Book) (traps []Trap) {
	type line struct {
		*game.Game
		cost int // It grows with each move, and with how far that falls short of the best.
	}
	const plyCost = 4
	searcher, suspects := master.NewSearcher(nil), 0
	open, seen := []line{{o.Game, 0}}, map[rules.Position]bool{}
	for len(open) > 0 && len(seen) < maxPositions {
		g := open[0]
		if open = open[1:]; seen[g.Position()] {
			continue
		}
		seen[g.Position()] = true
		entries := b.Entries(g.Position())
		for _, e := range entries {
			next := g.Until(g.Plies())
			next.Play(e.Move)
			if e.Verdict.Playable() && e.Stays {
				open = append(open, line{next, g.cost + plyCost + entries[0].Score - e.Score})
			}
			known := slices.ContainsFunc(traps, func(t Trap) bool { return t.Game.Moves()[t.Ply] == e.Move })
			if e.Verdict != book.Losing || e.Score > -punishScore || known || lead(next.Position()) > 0 {
				continue
			}
			if punishment := Punishment(ctx, searcher, next.Position()); punishment != nil {
				tally := game.TallyOf(next.Position(), punishment)
				for _, m := range punishment {
					next.Play(m)
				}
				traps = append(traps, Trap{next, g.Plies(), entries[0].Move, tally})
			}
			if suspects++; suspects == maxSuspects || len(traps) == maxTraps {
				return traps
			}
		}
		slices.SortStableFunc(open, func(a, b line) int { return a.cost - b.cost })
	}
	return traps
}

// lead returns how many more pieces the mover has, once both sides have made the best of the jumps that are due.
func lead(p rules.Position) int {
	if p.Jumpers() == 0 {
		return p.Own.Count() - p.Foe.Count()
	}
	best := -rules.MaxPieces
	for _, m := range p.Moves(nil) {
		best = max(best, -lead(p.Play(m)))
	}
	return best
}

// Punishment returns Master's line from p up to where the mover has won a piece for
// good and no jump is due. It is nil if the search sees no such line that is short.
func Punishment(ctx context.Context, s *master.Searcher, p rules.Position) []rules.Move {
	var found master.Result
	s.Clear()
	s.Search(ctx, game.New(p), master.Limits{Nodes: punishNodes}, func(finished master.Result) { found = finished })
	if found.Score < punishScore {
		return nil
	}
	var punishment []rules.Move
	tally := game.TallyOf(p, nil)
	for i, m := range found.PV {
		if tally.Play(m); tally.End.Jumpers() != 0 {
			continue
		}
		if ahead := tally.End.Pieces(p.Turn).Count() > tally.End.Pieces(p.Turn.Other()).Count(); !ahead || tally.Net() <= 0 {
			punishment = nil
		} else if punishment == nil && i < punishPlies {
			punishment = found.PV[:i+1]
		}
	}
	return punishment
}
