package puzzles

import (
	"fmt"
	"strings"

	"checkers/internal/puzzle"
	"checkers/internal/rules"
)

// appeal scores how satisfying p is to solve. Below zero it is not worth offering.
func appeal(p *puzzle.Puzzle) int {
	start := p.Position()
	score := 3*min(start.MoveCount(), 6) - start.Count()/2
	position := start
	for i, m := range p.Whole() {
		next := position.Play(m)
		switch solving := i%2 == 0; {
		case solving && m.IsJump() && i >= len(p.Line):
			score -= 4 * (m.Taken().Count() - 1) // the solver should have had that pleasure
		case solving && m.IsJump():
			score += 8 * (m.Taken().Count() - 1) // a long jump is the reward
		case solving && next.Jumpers() != 0 && i < len(p.Line):
			score += 10 // a sacrifice is the surprise
		case !solving && !m.IsJump() && leftHanging(position, m, p.Whole()[i+1]):
			score -= 12 // best, perhaps, but it looks like an oversight
		case !solving && !m.IsJump() && position.Jumpers() == 0 && next.Jumpers() != 0 && position.MoveCount() > 3:
			score -= 8 // and this like a gift
		}
		position = next
	}
	if position.MoveCount() == 0 {
		score += 10
	}
	if plies := len(p.Whole()); plies <= mediumPlies && !seen(p, plies) {
		score -= 15 // the defence gives in sooner than it must, so the line does not show why it wins
	}
	if p.Kind != puzzle.Ending {
		score -= 2 * start.Kings.Count() // players meet men far more often
	}
	return score - 3*len(p.Finish)
}

// leftHanging reports whether a defence moved some other piece than the one that is then taken.
func leftHanging(p rules.Position, defence, next rules.Move) bool {
	return p.MoveCount() > 2 && next.IsJump() && !next.Taken().Has(defence.To())
}

// shape describes p's line without its squares: who moves what, and takes how many.
func shape(p *puzzle.Puzzle) string {
	var text strings.Builder
	position := p.Position()
	for _, m := range p.Whole() {
		fmt.Fprint(&text, m.Taken().Count(), position.Kings.Has(m.From()))
		position = position.Play(m)
	}
	return fmt.Sprint(p.Moves(), text.String())
}

// ideas returns keys that two puzzles share if they are the same idea on the same
// squares, with either colour: how the line opens, and how it closes.
func ideas(p *puzzle.Puzzle) []string {
	line := p.Whole()
	keys := []string{lineKey(p, "opens", line[:min(3, len(line))]), lineKey(p, "closes", line[max(0, len(line)-3):])}
	if len(line) > 1 && !line[1].IsJump() {
		// After a quiet move the defender's choice is no part of the idea.
		keys = append(keys, lineKey(p, "traps", []rules.Move{line[0], line[2]}))
	}
	return keys
}

// solution returns a key that two puzzles share if their whole lines use the same squares.
func solution(p *puzzle.Puzzle) string { return lineKey(p, "solves", p.Whole()) }

// lineKey leaves out which piece is fed to a jump and where the last one lands, which do not change an idea.
func lineKey(p *puzzle.Puzzle, part string, moves []rules.Move) string {
	for _, m := range moves {
		sign, squares := " -", m.ToSet()
		if m.IsJump() {
			sign, squares = " x", m.Taken()
		}
		if p.Solver() == rules.Light {
			squares = squares.Rotated()
		}
		part += fmt.Sprint(sign, squares)
	}
	return part
}
