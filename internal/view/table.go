package view

// A Table is a board with the panels around it.
type Table struct {
	Board       Board
	Dark, Light Player
	Status      Status
	Moves       MoveList
}

// A Player is the strip beside one edge of the board.
type Player struct {
	Side   string
	Name   string
	Note   string
	Taken  int // the opponent's pieces that are off the board
	ToMove bool
}

// A Status is the sentence about the game.
type Status struct {
	Title  string
	Detail string
	Tone   Tone
}

// A Tone colours a Status.
type Tone string

// The tones.
const (
	Calm   Tone = "calm"
	Ready  Tone = "ready"
	Urgent Tone = "urgent"
	Good   Tone = "good"
	Over   Tone = "over"
)

// A MoveList is a game's moves, in order.
type MoveList struct {
	Opening    string
	Moves      []string
	LightFirst bool
	Shown      int // the number of moves played on the board
}
