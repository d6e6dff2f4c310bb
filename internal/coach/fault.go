package coach

import (
	"fmt"
	"slices"

	"checkers/internal/rules"
)

// glimpse is how much of a line is played out when it shows nothing concrete.
const glimpse = 4

// A comparison sets the line after a played move against the best line. Both start from the same position.
type comparison struct{ played, best line }

func (c comparison) side() rules.Side { return c.played.from.Turn }

func (c comparison) cost() float64 { return c.best.chance(c.side()) - c.played.chance(c.side()) }

// A tense words a move of the game, or one that the player has just tried.
type tense struct{ let, missed, took, weakened string }

var (
	past    = tense{"let", "missed", "took", "weakened"}
	present = tense{"lets", "misses", "takes", "weakens"}
)

// fault says what the played move allowed or missed, and gives the played line as
// far as it shows that. The text is empty if there is nothing concrete.
func (c comparison) fault(verbs tense) claim {
	side, foe, played := c.side(), c.side().Other(), c.played
	allowed := func(what string, t tally) claim {
		return claim{text: fmt.Sprintf("This %s %s %s.", verbs.let, foe, what), moves: played.moves[:t.plies]}
	}
	missed := func(what string) claim {
		return claim{fmt.Sprintf("This %s a chance to %s.", verbs.missed, what), played.opening(glimpse), true}
	}
	if t, ok := played.win(foe); ok {
		return allowed(tellWin(t, plain), t)
	}
	if t, ok := played.gain(foe); ok && -t.net() < c.best.netGain(side) {
		return c.loss(t, verbs)
	}
	if t, ok := c.best.win(side); ok {
		return missed(tellWin(t, plain))
	}
	if t, ok := c.best.gain(side); ok && t.net() > played.netGain(side) {
		return missed(tellGain(t, plain))
	}
	if t, ok := played.crowning(foe); ok && c.best.keepsOut(foe, t) {
		return allowed(tellCrowning(t, plain), t)
	}
	if t, ok := c.best.crowning(side); ok && played.keepsOut(side, t) {
		return missed(tellCrowning(t, plain))
	}
	// The far end of a line is believed only when the score bears it out.
	if t, ok := played.gainWithin(foe, farHorizon); ok && standingOf(played.chance(side)) == -2 && -t.net() < c.best.netGain(side) {
		return c.loss(t, verbs)
	}
	// A capture on the spot needs saying even if it is not the whole story.
	if all := played.tallies(foe); len(all) > 0 && all[0].turns == 1 && all[0].took.count() > 0 && all[0].gave.count() == 0 {
		return allowed(tellGain(all[0], plain), all[0])
	}
	return claim{moves: played.opening(glimpse)}
}

// loss words the opponent's tally.
func (c comparison) loss(t tally, verbs tense) claim {
	move, foe := c.played.first(), c.side().Other()
	text := fmt.Sprintf("This %s %s %s", verbs.let, foe, tellGain(t, plain))
	switch {
	case move.IsJump() && t.gave.count() == move.Taken().Count():
		text = fmt.Sprintf("This %s %s, but %s %s take %s", verbs.took, t.gave, verbs.let, foe, t.took.after(t.gave))
		if t.turns > 1 {
			text += within(t.turns)
		}
	case t.turns == 1 && t.gave.count() == 0:
		text += " for nothing"
	}
	return claim{text: text + ".", moves: c.played.moves[:t.plies]}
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
func (c comparison) explain(verbs tense) Lesson {
	fault := c.fault(verbs)
	if fault.text == "" {
		fault.text = fmt.Sprintf("This %s %s's position", verbs.weakened, c.side())
		if !slices.ContainsFunc(c.played.tallies(c.side()), func(t tally) bool { return t.plies <= len(fault.moves) && t.net() < 0 }) {
			fault.text += ", though it costs no piece at once"
		}
		fault.text += "."
	}
	return Lesson{joined(fault.text, c.swing()), written(fault.moves)}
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
