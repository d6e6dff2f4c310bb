package master

import (
	"math"

	"checkers/internal/endgame"
)

// A score is for the side to move. Zero is level, and a man is worth about 300.
// A forced win scores Win less its length in plies, and a loss the negative.
const (
	Win = 30000

	maxPly   = 128
	minWin   = Win - 1000
	maxEval  = minWin - 1
	infinity = Win + 1
)

// Solved reports whether a score is a forced win or loss, and in how many plies.
func Solved(score int) (plies int, ok bool) {
	if size := max(score, -score); size >= minWin {
		return Win - size, true
	}
	return 0, false
}

// expectedScale is the slope of Expected, as `lab tune` fits it to game results.
const expectedScale = 100

// Expected returns the result that a score leads to on average in self-play,
// from 0 for a sure loss through 0.5 to 1 for a sure win.
func Expected(score int) float64 {
	if score <= -minWin {
		return 0
	}
	return 1 / (1 + math.Exp(-float64(score)/expectedScale))
}

// solvedScore scores a table's value that stands ply plies from the root.
func solvedScore(v endgame.Value, ply int) int { return int(v.Outcome) * (Win - ply - v.Plies) }
