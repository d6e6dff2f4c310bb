// Package learn owns the lessons: each is a rule or a tip, with a small
// position in which Dark can try it.
package learn

import (
	"slices"

	"checkers/internal/game"
)

// A Lesson teaches one idea.
type Lesson struct {
	ID    string
	Title string
	Text  string

	FEN   string
	Setup []string // moves played from FEN before the lesson begins
	Task  string

	// Lines are the right ways through: Dark's moves, with Light's replies between them.
	Lines [][]string
	Found string // said at the end of a line
	Miss  string // said after any other move
}

// Find returns the lesson with an id.
func Find(id string) (Lesson, bool) {
	all := slices.Concat(Rules, Tips)
	if i := slices.IndexFunc(all, func(l Lesson) bool { return l.ID == id }); i >= 0 {
		return all[i], true
	}
	return Lesson{}, false
}

// Replay returns the lesson's game after some moves.
func (l Lesson) Replay(moves []string) (*game.Game, error) {
	return game.Replay(l.FEN, slices.Concat(l.Setup, moves))
}

// Rest returns the moves that remain of a right line, if moves are on one.
func (l Lesson) Rest(moves []string) (rest []string, right bool) {
	for _, line := range l.Lines {
		if len(moves) <= len(line) && slices.Equal(line[:len(moves)], moves) {
			return line[len(moves):], true
		}
	}
	return nil, false
}
