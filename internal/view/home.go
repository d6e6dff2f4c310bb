package view

// Home is the play screen as it first arrives.
type Home struct {
	Table     Table
	Opponents []Opponent

	// Asked is the game that the address asks for, if it asks for one.
	Asked *Start
	// Drawn is the game that Table shows.
	Drawn Start
}

// A Start is how a game begins. In Home.Asked, an empty Vs means the player's
// last choice.
type Start struct {
	Vs   string `json:"vs"`
	Side string `json:"side"`
	FEN  string `json:"fen"`
}

// An Opponent is one level of the computer.
type Opponent struct {
	Key  string
	Name string
}
