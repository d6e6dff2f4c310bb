package learn

import (
	"slices"

	"checkers/internal/game"
)

// Rules teaches the rules, in order.
var Rules = []Lesson{
	{
		ID:    "step",
		FEN:   "B:W30:B10",
		Lines: [][]string{{"10-15"}},
	},
	{
		ID:    "jump",
		FEN:   "B:W18,32:B3,14",
		Lines: [][]string{{"14x23"}},
	},
	{
		ID:    "multiple-jump",
		FEN:   "B:W14,15,23:B10",
		Lines: [][]string{{"10x19x26"}},
	},
	{
		ID:    "crown",
		FEN:   "B:W21:B9,27",
		Lines: [][]string{{"27-31"}, {"27-32"}},
	},
	{
		ID:    "king",
		FEN:   "B:W7,15,23:BK19",
		Lines: [][]string{{"19x10x3"}},
	},
	{
		ID:    "win",
		FEN:   "B:W29:B21,22",
		Lines: [][]string{{"21-25"}},
	},
	{
		ID:    "draw",
		FEN:   "W:WK29:B12,K1",
		Setup: slices.Repeat([]string{"29-25", "1-5", "25-29", "5-1"}, game.DrawPlies/4)[:game.DrawPlies-1],
		Lines: [][]string{{"12-16"}},
	},
}
