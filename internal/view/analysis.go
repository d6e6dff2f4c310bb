package view

// Analysis is the analysis board as it first arrives.
type Analysis struct {
	Table     Table
	Opponents []Opponent
}

// An AnalysisStep is one position on the analysis board. The page draws the
// moves itself, because it keeps their tree.
type AnalysisStep struct {
	Board       Board
	Dark, Light Player
	Status      Status
}

// An EngineLine is what the engine makes of a position so far.
type EngineLine struct {
	Verdict   string // such as "Dark wins in 12 moves"
	Basis     string // such as "depth 14" or "solved"
	DarkShare int    // of the evaluation bar, in percent
	Moves     string // the best line, numbered
}
