// Package endgame solves every position of up to four pieces by retrograde
// analysis, and keeps the answers in memory and in a cache file.
package endgame

import (
	"checkers/internal/game"
	"checkers/internal/rules"
)

// MaxPieces is the size of the largest tables: 19 MB, and a few seconds to build.
const MaxPieces = 4

// An Outcome is the end of perfect play, for the side to move.
type Outcome int8

// The outcomes. Negating one gives the other side's.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// A Value is a solved position, the forty-move draw aside. A draw is the zero Value.
type Value struct {
	Outcome Outcome
	// Plies is the length of the game when the winner hurries and the loser delays.
	Plies int
	// Progress is the same for the plies up to and including the next capture,
	// man's move or end of the game, with the winner keeping the win.
	Progress int
}

// After returns the value once the draw count stands at quietPlies: a draw if
// the loser can hold out until the count runs out.
func (v Value) After(quietPlies int) Value {
	if v.Progress > 0 && quietPlies+v.Progress > game.DrawPlies {
		return Value{}
	}
	return v
}

// Tables hold the solved positions. They never change, so goroutines may share
// them. A nil *Tables holds nothing.
type Tables struct {
	pieces int
	// By index, each distance plus one, or zero for a draw. The mover wins
	// where the game lasts an odd number of plies.
	plies, progress []uint8
}

// Pieces returns the most pieces that a position in the tables has.
func (t *Tables) Pieces() int {
	if t == nil {
		return 0
	}
	return t.pieces
}

// Probe returns the value of p, if the tables hold it.
func (t *Tables) Probe(p rules.Position) (Value, bool) {
	if p.Count() > t.Pieces() || p.Foe == 0 || t == nil {
		return Value{}, false
	}
	at := indexOf(p)
	outcome := outcomeOf(t.plies[at])
	if outcome == Draw {
		return Value{}, true
	}
	return Value{outcome, int(t.plies[at]) - 1, int(t.progress[at]) - 1}, true
}

func outcomeOf(stored uint8) Outcome {
	switch {
	case stored == 0:
		return Draw
	case stored%2 == 0:
		return Win
	}
	return Loss
}
