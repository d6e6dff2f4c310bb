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
	if quiet >= 4 && s.drawn(p, hash, quiet, ply) {
		s.nodes++
		return 0
	}
	if depth == 0 && s.K[10] == 0 && p.Jumpers() == 0 && (rules.Position{Own: p.Foe, Foe: p.Own, Kings: p.Kings, Turn: p.Turn ^ 1}).Jumpers() != 0 && !s.frames[ply-1].extended {
		depth = 1
		f.extended = true
	} else {
		f.extended = false
	}
	if depth <= 0 || ply >= maxPly || p.Count() <= s.solved {
		return s.settle(p, quiet, ply, alpha, beta)
	}
	s.nodes++
	if alpha >= Win-ply-1 {
		return alpha // a faster win is already known
	}
	s.path[game.DrawPlies+ply] = hash
	jumping := p.Jumpers() != 0
	var moves []rules.Move
	if jumping {
		// A forced jump costs no depth and is not worth remembering.
		if moves = p.Moves(f.moves[:0]); len(moves) == 1 {
			f.played = moves[0]
			score := -s.search(p.Play(moves[0]), 0, ply+1, depth, -beta, -alpha)
			if beta-alpha > 1 {
				f.line = append(append(f.line, moves[0]), s.frames[ply+1].line...)
			}
			return score
		}
	}

	if quiet > lateQuiet {
		hash ^= uint64(quiet/4) * 0x9E3779B97F4A7C15
	}
	known := s.table.find(hash)
	narrow := beta-alpha == 1
	if narrow && known.depth() >= depth {
		score := known.score(ply)
		if known.bound()&atLeast != 0 && score >= beta || known.bound()&atMost != 0 && score <= alpha {
			return score
		}
	}
	if narrow && beta > -minWin && beta < minWin-1000 {
		if !jumping && depth <= 3+s.K[3] && p.Movers() != 0 {
			static := s.evaluate(p, quiet)
			if score := static - (30+s.K[4])*depth - 20 - s.K[5]; score >= beta {
				return score
			}
			if static+(80+s.K[12])*depth <= alpha {
				if depth--; depth == 0 {
					return static
				}
			}
		}
		if depth >= 4+s.K[6] {
			margin := 30 + s.K[7] + (6+s.K[8])*depth
			if score := s.search(p, quiet, ply, depth*2/5, beta+margin-1, beta+margin); score >= beta+margin {
				if score >= minWin {
					return score
				}
				return score - margin
			}
			known = s.table.find(hash)
		}
	}
	if !jumping {
		if moves = p.Moves(f.moves[:0]); len(moves) == 0 {
			return ply - Win
		}
	}
	moves = moves[:min(len(moves), rules.MaxMoves)]

	if s.K[14] > 0 && depth >= 4 && known.move() == noMove {
		depth--
	}
	if len(moves) == 1 && s.K[19] == 1 && ply < 60 && depth < MaxDepth {
		depth++
	}
	order := s.rank(p, ply, moves, known.move())
	best, bestPlace, kind := -infinity, noMove, atMost
	for turn := range order {
		place := pick(order, turn)
		m := moves[place]
		f.played = m
		next, count := p.Play(m), quietAfter(p, m, quiet)
		score := 0
		if turn == 0 {
			score = -s.search(next, count, ply+1, depth-1, -beta, -alpha)
		} else {
			less := 0
			if !jumping && s.K[9] >= 0 {
				less = int(reductions[depth][turn])
				if !narrow {
					less = max(less-1, 0)
				}
				if s.K[13] != 0 && depth > 1 && next.Jumpers() != 0 {
					less = max(less+s.K[13], 0)
				}
			}
			score = -s.search(next, count, ply+1, depth-1-less, -alpha-1, -alpha)
			if score > alpha && less > 0 {
				score = -s.search(next, count, ply+1, depth-1, -alpha-1, -alpha)
			}
			if score > alpha && !narrow {
				score = -s.search(next, count, ply+1, depth-1, -beta, -alpha)
			}
		}
		if s.stopped {
			return 0
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		alpha, bestPlace, kind = score, place, exact
		if !narrow {
			f.line = append(append(f.line[:0], m), s.frames[ply+1].line...)
		}
		if score >= beta {
			kind = atLeast
			s.reward(p.Turn, ply, depth, moves, order[:turn+1])
			break
		}
	}
	s.table.store(hash, best, ply, depth, kind, bestPlace)
	return best
}

// drawn reports whether the draw count has run out or the position has stood before.
func (s *Searcher) drawn(p rules.Position, hash uint64, quiet, ply int) bool {
	if quiet >= game.DrawPlies {
		return p.Movers() != 0
	}
	for back := 4; back <= quiet; back += 2 {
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
		v, _ := s.Tables.Probe(p)
		return solvedScore(v.After(quiet), ply)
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
				f.line = append(append(f.line[:0], m), s.frames[ply+1].line...)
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
