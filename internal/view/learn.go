package view

// Learn is the Learn section.
type Learn struct {
	Rules, Tips []Lesson
}

// A Lesson is a rule or a tip, with its position as it begins.
type Lesson struct {
	ID, Title, Text string
	Task, Answer    string
	Board           Board
	Position        string // the board in words
}
