package engine

import (
	"context"
	"sync"

	"checkers/internal/game"
	"checkers/internal/rules"
)

const (
	// won is the score of a win on the board; each ply before a win takes one off.
	won = 30_000
	// maxPly covers the deepest level and then a jump for every piece.
	maxPly = 8 + 2*rules.MaxPieces
	// decided is the least score that stands for a win.
	decided = won - maxPly

	// maxNodes bounds a search. Only set-up positions crowded with kings reach it.
	maxNodes = 100_000
	// pollNodes is how often a search looks at its context and at maxNodes.
	pollNodes = 2048
)

// A search is the scratch space for choosing one move. Nothing in it carries
// over from one use to the next, so play depends on the arguments alone.
type search struct {
	sight
	ctx     context.Context
	quiet   int // the game's draw count
	nodes   int
	stopped bool

	line   line
	order  order
	memory memory
	roots  [rules.MaxMoves]choice
	room   [maxPly][rules.MaxMoves]rules.Move
}

// A choice is a move at the root, with the points that the seed adds to its score.
type choice struct {
	move   rules.Move
	liking int
}

var searches = sync.Pool{New: func() any { return new(search) }}

func newSearch(ctx context.Context, within sight, g *game.Game) *search {
	s := searches.Get().(*search)
	s.ctx, s.sight = ctx, within
	s.nodes, s.stopped = 0, false
	s.order = order{}
	clear(s.memory[:])
	// A game that has run on past the draw is played as if the count had begun again.
	s.quiet = g.QuietPlies() % game.DrawPlies
	earlier := g.Earlier()
	s.line.reset(earlier[len(earlier)-s.quiet:])
	s.line.push(g.Position())
	return s
}

func (s *search) release() {
	s.ctx = nil
	searches.Put(s)
}

func (s *search) choices(p rules.Position) []choice {
	choices := s.roots[:0]
	for _, m := range p.Moves(s.room[0][:0]) {
		choices = append(choices, choice{move: m})
	}
	return choices
}

// deepen puts the best choice first and returns its score. The shallow passes
// order the moves for the deep one, and stand in for it if it is stopped.
func (s *search) deepen(p rules.Position, choices []choice) (score int) {
	if p.Foe == 0 {
		return won
	}
	score = evaluate(p, -won, won)
	for depth := 2 - s.depth%2; depth <= s.depth; depth += 2 {
		found := s.rank(p, choices, depth)
		if s.stopped {
			break
		}
		score = found
	}
	return score
}

// rank moves the best choice at one depth to the front and returns its score.
func (s *search) rank(p rules.Position, choices []choice, depth int) int {
	best := -won
	for i, c := range choices {
		// The liking never counts between wins or losses, which go by length alone.
		bar := best
		if -decided < best && best < decided {
			bar -= c.liking
		}
		score := s.try(p, c.move, i == 0, depth, 0, s.quiet, bar, won)
		if s.stopped {
			break
		}
		if score > bar {
			if best = score; -decided < best && best < decided {
				best += c.liking
			}
			copy(choices[1:i+1], choices[:i])
			choices[0] = c
		}
	}
	return best
}

// try returns the score of m for the side that plays it. A move after the first
// is expected to be no better than alpha, which a narrow window proves cheaply.
func (s *search) try(p rules.Position, m rules.Move, first bool, depth, ply, quiet, alpha, beta int) int {
	if quiet++; !p.Reversible(m) {
		quiet = 0
	}
	next := p.Play(m)
	if !first && depth > 1 && beta > alpha+1 {
		if score := -s.score(next, depth-1, ply+1, quiet, -alpha-1, -alpha); score <= alpha || score >= beta {
			return score
		}
	}
	return -s.score(next, depth-1, ply+1, quiet, -beta, -alpha)
}

// score returns the worth of p to its mover: exact between alpha and beta, else a bound.
func (s *search) score(p rules.Position, depth, ply, quiet, alpha, beta int) int {
	if s.nodes++; s.nodes%pollNodes == 0 && (s.nodes >= maxNodes || s.ctx.Err() != nil) {
		s.stopped = true
	}
	switch {
	case p.Movers() == 0:
		return ply - won
	// A position that has come round once can be made to come round for ever.
	case quiet >= game.DrawPlies || s.line.repeats(p, quiet):
		return 0
	case depth <= 0 && (!s.playsJumps || p.Jumpers() == 0):
		return evaluate(p, alpha, beta)
	}
	if depth <= 0 {
		score, _ := s.best(p, 0, depth, ply, quiet, alpha, beta)
		return score
	}
	now, known := occasion{uint8(depth), uint8(ply), uint8(quiet)}, s.memory.slot(p)
	if score, ok := known.settles(now, alpha, beta); ok {
		return score
	}
	score, move := s.best(p, int(known.bestEnds), depth, ply, quiet, alpha, beta)
	s.memory.slot(p).note(now, move, score, alpha, beta)
	return score
}

// best tries p's moves until one reaches beta, starting with any that has the hinted ends.
func (s *search) best(p rules.Position, hint, depth, ply, quiet, alpha, beta int) (best int, move rules.Move) {
	s.line.push(p)
	best = -won
	moves := p.Moves(s.room[ply][:0])
	for i := range moves {
		if i > 0 || !promote(moves, hint) {
			s.order.promoteBest(moves[i:], p.Turn)
		}
		if score := s.try(p, moves[i], i == 0, depth, ply, quiet, max(alpha, best), beta); score > best {
			best, move = score, moves[i]
		}
		if best >= beta || s.stopped {
			s.order.reward(moves[i], moves[:i], p.Turn, depth)
			break
		}
	}
	s.line.pop()
	return best, move
}
