package master

import "checkers/internal/rules"

const firstWindow = 20

// iterate searches to one depth, in a window round the last score that widens
// until it holds the new one.
func (s *Searcher) iterate(p rules.Position, quiet, depth int, result *Result) {
	alpha, beta, width := -infinity, infinity, firstWindow
	if _, solved := result.Solved(); depth > 3 && !solved {
		alpha, beta = result.Score-width, result.Score+width
	}
	for {
		score := s.searchRoot(p, quiet, depth, alpha, beta, result)
		width *= 2
		switch {
		case s.stopped:
			return
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

// searchRoot records in result each move that proves best so far, so that an
// unfinished iteration still counts.
func (s *Searcher) searchRoot(p rules.Position, quiet, depth, alpha, beta int, result *Result) int {
	s.rootDepth = depth
	best := -infinity
	for i, root := range s.roots {
		next, count := p.Play(root.move), quietAfter(p, root.move, quiet)
		s.frames[0].played = root.move
		low, high := alpha-root.bonus, beta-root.bonus
		score := infinity
		if i > 0 {
			score = -s.search(next, count, 1, depth-1, -low-1, -low)
		}
		if score > low {
			score = -s.search(next, count, 1, depth-1, -high, -low)
		}
		if s.stopped {
			break
		}
		if _, solved := Solved(score); !solved {
			score += root.bonus
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			result.Move, result.Score = root.move, score
			result.PV = append([]rules.Move{root.move}, s.frames[1].line...)
			copy(s.roots[1:i+1], s.roots[:i])
			s.roots[0] = root
			if score >= beta {
				break
			}
		}
	}
	return best
}

func quietAfter(p rules.Position, m rules.Move, quiet int) int {
	if p.Reversible(m) {
		return quiet + 1
	}
	return 0
}
