// Package dropout grows an opening book by drop-out expansion. The next position
// to be added is always the cheapest to reach from a root, where each move costs
// a little, and costs more the further its score drops below the best. So good
// lines go deep, and poor ones drop out early.
package dropout

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"checkers/internal/book"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

const (
	// A move is taken to be e times less likely for each so many points that it
	// drops. The book's own side keeps close to the best; its opponent may not.
	ownSpread      = 6
	opponentSpread = 14
	// plyCost keeps a narrow line from running on into the ending.
	plyCost = 0.12
	// A line is not followed once one side leads by decided points.
	decided = 200

	// A move that a tenth of the search finds hopeless points worse than the best is searched no further.
	hopeless = 250
)

// A Grower adds to a book in rounds. The book after so many rounds is the same
// whatever the number of workers, and however often it was saved and resumed.
type Grower struct {
	Book *book.Book
	// Roots are lines from the opening position. Each is held whole, and grown from its end.
	Roots   []*game.Game
	Workers int
}

// Round adds the cheapest positions: a hundredth of the book, but 8 at least. It
// returns how many, which is none only if no line goes on. If ctx ends first, it adds none.
func (g Grower) Round(ctx context.Context) (added int, err error) {
	wanted := g.missingRoots()
	if len(wanted) == 0 {
		wanted = g.cheapest(max(g.Book.Len()/100, 8))
	}
	scores := make([][]int, len(wanted))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range max(g.Workers, 1) {
		workers.Go(func() {
			searcher := master.NewSearcher(nil)
			for i := next.Add(1) - 1; int(i) < len(wanted) && ctx.Err() == nil; i = next.Add(1) - 1 {
				scores[i] = g.score(ctx, searcher, wanted[i])
			}
		})
	}
	if workers.Wait(); ctx.Err() != nil {
		return 0, ctx.Err()
	}
	for i, p := range wanted {
		g.Book.Add(p, scores[i])
	}
	g.Book.BackUp()
	return len(wanted), nil
}

func (g Grower) missingRoots() (missing []rules.Position) {
	for _, root := range g.Roots {
		for ply := range root.Plies() + 1 {
			if p := root.At(ply); !g.Book.Holds(p) && !slices.Contains(missing, p) {
				missing = append(missing, p)
			}
		}
	}
	return missing
}

// score searches each move of p that leads out of the book.
func (g Grower) score(ctx context.Context, searcher *master.Searcher, p rules.Position) []int {
	searcher.Clear()
	moves := p.Moves(nil)
	scores := make([]int, len(moves))
	search := func(next rules.Position, nodes uint64) int {
		if g.Book.Holds(next) {
			return -int(slices.Max(g.Book.Scores(next)))
		}
		return -searcher.Search(ctx, game.New(next), master.Limits{Nodes: max(nodes, 1)}, nil).Score
	}
	for i, m := range moves {
		scores[i] = search(p.Play(m), g.Book.Nodes/10)
	}
	floor := slices.Max(scores) - hopeless
	for i, m := range moves {
		if scores[i] > floor {
			scores[i] = search(p.Play(m), g.Book.Nodes)
		}
	}
	return scores
}

// A cost is that of the cheapest way to a position, with the book playing each side.
type cost [2]float64

// cheapest returns up to count positions just outside the book, cheapest first.
func (g Grower) cheapest(count int) []rules.Position {
	costs := make(map[rules.Position]cost, 4*g.Book.Len())
	for _, root := range g.Roots {
		costs[root.Position()] = cost{}
	}
	var outside []rules.Position
	for _, p := range g.Book.BackUp() {
		here, reached := costs[p]
		if !reached {
			continue
		}
		scores := g.Book.Scores(p)
		own, opponent := surprise(scores, ownSpread), surprise(scores, opponentSpread)
		for i, m := range p.Moves(nil) {
			next, through := p.Play(m), here
			through[p.Turn] += own[i] + plyCost
			through[p.Turn.Other()] += opponent[i] + plyCost
			if known, ok := costs[next]; ok {
				costs[next] = cost{min(known[0], through[0]), min(known[1], through[1])}
			} else if g.Book.Holds(next) {
				costs[next] = through
			} else if max(scores[i], -scores[i]) < decided && next.Kings == 0 {
				costs[next], outside = through, append(outside, next)
			}
		}
	}
	type candidate struct {
		position rules.Position
		cost     float64
	}
	candidates := make([]candidate, len(outside))
	for i, p := range outside {
		candidates[i] = candidate{p, min(costs[p][0], costs[p][1])}
	}
	slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	outside = outside[:min(count, len(outside))]
	for i := range outside {
		outside[i] = candidates[i].position
	}
	return outside
}

// surprise returns the negative logarithm of each move's chance of being played.
func surprise(scores []int16, spread float64) []float64 {
	best, total := slices.Max(scores), 0.0
	drops := make([]float64, len(scores))
	for i, score := range scores {
		drops[i] = float64(best-score) / spread
		total += math.Exp(-drops[i])
	}
	for i := range drops {
		drops[i] += math.Log(total)
	}
	return drops
}
