package engine

import "checkers/internal/rules"

const (
	memoryBits  = 12
	goldenRatio = 0x9E3779B97F4A7C15
)

// A memory holds what one search has found out, for when another order of
// moves reaches the same position. It halves Hard's work.
type memory [1 << memoryBits]finding

// A finding bounds a position's score and names its best move. The bounds are
// used only on the same occasion, so no level ever sees past its depth.
type finding struct {
	hash      uint64
	occasion  occasion
	low, high int16
	bestEnds  uint16 // as rules.Move.Ends; 0 if no move stood out
}

// An occasion is where a search met a position.
type occasion struct{ depth, ply, quiet uint8 }

func hash(p rules.Position) uint64 {
	// Any three large odd numbers with mixed bits would do.
	return uint64(p.Own)*goldenRatio + uint64(p.Foe)*0xB7E151628AED2A6B + uint64(p.Kings)*0x6A09E667F3BCC909
}

// slot returns the place for p's finding, emptied if it held another position's.
func (m *memory) slot(p rules.Position) *finding {
	h := hash(p)
	f := &m[h>>(64-memoryBits)]
	if f.hash != h {
		*f = finding{hash: h}
	}
	return f
}

// settles returns a score if the finding puts it outside alpha and beta.
func (f *finding) settles(now occasion, alpha, beta int) (score int, ok bool) {
	if int(f.low) >= beta {
		return int(f.low), f.occasion == now
	}
	return int(f.high), f.occasion == now && int(f.high) <= alpha
}

// note records the result of searching between alpha and beta.
func (f *finding) note(now occasion, best rules.Move, score, alpha, beta int) {
	f.occasion, f.low, f.high = now, -won, won
	if score > alpha {
		f.low, f.bestEnds = int16(score), uint16(best.Ends())
	}
	if score < beta {
		f.high = int16(score)
	}
}
