package view

// Puzzles is the page of one puzzle, with the way to all the others.
type Puzzles struct {
	ID      string
	Title   string // "Puzzle of the day", "Easy puzzle 12"
	Today   bool   // it was asked for as the puzzle of the day
	Grade   string
	DailyID string
	Table   Table
	Shelves []PuzzleShelf
}

// A PuzzleShelf is one grade's puzzles, in order.
type PuzzleShelf struct {
	Grade string   `json:"grade"`
	Name  string   `json:"-"`
	IDs   []string `json:"ids"`
}

// A RetiredPuzzle is a position whose link is good, though the set does not hold it.
type RetiredPuzzle struct {
	Board  Board
	Solver string
	Pieces string // the position in words
	Play   string // the address that plays it against Master
}
