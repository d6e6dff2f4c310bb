package engine

import "checkers/internal/rules"

// An order learns which moves refute others, so that they are tried first. It
// holds a merit for each side and each move's two ends.
type order [2][1 << 12]int32

// next swaps the most promising of moves to the front and returns it.
func (o *order) next(moves []rules.Move, side rules.Side) rules.Move {
	merits := &o[side&1]
	best, most := 0, merits[moves[0].Ends()]
	for i := 1; i < len(moves); i++ {
		if merit := merits[moves[i].Ends()]; merit > most {
			best, most = i, merit
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
	return moves[0]
}

// reward notes that m refuted a line after the failed moves had not.
func (o *order) reward(m rules.Move, failed []rules.Move, side rules.Side, depth int) {
	merits, weight := &o[side&1], int32(max(depth, 1))
	merits[m.Ends()] += weight
	for _, f := range failed {
		merits[f.Ends()] -= weight
	}
}
