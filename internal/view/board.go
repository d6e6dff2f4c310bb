// Package view holds plain structs that say what a screen shows. Package play
// fills them and package web renders them.
package view

// A Board is one position as a player sees it, with all that the page needs
// to accept, refuse and animate a move without asking the server.
type Board struct {
	// Cells holds the eight rows in screen order. It is a slice because views
	// are passed by value, and an array would swell every socket's stack.
	Cells [][8]Cell

	Bottom string // the side whose back row is nearest: "dark" or "light"
	FEN    string
	Result string // "dark", "light" or "draw" once the game is over

	// Paths lists the moves that the player may make, with a K after one that
	// crowns: "11-15 22x31K". It is empty while the player cannot move, and
	// Idle then says why.
	Paths string
	Idle  string

	// Last is the move that led here, written as in Paths, Before is the FEN
	// it was played from, and Said tells it in a sentence.
	Last   string
	Before string
	Said   string
}

// A Cell is one square. A light one is the zero Cell.
type Cell struct {
	Square int
	Piece  string // "dark man", "light king", ... or empty
	Can    string // "move", "jump" or empty
	Trail  string // its part in the last move: "from", "to", "via", "taken" or empty

	// Why is the key in Refusals of the reason that no move starts here.
	// For a piece that can move, WhyNot holds such a key for each of the 32
	// squares that it might be put on.
	Why    string
	WhyNot string
}
