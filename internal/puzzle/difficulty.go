package puzzle

import "math"

// What each thing that makes a puzzle hard adds to its difficulty.
const (
	perDoubling  = 60  // of the ways to guess through it
	quietStart   = 150 // the first move forces no jump, so it is not among those looked at first
	perSacrifice = 70  // after the first
)

var byLookahead = map[Grade]float64{Easy: 420, Medium: 780, Hard: 1100}

// Difficulty estimates the rating of a player who solves p half the time. It starts from
// the grade, which is how far ahead the gain lies, and adds for the number of choices
// along the line, a quiet first move and each further sacrifice. The weights are a
// judgement, not fitted to players' results.
func (p *Puzzle) Difficulty() int {
	sum, position, sacrifices := byLookahead[p.Grade], p.Position(), 0
	for ply, m := range p.Line {
		next := position.Play(m)
		if ply%2 == 0 {
			sum += perDoubling * math.Log2(float64(position.MoveCount()))
			if next.Jumpers() != 0 && !m.IsJump() {
				sacrifices++
			} else if ply == 0 {
				sum += quietStart
			}
		}
		position = next
	}
	sum += perSacrifice * float64(max(sacrifices-1, 0))
	return 10 * int(math.Round(sum/10))
}
