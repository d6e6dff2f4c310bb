package puzzles

import (
	"checkers/internal/puzzle"
	"checkers/internal/rules"
)

// The plies that a solver must look ahead for an easy and a medium puzzle.
const (
	easyPlies   = 3
	mediumPlies = 5
)

// won is more than any lead in pieces.
const won = 100

// gradeOf returns the grade at whose depth the gain comes into view, both in the
// puzzle's own line and against every other defence.
func gradeOf(p *puzzle.Puzzle) puzzle.Grade {
	switch plies := len(p.Whole()); {
	case plies <= easyPlies && seen(p, easyPlies):
		return puzzle.Easy
	case plies <= mediumPlies && seen(p, mediumPlies):
		return puzzle.Medium
	}
	return puzzle.Hard
}

// seen reports whether the first move is sure to gain a piece, a king or the
// game within so many plies, for a player who only counts.
func seen(p *puzzle.Puzzle, plies int) bool {
	start := p.Position()
	var gains func(position rules.Position, left int) bool
	gains = func(position rules.Position, left int) bool {
		solving := position.Turn == start.Turn
		if left == 0 && position.MoveCount() > 0 {
			ahead := min(-lead(position), -pieceSearch(position, 0, -won, won)) - lead(start)
			return ahead > 0 || ahead == 0 && p.Kind == puzzle.Breakthrough && position.Foe&position.Kings != 0
		}
		for _, m := range position.Moves(nil) {
			if gains(position.Play(m), left-1) == solving {
				return solving
			}
		}
		return !solving
	}
	return gains(start.Play(p.Answer(0)), plies-1)
}

// pieceSearch returns the lead in pieces that the side to move can force within
// so many plies and the jumps that follow them, between low and high.
func pieceSearch(p rules.Position, plies, low, high int) int {
	if p.MoveCount() == 0 {
		return -won
	}
	if plies <= 0 && p.Jumpers() == 0 {
		return lead(p)
	}
	var room [rules.MaxMoves]rules.Move
	for _, m := range p.Moves(room[:0]) {
		if low = max(low, -pieceSearch(p.Play(m), plies-1, -high, -low)); low >= high {
			break
		}
	}
	return low
}
