package master

import (
	"math"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// reductions holds the plies by which a late move is searched less, by depth and by its turn.
var reductions = func() (r [MaxDepth + 1][rules.MaxMoves]uint8) {
	for depth := 2; depth < len(r); depth++ {
		for turn := 1; turn < len(r[depth]); turn++ {
			r[depth][turn] = uint8(0.5 + math.Log(float64(depth))*math.Log(float64(turn+1))/2)
		}
	}
	return r
}()

// Margins for trusting a shallow look, in points of score. Each grows with depth.
const (
	// Within staticDepth of the horizon, a position far above beta is cut off,
	// and one far below alpha is searched a ply less.
	staticDepth = 3
	aboveMargin = 30
	abovePerPly = 30
	belowPerPly = 40
	// From probCutDepth on, a much shallower search far above beta cuts off (ProbCut).
	probCutDepth  = 4
	probCutMargin = 60
	probCutPerPly = 6
)

// search is a fail-soft principal variation search. Quiet is the draw count.
func (s *Searcher) search(p rules.Position, quiet, ply, depth, alpha, beta int) int {
	f := &s.frames[ply]
	f.line = f.line[:0]
	if s.nodes >= s.nextCheck {
		s.check()
	}
	if s.stopped {
		return 0
	}
	hash := hashOf(p, s.salt)
	if quiet >= shortestCycle && s.drawn(p, hash, quiet, ply) {
		s.nodes++
		return 0
	}
	jumping := p.Jumpers() != 0
	if f.extended = depth == 0 && !jumping && !s.frames[ply-1].extended && threatened(p); f.extended {
		depth = 1
	}
	if depth <= 0 || ply >= maxPly {
		return s.settle(p, quiet, ply, alpha, beta)
	}
	s.nodes++
	if p.Count() <= s.solved {
		if score, ok := s.tableScore(p, quiet, ply); ok {
			return score
		}
	}
	if alpha >= Win-ply-1 {
		return alpha // a faster win is already known
	}
	s.path[game.DrawPlies+ply] = hash
	narrow := beta-alpha == 1
	if !jumping && p.Movers() == 0 {
		return ply - Win
	}
	// A forced jump costs no depth and is not worth remembering.
	if jumping && len(p.Moves(f.moves[:0])) == 1 {
		f.played = f.moves[0]
		score := -s.search(p.Play(f.played), 0, ply+1, depth, -beta, -alpha)
		if !narrow {
			s.extendLine(ply, f.played)
		}
		return score
	}

	// Judging the position costs less than a look in the table, so it comes first.
	prunable := narrow && max(beta, -beta) < maxEval
	if prunable && depth <= staticDepth && !jumping {
		static := s.evaluate(p, quiet)
		if score := static - aboveMargin - abovePerPly*depth; score >= beta {
			return score
		}
		if static+belowPerPly*depth <= alpha {
			if depth--; depth == 0 {
				return static
			}
		}
	}
	if quiet > lateQuiet {
		hash ^= uint64(quiet/4) * 0x9E3779B97F4A7C15 // the score now depends on the count
	}
	known := s.table.find(hash)
	if narrow && known.depth() >= depth {
		score := known.score(ply)
		if known.bound()&atLeast != 0 && score >= beta || known.bound()&atMost != 0 && score <= alpha {
			return score
		}
	}
	if prunable && depth >= probCutDepth {
		margin := probCutMargin + probCutPerPly*depth
		if score := s.search(p, quiet, ply, depth*2/5, beta+margin-1, beta+margin); score >= minWin {
			return score
		} else if score >= beta+margin {
			return score - margin
		}
		known = s.table.find(hash)
	}

	best, place := s.tryMoves(p, quiet, ply, depth, alpha, beta, known.move())
	switch {
	case s.stopped:
		return 0
	case best >= beta:
		s.table.store(hash, best, ply, depth, atLeast, place)
	case best > alpha:
		s.table.store(hash, best, ply, depth, exact, place)
	default:
		s.table.store(hash, best, ply, depth, atMost, noMove)
	}
	return best
}

// tryMoves searches p's moves, the one at place first before the rest. It returns
// the best score and, if that beats alpha, its move's place in the move list.
func (s *Searcher) tryMoves(p rules.Position, quiet, ply, depth, alpha, beta, first int) (best, bestPlace int) {
	f, narrow := &s.frames[ply], beta-alpha == 1
	moves := p.Moves(f.moves[:0])
	moves = moves[:min(len(moves), rules.MaxMoves)]
	order := s.rank(p, ply, moves, first)
	best = -infinity
	for turn := range order {
		place := pick(order, turn)
		m := moves[place]
		f.played = m
		next, count := p.Play(m), quietAfter(p, m, quiet)
		score := infinity
		if less := int(reductions[depth][turn]); less > 0 && !m.IsJump() {
			if !narrow {
				less--
			}
			if less > 0 {
				score = -s.search(next, count, ply+1, depth-1-less, -alpha-1, -alpha)
			}
		}
		if score > alpha && turn > 0 && !narrow {
			score = -s.search(next, count, ply+1, depth-1, -alpha-1, -alpha)
		}
		if score > alpha {
			score = -s.search(next, count, ply+1, depth-1, -beta, -alpha)
		}
		if s.stopped {
			break
		}
		if best = max(best, score); score <= alpha {
			continue
		}
		alpha, bestPlace = score, place
		if !narrow {
			s.extendLine(ply, m)
		}
		if score >= beta {
			s.reward(p.Turn, ply, depth, moves, order[:turn+1])
			break
		}
	}
	return best, bestPlace
}

// extendLine makes m, and the best line after it, the best line at ply.
func (s *Searcher) extendLine(ply int, m rules.Move) {
	f := &s.frames[ply]
	f.line = append(append(f.line[:0], m), s.frames[ply+1].line...)
}

// threatened reports whether the foe could jump if it were to move.
func threatened(p rules.Position) bool {
	return rules.Position{Own: p.Foe, Foe: p.Own, Kings: p.Kings, Turn: p.Turn.Other()}.Jumpers() != 0
}

// shortestCycle is the fewest plies in which a position can recur.
const shortestCycle = 4

// drawn reports whether the draw count has run out or the position has stood before.
func (s *Searcher) drawn(p rules.Position, hash uint64, quiet, ply int) bool {
	if quiet >= game.DrawPlies {
		return p.Movers() != 0
	}
	for back := shortestCycle; back <= quiet; back += 2 {
		if s.path[game.DrawPlies+ply-back] == hash {
			return true
		}
	}
	return false
}

// settle plays out the jumps and scores the quiet position that follows.
func (s *Searcher) settle(p rules.Position, quiet, ply, alpha, beta int) int {
	s.nodes++
	f := &s.frames[ply]
	f.line = f.line[:0]
	if p.Count() <= s.solved {
		if score, ok := s.tableScore(p, quiet, ply); ok {
			return score
		}
	}
	if p.Jumpers() == 0 || ply >= maxPly {
		if p.Movers() == 0 {
			return ply - Win
		}
		return s.evaluate(p, quiet)
	}
	best := -infinity
	for _, m := range p.Moves(f.moves[:0]) {
		if score := -s.settle(p.Play(m), 0, ply+1, -beta, -max(alpha, best)); score > best {
			if best = score; best >= beta {
				break
			}
			if beta-alpha > 1 {
				s.extendLine(ply, m)
			}
		}
	}
	return best
}

// Past lateQuiet plies of the draw count, scores fade toward the draw, so that
// the side that is ahead gets on with it.
const lateQuiet = 20

func (s *Searcher) evaluate(p rules.Position, quiet int) int {
	score := s.Weights.Evaluate(p) + s.contempt[p.Turn&1]*p.Count()/8
	if quiet > lateQuiet {
		score = score * (game.DrawPlies + lateQuiet - quiet) / game.DrawPlies
	}
	return min(max(score, -maxEval), maxEval)
}
