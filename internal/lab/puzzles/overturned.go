package puzzles

import (
	"slices"

	"checkers/internal/puzzle"
)

// overturned holds the ids of puzzles that pass mining's searches, but in which a recheck
// found a second win. They are dropped after the choosing, so adding one changes no other.
var overturned = []string{"1kw0eay1z4gl61z", "1lb4lrbj99zvkh8", "1vsi5vj5n7tqcr8", "3s2x3of0s6zft", "bfytbmfnmj50md"}

func isOverturned(p *puzzle.Puzzle) bool { return slices.Contains(overturned, p.ID()) }
