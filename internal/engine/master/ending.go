package master

import (
	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// shownPlies is how much a result shows of a solved line that leads to no known end.
const shownPlies = 8

// lookUp answers a search of a position that the tables hold.
func (s *Searcher) lookUp(p rules.Position, quiet int) Result {
	moves := s.rootMoves()
	m, v := s.perfectMove(p, quiet, moves)
	result := Result{Move: m, Score: solvedScore(v, 0), Depth: max(v.Plies, 1), Exact: true, Proven: true}
	for {
		result.PV = append(result.PV, m)
		p, quiet = p.Play(m), quietAfter(p, m, quiet)
		moves = p.Moves(moves[:0])
		if len(moves) == 0 || v.Outcome == endgame.Draw && (len(result.PV) == shownPlies || quiet >= game.DrawPlies) {
			result.Nodes = s.nodes
			return result
		}
		m, _ = s.perfectMove(p, quiet, moves)
	}
}

func (s *Searcher) rootMoves() []rules.Move {
	moves := make([]rules.Move, len(s.roots), rules.MaxMoves)
	for i, root := range s.roots {
		moves[i] = root.move
	}
	return moves
}

// valueOf returns what a move in a solved position leads to for its player, under the draw count.
func (s *Searcher) valueOf(p rules.Position, quiet int, m rules.Move) endgame.Value {
	s.nodes++
	v, _ := s.Tables.Probe(p.Play(m))
	return valueBefore(v, p, quiet, m)
}

// valueBefore turns v, the value of the position after m, into the value of m.
func valueBefore(v endgame.Value, p rules.Position, quiet int, m rules.Move) endgame.Value {
	if v = v.After(quietAfter(p, m, quiet)); v.Outcome == endgame.Draw {
		return v
	}
	if !p.Reversible(m) {
		v.Progress = 0
	}
	return endgame.Value{Outcome: -v.Outcome, Plies: v.Plies + 1, Progress: v.Progress + 1}
}

// perfectMove picks the fastest win, the longest defence, or the draw that looks best.
//
// A win that would outlast the draw count heads for the next capture or man's
// move instead. Either way a distance falls with each move, so no position repeats.
func (s *Searcher) perfectMove(p rules.Position, quiet int, moves []rules.Move) (best rules.Move, value endgame.Value) {
	const tier = 1 << 20
	most := -infinity * tier
	for _, m := range moves {
		v := s.valueOf(p, quiet, m)
		var merit int
		switch {
		case v.Outcome == endgame.Loss:
			merit = -tier + v.Plies<<8 + v.Progress
		case v.Outcome == endgame.Draw:
			merit = -s.Weights.Evaluate(p.Play(m))
		case quiet+v.Plies <= game.DrawPlies:
			merit = 2*tier - v.Plies
		default:
			merit = tier - v.Progress<<8 - v.Plies
		}
		if v.Outcome == endgame.Win && value.Outcome == endgame.Win {
			// The length reported is the shortest, whichever move is played.
			value.Plies = min(value.Plies, v.Plies)
			v.Plies = value.Plies
		}
		if merit > most {
			best, value, most = m, v, merit
		}
	}
	return best, value
}

// trapMoves is how many of its own moves ahead Master looks for a trap.
const trapMoves = 2

// trickiest picks, in a drawn ending, the drawing move after which an opponent
// who sees only quick losses is likeliest to go wrong, and returns that chance.
func (s *Searcher) trickiest(p rules.Position, quiet, ahead int) (best rules.Move, chance float64) {
	var room [16]rules.Move
	most := -1.0
	for _, m := range p.Moves(room[:0]) {
		if s.valueOf(p, quiet, m).Outcome != endgame.Draw {
			continue
		}
		next := p.Play(m)
		slip := s.slipChance(next, quietAfter(p, m, quiet), ahead)
		// The evaluation breaks ties.
		if merit := slip + Expected(-s.Weights.Evaluate(next))/1000; merit > most {
			best, chance, most = m, slip, merit
		}
	}
	return best, chance
}

// slipChance returns the chance that the mover loses a drawn ending. A losing
// move is the likelier to be played the longer its punishment takes.
func (s *Searcher) slipChance(p rules.Position, quiet, ahead int) float64 {
	const hiddenPlies, later = 30, 0.8
	var room [16]rules.Move
	var slips, total float64
	for _, m := range p.Moves(room[:0]) {
		if v := s.valueOf(p, quiet, m); v.Outcome == endgame.Loss {
			weight := min(float64(v.Plies)/hiddenPlies, 1)
			slips, total = slips+weight*weight, total+weight*weight
			continue
		}
		total++
		if ahead > 1 {
			_, chance := s.trickiest(p.Play(m), quietAfter(p, m, quiet), ahead-1)
			slips += later * chance
		}
	}
	return slips / max(total, 1)
}
