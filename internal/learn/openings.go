package learn

// openingsSteps are three principles, and then five traps. The words of each trap give the moves that lead to it.
var openingsSteps = []Lesson{
	{ID: "open-centre", Lines: [][]string{{"11-15"}, {"10-15"}, {"10-14"}, {"9-14"}}},
	{ID: "open-support", Setup: []string{"11-15", "23-19"}, Lines: [][]string{{"8-11"}}},
	{ID: "open-back-row", Setup: []string{"11-15", "23-19", "8-11", "22-17"}, Lines: [][]string{{"4-8"}}},
	{ID: "trap-corner", FEN: "B:W20-27,29-32:B1-8,10,12,14,15", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "trap-edge", FEN: "B:W17,18,22,24-32:B1-7,9-12,15", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "trap-back-row", FEN: "B:W17,19,21,22,24-28,30-32:B1-3,5-8,10-13,15", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 1}},
	{ID: "trap-gaps", FEN: "B:W18,20,21,23,25-28,30-32:B1,2,4-12", Goal: Goal{Aim: Gain, Moves: 1, Pieces: 2}},
	{ID: "trap-attack", FEN: "B:W19-23,25,27-32:B1-8,12-14,16", Goal: Goal{Aim: Gain, Moves: 2, Pieces: 1}},
}
