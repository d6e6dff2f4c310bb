package view

// Online is the screen of an online game as it first arrives.
type Online struct {
	Table Table
	ID    string // empty if the page is to create a game
	Side  string // that it then asks for; empty for chance
}
