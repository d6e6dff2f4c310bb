package puzzles

import (
	"slices"

	"checkers/internal/puzzle"
)

// overturned holds the ids of puzzles that pass mining's searches, but in which a recheck
// found a second win, or none. They are dropped after the choosing, so adding one changes no other.
var overturned = []string{
	"13tbwxec3xf", "1b6bq6f6iqj1vi", "1j1zuck0xqdvr6v", "1kw0eay1z4gl61z", "1kyf74dcsrer4pp", "1lb4lrbj99zvkh8",
	"1ss63moahzytnu", "1vsi5vj5n7tqcr8", "26n1kb5l3f4b6n", "27vrpq0tqt8w2g", "2pmblcd50h0rhi", "33efa34th5ogn",
	"35fif4af2e2lg", "3mf4nzq03se2", "3rvttlppvfahn", "3s2x3of0s6zft", "8qhdwm9i5yvybu", "8qhkorkfd10jlz",
	"ax3ktrdkzs8gcq", "bdln3rza8naj1v", "bfytbmfnmj50md", "dix9zso83", "fz48kwd6cakn8", "i45ixzosnf52",
	"jh7gjnaz", "r7gtqe70v2id", "wmgi7qrttir",
}

func isOverturned(p *puzzle.Puzzle) bool { return slices.Contains(overturned, p.ID()) }
