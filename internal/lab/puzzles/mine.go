package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"checkers/internal/engine/master"
	"checkers/internal/motif"
	"checkers/internal/puzzle"
)

const (
	composeNodes = 5000 // for each move of a candidate's line
	// A refutation's moves each get this share of a confirming search.
	refuteShare = 10
)

// What a candidate's appeal loses for each chosen puzzle of its grade that is like it.
const (
	sameShapeCost = 3.0
	sameKindCost  = 1.0
	sameMovesCost = 0.3
	sameGameCost  = 25.0
	sameIdeaCost  = 40.0 // of any grade
)

// A Miner finds puzzles. The same options, weights and tables give the same set.
type Miner struct {
	Searcher *master.Searcher
	Games    int
	Nodes    uint64 // of each search that confirms a puzzle
	PerGrade int
	// Known puzzles are not found again, nor are their solutions.
	Known []*puzzle.Puzzle
	// Progress is told of each job, and returns what to call after each of its steps.
	Progress func(job string, steps int) (advance func())
}

type candidate struct {
	*puzzle.Puzzle
	game   int
	appeal int
	shape  string
	ideas  []string
}

// Mine plays the games and returns the best of their puzzles, up to PerGrade of each grade.
func (m Miner) Mine(ctx context.Context) (*puzzle.Set, error) {
	return m.choose(ctx, m.gather(ctx))
}

func (m Miner) gather(ctx context.Context) (found []candidate) {
	composer := judge{m.Searcher, composeNodes, wide}
	advance := m.Progress("Playing", m.Games)
	for game := 0; game < m.Games && ctx.Err() == nil; game++ {
		for _, slip := range screen(ctx, m.Searcher, uint64(game)) {
			if p := composer.compose(ctx, slip); p != nil {
				found = append(found, candidate{p, game, appeal(p), shape(p), ideas(p)})
			}
		}
		advance()
	}
	return found
}

func (m Miner) choose(ctx context.Context, found []candidate) (*puzzle.Set, error) {
	advance := m.Progress("Confirming", len(puzzle.Grades)*m.PerGrade)
	taken := map[string]float64{}
	for _, p := range m.Known {
		take(taken, p)
	}
	var all []*puzzle.Puzzle
	// Hard puzzles are the scarcest, so they have first call on an idea.
	for _, grade := range slices.Backward(puzzle.Grades) {
		pool := slices.DeleteFunc(slices.Clone(found), func(c candidate) bool { return c.Grade != grade || c.appeal < 0 })
		all = append(m.fill(ctx, pool, taken, advance), all...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if all = slices.DeleteFunc(all, isOverturned); len(all) == 0 {
		return nil, errors.New("the games held no puzzle: play more of them")
	}
	return puzzle.NewSet(m.Nodes, all), nil
}

// fill chooses from one grade's pool, each time the sound puzzle that adds most
// to those before it. So the best come first, and neighbours differ.
func (m Miner) fill(ctx context.Context, pool []candidate, taken map[string]float64, advance func()) (chosen []*puzzle.Puzzle) {
	confirmer := judge{m.Searcher, m.Nodes, wide}
	refuter := judge{m.Searcher, max(m.Nodes/refuteShare, 1), wide}
	shapes, kinds, lengths, games := map[string]float64{}, map[puzzle.Kind]float64{}, map[int]float64{}, map[int]float64{}
	worth := func(c candidate) float64 {
		sum := float64(c.appeal) - shapes[c.shape] - kinds[c.Kind] - lengths[c.Moves()] - games[c.game]
		for _, idea := range c.ideas {
			sum -= taken[idea]
		}
		return sum
	}
	for len(chosen) < m.PerGrade && len(pool) > 0 && ctx.Err() == nil {
		c := slices.MaxFunc(pool, func(a, b candidate) int { return cmp.Compare(worth(a), worth(b)) })
		pool = slices.DeleteFunc(pool, func(other candidate) bool { return other.Position() == c.Position() })
		if taken[c.ID()] > 0 || taken[solution(c.Puzzle)] > 0 || confirmer.confirm(ctx, c.Puzzle, noSecondOpinion) != nil {
			continue
		}
		refuter.refute(ctx, c.Puzzle)
		chosen = append(chosen, c.Puzzle)
		take(taken, c.Puzzle)
		shapes[c.shape] += sameShapeCost
		kinds[c.Kind] += sameKindCost
		lengths[c.Moves()] += sameMovesCost
		games[c.game] += sameGameCost
		advance()
	}
	return chosen
}

// take notes p's position, solution and ideas, each with what it now costs to repeat.
func take(taken map[string]float64, p *puzzle.Puzzle) {
	for _, key := range append(ideas(p), p.ID(), solution(p)) {
		taken[key] += sameIdeaCost
	}
}

// Census counts a set's puzzles by grade, kind and length, a line for each grade, and then by motif.
func Census(set *puzzle.Set) (lines []string) {
	for _, grade := range puzzle.Grades {
		total, kinds, lengths := 0, map[puzzle.Kind]int{}, [puzzle.MaxMoves]int{}
		for _, p := range set.Puzzles {
			if p.Grade == grade {
				total++
				kinds[p.Kind]++
				lengths[p.Moves()-1]++
			}
		}
		lines = append(lines, fmt.Sprintf("%-6s %3d: %d shots, %d breakthroughs, %d endings; by moves %v",
			grade, total, kinds[puzzle.Shot], kinds[puzzle.Breakthrough], kinds[puzzle.Ending], lengths))
	}
	for _, m := range motif.All {
		lines = append(lines, fmt.Sprintf("%-13s %d", m, set.Count(m)))
	}
	return lines
}
