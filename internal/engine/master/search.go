package master

import (
	"checkers/internal/game"
	"checkers/internal/rules"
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
	// The English tests are written out here and in settle, where they inline.
	left, jumping := game.DrawPlies, p.Jumpers() != 0
	if s.rules != rules.English {
		if left = s.count(p, ply); left == 0 && s.rules.CanMove(p) {
			s.nodes++
			return 0
		}
		jumping = s.rules.Jumpers(p) != 0
	}
	if f.extended = depth == 0 && !jumping && !s.frames[ply-1].extended && s.rules.Jumpers(p.Passed()) != 0; f.extended {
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
	if !jumping && p.Steppers() == 0 {
		return ply - Win
	}
	// A forced jump costs no depth and is not worth remembering.
	if jumping && len(s.rules.Moves(p, f.moves[:0])) == 1 {
		f.played = f.moves[0]
		score := -s.search(p.Play(f.played), 0, ply+1, depth, -beta, -alpha)
		if beta-alpha > 1 {
			s.extendLine(ply, f.played)
		}
		return score
	}

	if left < pressingPlies {
		hash ^= uint64(left/2+1) * 0xC2B2AE3D27D4EB4F
	} else if quiet > lateQuiet {
		hash ^= uint64(quiet/4) * 0x9E3779B97F4A7C15 // the score now depends much on the count
	}
	return s.choose(p, jumping, hash, quiet, ply, depth, alpha, beta)
}

// choose searches a position that offers a choice, unless the table or a shallow look settles it.
func (s *Searcher) choose(p rules.Position, jumping bool, hash uint64, quiet, ply, depth, alpha, beta int) int {
	known, narrow := s.table.find(hash), beta-alpha == 1
	if narrow {
		if score, ok := known.settles(ply, depth, beta); ok {
			return score
		}
	}
	prunable, static := narrow && max(beta, -beta) < maxEval, infinity
	if prunable && !jumping {
		static = known.corrects(s.evaluate(p, quiet), ply)
		if !s.wary && farAbove(static-beta, depth) {
			return (static + beta) / 2
		}
		if less := pliesLessBelow(alpha-static, depth); less > 0 {
			if depth -= less; depth == 0 {
				return s.tryShots(p, ply, static, beta)
			}
			if score, ok := known.settles(ply, depth, beta); ok {
				return score
			}
		}
	}
	if prunable && !s.wary && depth >= probCutDepth && static >= beta {
		margin := probCutMargin + probCutPerPly*depth
		if score := s.search(p, quiet, ply, depth*2/5, beta+margin-1, beta+margin); score >= minWin {
			return score
		} else if score >= beta+margin {
			return score - margin
		}
		known = s.table.find(hash)
	}
	lead := leadMove{place: known.move()}
	if lead.place == noMove {
		if depth >= unknownDepth && !jumping {
			depth--
		}
	} else if ply+depth < s.singular.reach*s.rootDepth && known.mayBeSingular(ply, depth) {
		bar := known.score(ply) - s.singular.margin
		others, _ := s.tryMoves(p, quiet, ply, depth/2, bar-1, bar, leadMove{place: lead.place, skip: true})
		switch {
		case narrow && others < bar-s.singular.double && depth < MaxDepth:
			lead.extra = 2
		case others < bar:
			lead.extra = 1
		case narrow && others >= beta && others < minWin:
			return others // two moves cut off
		}
		s.frames[ply].line = s.frames[ply].line[:0]
	}

	best, place := s.tryMoves(p, quiet, ply, depth, alpha, beta, lead)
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

// A leadMove is the move that the table names, and what to do with it.
type leadMove struct {
	place int // in the move list, or noMove
	extra int // plies to search it deeper
	skip  bool
}

// tryMoves searches p's moves, the lead move before the rest. It returns the
// best score and, if that beats alpha, its move's place in the move list.
func (s *Searcher) tryMoves(p rules.Position, quiet, ply, depth, alpha, beta int, lead leadMove) (best, bestPlace int) {
	f, narrow := &s.frames[ply], beta-alpha == 1
	moves := s.rules.Moves(p, f.moves[:0])
	moves = moves[:min(len(moves), rules.MaxMoves)]
	order := s.rank(p, ply, moves, lead.place)
	best = -infinity
	for turn := range order {
		place, rest := pick(order, turn), depth-1
		if place == lead.place {
			if lead.skip {
				continue
			}
			rest += lead.extra
		}
		m := moves[place]
		f.played = m
		next, count := p.Play(m), quietAfter(p, m, quiet)
		score := infinity
		if turn > 0 && depth > 1 && !m.IsJump() {
			if less := pliesLessLate(depth, turn, meritOf(order[turn]), narrow, lead.place != noMove); less > 0 {
				score = -s.search(next, count, ply+1, rest-less, -alpha-1, -alpha)
			}
		}
		if score > alpha && turn > 0 && !narrow {
			score = -s.search(next, count, ply+1, rest, -alpha-1, -alpha)
		}
		if score > alpha {
			score = -s.search(next, count, ply+1, rest, -beta, -alpha)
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
			if !lead.skip {
				s.reward(p.Turn, ply, depth, moves, order[:turn+1])
			}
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

// shortestCycle is the fewest plies in which a position can recur.
const shortestCycle = 4

// drawn reports whether the draw count has run out or the position has stood before.
func (s *Searcher) drawn(p rules.Position, hash uint64, quiet, ply int) bool {
	if quiet >= game.DrawPlies {
		return s.rules.CanMove(p)
	}
	for back := shortestCycle; back <= quiet; back += 2 {
		if s.path[game.DrawPlies+ply-back] == hash {
			return true
		}
	}
	return false
}

// Scores fade toward the draw by a hundredth with each ply of the draw count, so
// that the side that is ahead gets on with it. Up to lateQuiet plies the table
// ignores the difference.
const (
	fadePlies = 100
	lateQuiet = 20
)

func (s *Searcher) evaluate(p rules.Position, quiet int) int {
	score := s.judged.evaluate(s.Weights, s.other.weights, p) + s.contempt[p.Turn&1]*p.Count()/8
	return min(max(score*(fadePlies-quiet)/fadePlies, -maxEval), maxEval)
}
