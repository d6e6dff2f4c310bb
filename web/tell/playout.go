package tell

import (
	"checkers/internal/playout"
	"checkers/internal/words"
)

// Task says what a position is played out for.
func Task(aim playout.Aim) words.Phrase {
	if aim == playout.Draw {
		return words.Of("playout.task.draw", words.Number(playout.HoldMoves))
	}
	return words.Of("playout.task." + string(aim))
}

// Ending says how such a try ended.
func Ending(why playout.Why) words.Phrase { return words.Of("why." + string(why)) }
