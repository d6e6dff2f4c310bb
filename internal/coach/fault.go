package coach

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// glimpse is how much of a line is played out when it shows nothing concrete.
const glimpse = 4

// A comparison sets the line after a played move against the best line. Both start from the same position.
type comparison struct{ played, best line }

func (c comparison) side() rules.Side { return c.played.from.Turn }

func (c comparison) cost() float64 { return c.best.chance(c.side()) - c.played.chance(c.side()) }

// explain finds what the played move allowed or missed, and gives the played line as far as it shows that.
func (c comparison) explain() Fault {
	side, foe, played := c.side(), c.side().Other(), c.played
	f := Fault{Before: standingOf(c.best.chance(side)), After: standingOf(played.chance(side)), Exact: c.best.exact && played.exact, Line: written(played.opening(glimpse))}
	allowed := func(d Deed, t game.Tally) { f.Deed, f.Line = d, written(played.moves[:t.Plies]) }
	if t, ok := played.win(foe); ok {
		allowed(winOf(t), t)
	} else if t, ok := played.gain(foe); ok && -t.Net() < c.best.netGain(side) {
		allowed(c.loss(t), t)
	} else if t, ok := c.best.win(side); ok {
		f.Deed, f.Missed = winOf(t), true
	} else if t, ok := c.best.gain(side); ok && t.Net() > played.netGain(side) {
		f.Deed, f.Missed = c.best.gainOf(t), true
	} else if t, ok := played.crowning(foe); ok && c.best.keepsOut(foe, t) {
		allowed(crowningOf(t), t)
	} else if t, ok := c.best.crowning(side); ok && played.keepsOut(side, t) {
		f.Deed, f.Missed = crowningOf(t), true
	} else if t, ok := played.gainWithin(foe, farHorizon); ok && f.After == -2 && -t.Net() < c.best.netGain(side) {
		allowed(c.loss(t), t) // the far end of a line is believed only when the score bears it out
	} else if all := played.tallies(foe); len(all) > 0 && all[0].Turns == 1 && all[0].Took.Count() > 0 && all[0].Gave.Count() == 0 {
		allowed(Deed{Kind: Takes, Took: all[0].Took}, all[0]) // a capture on the spot needs saying even if it is not the whole story
	} else {
		f.NoLoss = !slices.ContainsFunc(played.tallies(side), func(t game.Tally) bool { return t.Plies <= len(f.Line) && t.Net() < 0 })
	}
	return f
}

// loss names the opponent's tally.
func (c comparison) loss(t game.Tally) Deed {
	move, d := c.played.first(), c.played.gainOf(t)
	switch {
	case move.IsJump() && t.Gave.Count() == move.Taken().Count():
		return Deed{Kind: HitsBack, Turns: t.Turns, Took: t.Took, Gave: t.Gave}
	case t.Turns == 1 && t.Gave.Count() == 0:
		d.Kind = TakesFree
	}
	return d
}
