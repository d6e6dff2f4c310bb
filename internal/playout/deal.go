package playout

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// A Material is a kind of ending. A learner who is to win has the first side's pieces, and one who is to draw the second's.
type Material struct {
	Name         string // in links, so it never changes
	strong, weak string // a letter for each piece: m for a man, k for a king, ? for either
}

// Materials lists them, the easiest first.
var Materials = []Material{
	{"one-one", "?", "?"},
	{"two-one", "??", "?"},
	{"men", "mm", "mm"},
	{"mixed", "km", "km"},
	{"kings", "kk", "kk"},
	{"kings-mixed", "kk", "km"},
	{"three-two", "kkk", "kk"},
}

// solved reports whether the tables that every player has hold the material.
func (m Material) solved() bool { return len(m.strong)+len(m.weak) <= endgame.MaxPieces }

// Aims lists what the material can be dealt for. A search can prove a win, but only the tables a draw.
func (m Material) Aims() []Aim {
	if m.solved() {
		return []Aim{Win, Draw}
	}
	return []Aim{Win}
}

const (
	dealTries = 200_000
	// An ending beyond the tables is dealt once one of so many searches, each with this share of the nodes, proves it.
	dealSearches, dealShare = 60, 10
	// hiddenPlies is the least that a win takes, or the punishment of some wrong move in a draw.
	hiddenPlies = 5
)

// ErrNoDeal says that no position was found. Another seed may find one.
var ErrNoDeal = errors.New("no such ending was found")

// Deal returns a position with Dark to move, which is proved to allow the aim and no more. The seed picks it.
func (r *Referee) Deal(m Material, aim Aim, seed uint64) (rules.Position, error) {
	random, own, foe := rand.New(rand.NewPCG(seed, 0)), m.strong, m.weak
	if aim == Draw {
		own, foe = foe, own
	}
	var p rules.Position
	found := false
	for tries := 0; !found && tries < dealSearches; tries++ {
		r.search(func(ctx context.Context, s *master.Searcher) {
			if !m.solved() {
				p = scatter(random, own, foe)
				found = winsSlowly(ctx, s, p, r.nodes/dealShare)
				return
			}
			for i := 0; i < dealTries/dealSearches && !found; i++ {
				p = scatter(random, own, foe)
				found = isWorthPlaying(s.Tables, p, aim)
			}
		})
	}
	if r.err == nil && !found {
		return p, ErrNoDeal
	}
	return p, r.err
}

// scatter puts pieces on random squares, where neither side has a jump.
func scatter(random *rand.Rand, dark, light string) rules.Position {
	for {
		var sides [2]rules.Set
		var kings rules.Set
		squares := random.Perm(rules.Squares)
		for _, side := range rules.Sides {
			for _, kind := range [...]string{dark, light}[side] {
				king := kind == 'k' || kind == '?' && random.IntN(2) == 0
				i := slices.IndexFunc(squares, func(n int) bool { return king || !side.CrownRow().Has(rules.Square(n+1)) })
				at := rules.Square(squares[i] + 1).Set()
				if squares, sides[side] = slices.Delete(squares, i, i+1), sides[side]|at; king {
					kings |= at
				}
			}
		}
		if p := rules.NewPosition(sides[rules.Dark], sides[rules.Light], kings, rules.Dark); p.Jumpers() == 0 && p.Passed().Jumpers() == 0 {
			return p
		}
	}
}

// isWorthPlaying reports whether p has the aim's outcome, and a first move that gives it away less than plainly.
func isWorthPlaying(tables *endgame.Tables, p rules.Position, aim Aim) bool {
	v, known := tables.Probe(p)
	if !known || v.Outcome != aim.needs() || aim == Win && v.Plies < hiddenPlies {
		return false
	}
	wrong, hidden := 0, false
	for _, m := range p.Moves(nil) {
		if next, _ := tables.Probe(p.Play(m)); -next.Outcome < v.Outcome {
			wrong, hidden = wrong+1, hidden || next.Outcome == endgame.Draw || next.Plies >= hiddenPlies
		}
	}
	// With a piece more, few moves give the win away, and the work is in finishing.
	return hidden && 2*wrong >= p.MoveCount() || aim == Win && lead(p, p.Turn) > 0
}

// winsSlowly reports whether a search proves a win for p's mover, in which nothing is taken at first.
func winsSlowly(ctx context.Context, s *master.Searcher, p rules.Position, nodes uint64) bool {
	s.Clear()
	found := s.Search(ctx, game.New(p), master.Limits{Nodes: nodes}, nil)
	first := game.TallyOf(p, found.PV).FirstJump
	return found.Score > 0 && master.Decided(found.Score) && (first == 0 || first > hiddenPlies)
}
