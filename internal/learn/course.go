package learn

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/motif"
)

// Course lists the chapters in order. Links and stored progress name a lesson by its id, so an id never changes.
var Course = []Chapter{
	{"rules", rulesSteps},
	{"strategy", strategySteps},
	{"shots", shotsSteps},
	{"openings", openingsSteps},
	{"endings", endingsSteps},
	{"classics", classicSteps},
}

var rulesSteps = []Lesson{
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
	{ID: "look-after", FEN: "B:W16,24,28,29:B9,12,20", Goal: Goal{Aim: Gain, Pieces: 1}},
	{
		ID:    "multiple-jump",
		FEN:   "B:W14,15,23:B10",
		Lines: [][]string{{"10x19x26"}},
	},
	{ID: "triple", FEN: "B:W9,17,25,26,28:B6,23", Goal: Goal{Aim: Gain, Pieces: 3}},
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
	{ID: "king-tour", FEN: "B:W10,17,19,25,26,27:BK16", Goal: Goal{Aim: Gain, Pieces: 5}},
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

var strategySteps = []Lesson{
	{ID: "safe-step", FEN: "B:W22,24:B14,15", Goal: Goal{Aim: Guard, Moves: 1}},
	{ID: "back-up", FEN: "B:W23,26,28:B7,11,19", Goal: Goal{Aim: Guard, Moves: 1}},
	{
		ID:    "back-row",
		FEN:   "B:W10,11,28:B2,3,13",
		Lines: [][]string{{"13-17"}},
		Misses: []Miss{
			{"miss", []string{"2-6", "10x1"}},
			{"miss", []string{"2-7", "11x2"}},
			{"miss", []string{"3-7", "10x3"}},
			{"miss", []string{"3-8", "11x4"}},
		},
	},
	{
		ID:    "centre",
		FEN:   "B:W25,27:B9,16",
		Lines: [][]string{{"16-19"}},
		Misses: []Miss{
			{"miss", []string{"9-13", "27-23"}},
			{"miss", []string{"9-14", "27-23"}},
			{"miss", []string{"16-20", "27-23"}},
		},
	},
	{
		ID:    "groups",
		FEN:   "B:W20,24:B7,15",
		Lines: [][]string{{"7-11"}},
		Misses: []Miss{
			{"uncovered", []string{"7-10", "20-16"}},
			{"apart", []string{"15-18", "24-19"}},
			{"alone", []string{"15-19", "24x15"}},
		},
	},
	{ID: "squeeze", Motif: motif.Squeeze, FEN: "B:W20,24,28:B7,14,16", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "trap", Motif: motif.TrappedPiece, FEN: "B:W15,17,22:B7,K16,20", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{
		ID:    "man-for-king",
		FEN:   "B:WK14,18:B3,6",
		Lines: [][]string{{"6-10", "14x7", "3x10"}},
		Misses: []Miss{
			{"free", []string{"3-7", "18-15"}},
			{"free", []string{"3-8", "18-15"}},
			{"wasted", []string{"6-9", "14x5"}},
		},
	},
	{ID: "trade-ahead", FEN: "B:W16,26,30:B3,7,9,13", Goal: Goal{Aim: Trade, Moves: 1}},
	{ID: "trade-twice", FEN: "B:W15,30,32:B4,8,19,24", Goal: Goal{Aim: Trade, Moves: 1}},
}

var shotsSteps = []Lesson{
	{
		ID:    "two-for-one",
		Motif: motif.TwoForOne,
		FEN:   "B:W22,24,26:B6,10,15",
		Lines: [][]string{{"15-18", "22x15", "10x19x28"}},
		Misses: []Miss{
			{"no-offer", []string{"6-9", "26-23"}},
			{"no-offer", []string{"10-14", "26-23"}},
			{"trade", []string{"15-19", "24x15", "10x19"}},
		},
	},
	{ID: "clear-the-way", Motif: motif.TwoForOne, FEN: "B:W11,15,28,31:B2,3,21,24", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "king-shot", Motif: motif.TwoForOne, FEN: "B:W9,17,27:B4,10,K15", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "two-for-one-again", Motif: motif.TwoForOne, FEN: "B:W18,20,27,29:B6,10,25,28", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "three-for-one", Motif: motif.ThreeForOne, FEN: "B:W14,16,21,22:B3,5,7,19", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 2}},
	{ID: "three-for-two", Motif: motif.ThreeForTwo, FEN: "B:W13,15,16,23,31:B2,3,9,22,24", Goal: Goal{Aim: Gain, Moves: 2, Pieces: 1}},
	{ID: "in-and-out", Motif: motif.InAndOut, FEN: "B:W11,16,17,25:B2,6,10,26,28", Goal: Goal{Aim: Gain, Moves: 2, Pieces: 1}},
	{ID: "in-and-out-again", Motif: motif.InAndOut, FEN: "B:W12,14,19,27:B7,8,11,22,25", Goal: Goal{Aim: Gain, Moves: 2, Pieces: 1}},
	{ID: "breeches", Motif: motif.Breeches, FEN: "B:W10,19:B17,K18", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "breeches-king", Motif: motif.Breeches, FEN: "B:WK18,21,27:B9,12,K19", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "fork", Motif: motif.Fork, FEN: "B:W17,18:B11,K26", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "fork-again", Motif: motif.Fork, FEN: "B:W15,16:B4,K23", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "breakthrough", Motif: motif.Breakthrough, FEN: "B:W17,26,30:B16,23,25", Goal: Goal{Aim: Crown, Moves: 1, Pieces: 1}},
}

var endingsSteps = []Lesson{
	{
		ID:    "double-corner",
		FEN:   "B:WK14:BK6",
		Lines: [][]string{{"6-1"}},
		Misses: []Miss{
			{"trapped", []string{"6-2", "14-10", "2-6", "10x1"}},
			{"taken", []string{"6-9", "14x5"}},
			{"taken", []string{"6-10", "14x7"}},
		},
	},
	{ID: "hold-the-corner", FEN: "B:WK14:BK1", Goal: Goal{Aim: Hold, Moves: 5}},
	{ID: "opposition", Motif: motif.Opposition, FEN: "B:WK30:BK18", Goal: Goal{Aim: Win}},
	{ID: "opposition-men", Motif: motif.Opposition, FEN: "B:W31:B10", Goal: Goal{Aim: Win}},
	{ID: "opposition-far", Motif: motif.Opposition, FEN: "B:WK29:BK10", Goal: Goal{Aim: Win}},
	{ID: "two-kings-finish", FEN: "B:WK28:BK19,K23", Goal: Goal{Aim: Win}},
	{ID: "two-kings", Classic: true, FEN: "B:WK32:BK10,K11", Goal: Goal{Aim: Win}},
	{ID: "three-two-trade", FEN: "B:WK12,K15:BK21,K24,K28", Goal: Goal{Aim: Trade, Moves: 1}},
	{ID: "three-two", Classic: true, FEN: "B:WK28,K32:BK14,K15,K16", Goal: Goal{Aim: Win}},
	{ID: "first-position-finish", FEN: "B:W13,K25:BK14,K15", Goal: Goal{Aim: Win}},
	{ID: "first-position", Classic: true, FEN: "B:WK5,21:BK10,K14", Goal: Goal{Aim: Win}},
}

// classicSteps are traditional positions. Those of more than four pieces are in guides.txt.
var classicSteps = []Lesson{
	{ID: "first-position-draw", Classic: true, FEN: "B:WK19,K23:B12,K28", Goal: Goal{Aim: Draw}},
	{ID: "bridge", Classic: true, FEN: "B:W29,30,32:B9,17,23", Goal: Goal{Aim: Win}},
	{ID: "bridge-guard", Classic: true, FEN: "B:W9,10,16:B1,3,K26", Goal: Goal{Aim: Win}},
	{ID: "paynes-draw", Classic: true, FEN: "B:WK18,K19,20:BK7,K11", Goal: Goal{Aim: Draw}},
	{ID: "corner-draw", Classic: true, FEN: "B:WK10,13,K14:BK1,K2", Goal: Goal{Aim: Draw}},
	{ID: "second-position", Classic: true, FEN: "B:WK11,12,13:B3,K5,6", Goal: Goal{Aim: Win}},
	{ID: "third-position", Classic: true, FEN: "B:WK14,K22:B5,K13,K21", Goal: Goal{Aim: Win}},
}
