package master

import (
	"math"

	"checkers/internal/endgame"
	"checkers/internal/rules"
)

// A score is for the side to move. Zero is level, and a man is worth about Man.
// A forced win scores Win less its length in plies, and a loss the negative.
const (
	Man = 300
	Win = 30000

	maxPly   = 128
	minWin   = Win - 1000
	maxEval  = minWin - 1
	infinity = Win + 1

	// A win from the large tables has no known length. It is scored as if it took
	// about unknownPlies, and so apart from any real length, which is below longestWin.
	longestWin    = 500
	unknownPlies  = 700
	pliesPerPiece = 20
)

// Decided reports whether a score is a forced win or loss, of known length or not.
func Decided(score int) bool { return max(score, -score) >= minWin }

// Solved reports whether a score is a forced win or loss of known length, and in how many plies.
func Solved(score int) (plies int, ok bool) {
	if size := max(score, -score); size > Win-longestWin {
		return Win - size, true
	}
	return 0, false
}

// A Curve turns a score into an expected result. Draws flatten it
// in the middle: a win is as likely as not only at a score of Margin, and Spread
// more multiplies its odds by e.
type Curve struct{ Margin, Spread float64 }

// At returns the chance of a win plus half the chance of a draw.
func (c Curve) At(score int) float64 {
	win := func(score float64) float64 { return 1 / (1 + math.Exp((c.Margin-score)/c.Spread)) }
	return 0.5 + (win(float64(score))-win(-float64(score)))/2
}

// fitted is the curve that `lab tune` prints for the embedded weights.
var fitted = Curve{Margin: 105, Spread: 55}

// Expected returns the result that a score leads to on average in self-play,
// from 0 for a sure loss through 0.5 to 1 for a sure win.
func Expected(score int) float64 { return fitted.At(score) }

// solvedScore scores a table's value that stands ply plies from the root.
func solvedScore(v endgame.Value, ply int) int { return int(v.Outcome) * (Win - ply - v.Plies) }

// provenScore scores an outcome from the large tables. A win counts for more the
// sooner it is reached, and the larger the lead that it keeps.
func provenScore(p rules.Position, outcome endgame.Outcome, ply int) int {
	if outcome == endgame.Draw {
		return 0
	}
	return int(outcome)*(Win-unknownPlies-ply) + pliesPerPiece*(p.Own.Count()-p.Foe.Count())
}
