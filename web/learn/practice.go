package learn

import (
	"slices"

	"checkers/internal/learn"
	"checkers/internal/motif"
	"checkers/web/tell"
)

// practised lists where the steps with no motif of their own are practised.
var practised = map[string][]string{
	"/puzzles/your-mistakes":                       {"safe-step", "back-up"},
	tell.PuzzlesPath(motif.Breakthrough):           {"back-row"},
	tell.PuzzlesPath(motif.Squeeze):                {"centre", "groups"},
	"/openings":                                    {"open-centre", "open-support", "open-back-row", "trap-corner", "trap-edge", "trap-back-row", "trap-gaps", "trap-attack"},
	"/puzzles?theme=ending":                        {"man-for-king", "trade-ahead", "trade-twice", "bridge", "bridge-guard", "second-position"},
	"/learn/endings#material=one-one&aim=draw":     {"double-corner", "hold-the-corner"},
	"/learn/endings#material=two-one&aim=win":      {"two-kings-finish", "two-kings"},
	"/learn/endings#material=three-two&aim=win":    {"three-two-trade", "three-two", "third-position"},
	"/learn/endings#material=kings-mixed&aim=win":  {"first-position-finish", "first-position"},
	"/learn/endings#material=kings-mixed&aim=draw": {"first-position-draw", "paynes-draw", "corner-draw"},
}

// practicePath returns the address at which a step is practised. The rules need none but a game.
func practicePath(l learn.Lesson) string {
	if l.Motif != "" {
		return tell.PuzzlesPath(l.Motif)
	}
	for path, ids := range practised {
		if slices.Contains(ids, l.ID) {
			return path
		}
	}
	return ""
}
