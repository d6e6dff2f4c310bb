// Package learn owns the lessons: each is a rule or a tip, with a small
// position in which Dark can try it.
package learn

import (
	"slices"

	"checkers/internal/game"
)

// A Lesson teaches one idea. The catalogue holds its words under its id.
type Lesson struct {
	ID    string
	FEN   string
	Setup []string // moves played from FEN before the lesson begins
	// Lines are the right ways through: Dark's moves, with Light's replies between them.
	Lines [][]string
	// Misses answer the wrong first moves. One that is not here needs no answer to show it wrong.
	Misses []Miss
}

// A Miss is a wrong move and what follows from it.
type Miss struct {
	Why  string   // names what is wrong, among the lesson's words
	Line []string // the move and its refutation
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

// Start returns the position in which the lesson begins, as a new game.
func (l Lesson) Start() *game.Game {
	g, err := l.Replay(nil)
	if err != nil {
		panic("lesson " + l.ID + ": " + err.Error())
	}
	return game.New(g.Position())
}

// Rest returns the moves that remain of a right line, if moves are on one.
func (l Lesson) Rest(moves []string) (rest []string, right bool) {
	for _, line := range l.Lines {
		if startsWith(line, moves) {
			return line[len(moves):], true
		}
	}
	return nil, false
}

// Refute returns why moves are wrong, and the moves that remain to show it. Why is
// empty if they have gone on past the end of the lesson or of the refutation.
func (l Lesson) Refute(moves []string) (why string, rest []string) {
	for _, miss := range l.Misses {
		if startsWith(miss.Line, moves) {
			return miss.Why, miss.Line[len(moves):]
		}
	}
	if len(moves) == 1 {
		return "miss", nil
	}
	return "", nil
}

func startsWith(line, moves []string) bool {
	return len(moves) <= len(line) && slices.Equal(line[:len(moves)], moves)
}
