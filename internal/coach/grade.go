package coach

// A move's cost is the expected result that it gives away, where a win is 1 and a
// draw 0.5. Throwing away a draw costs up to 0.5.
const (
	noticeable  = 0.05
	suspectCost = 0.08 // at a glance, to earn a deeper search
	slipCost    = 0.12
	mistakeCost = 0.24
)

// A Grade marks a move that cost something. These words are stored and sent, so they never change.
type Grade string

// The grades. A sound move has the empty one.
const (
	Slip    Grade = "slip"
	Mistake Grade = "mistake"
)

func gradeOf(cost float64) Grade {
	switch {
	case cost >= mistakeCost:
		return Mistake
	case cost >= slipCost:
		return Slip
	}
	return ""
}
