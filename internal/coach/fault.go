package coach

import (
	"fmt"

	"checkers/internal/rules"
)

// glimpse is how much of a line is played out when it shows nothing concrete.
const glimpse = 4

// A comparison sets the line after a played move against the best line. Both start from the same position.
type comparison struct{ played, best line }

func (c comparison) side() rules.Side { return c.played.from.Turn }

func (c comparison) cost() float64 { return c.best.chance(c.side()) - c.played.chance(c.side()) }

// fault says what the played move allowed or missed, and gives the played line as
// far as it shows that. The text is empty if there is nothing concrete.
func (c comparison) fault() claim {
	side, foe, played := c.side(), c.side().Other(), c.played
	if t, ok := played.win(foe); ok {
		return claim{fmt.Sprintf("This let %s %s.", foe, tellWin(t, plain)), played.moves}
	}
	if t, ok := played.gain(foe); ok && -t.net() < c.best.netGain(side) {
		return claim{c.tellLoss(t), played.moves[:t.plies]}
	}
	unpunished := played.opening(glimpse)
	if t, ok := c.best.win(side); ok {
		return claim{fmt.Sprintf("This missed a chance to %s.", tellWin(t, plain)), unpunished}
	}
	if t, ok := c.best.gain(side); ok && t.net() > played.netGain(side) {
		return claim{fmt.Sprintf("This missed a chance to %s.", tellGain(t, plain)), unpunished}
	}
	if t, ok := played.crowning(foe); ok && c.best.keepsOut(foe) {
		return claim{fmt.Sprintf("This let %s %s.", foe, tellCrowning(t, plain)), played.moves[:t.plies]}
	}
	if t, ok := c.best.crowning(side); ok && played.keepsOut(side) {
		return claim{fmt.Sprintf("This missed a chance to %s.", tellCrowning(t, plain)), unpunished}
	}
	if t, ok := played.gainWithin(foe, farHorizon); ok && c.best.chance(side) > 1-clearChance && -t.net() < c.best.netGain(side) {
		return claim{c.tellLoss(t), played.moves[:t.plies]}
	}
	return claim{moves: unpunished}
}

// tellLoss words the opponent's tally.
func (c comparison) tellLoss(t tally) string {
	move, foe := c.played.moves[0], c.side().Other()
	switch {
	case move.IsJump() && t.gave.count() == move.Taken().Count():
		text := fmt.Sprintf("This took %s, but let %s take %s", t.gave, foe, t.took.after(t.gave))
		if t.turns > 1 {
			text += within(t.turns)
		}
		return text + "."
	case t.turns == 1 && t.gave.count() == 0:
		return fmt.Sprintf("This let %s %s for nothing.", foe, tellGain(t, plain))
	}
	return fmt.Sprintf("This let %s %s.", foe, tellGain(t, plain))
}

// swing says how the move changed who stood better, if it did.
func (c comparison) swing() string {
	side := c.side()
	before, after := standingOf(c.best.chance(side)), standingOf(c.played.chance(side))
	switch {
	case before == after:
		return ""
	case c.best.exact && c.played.exact:
		ends := map[standing]string{-2: "lost", 0: "drawn", 2: "won"}
		return fmt.Sprintf("It turned a %s ending into a %s one.", ends[before], ends[after])
	}
	return sentence(before.tell(side, "was") + "; now " + after.tell(side, "is"))
}

// explain says what was wrong with the played move.
func (c comparison) explain() Lesson {
	fault := c.fault()
	text := joined(fault.text, c.swing())
	if text == "" {
		text = fmt.Sprintf("This weakened %s's position.", c.side())
	}
	return Lesson{text, written(fault.moves)}
}

// advise names the best move and its point.
func (c comparison) advise() Lesson {
	does := merit(c.best, c.played)
	text := fmt.Sprintf("Better was %s.", route(c.best.moves[0]))
	if does.text != "" {
		text += " It " + does.text + "."
	}
	if now := standingOf(c.best.chance(c.side())); now >= 0 {
		text += " " + sentence(now.tell(c.side(), "would still be"))
	}
	return Lesson{text, written(does.moves)}
}
