package coach

import "checkers/internal/game"

// promptly is the latest ply on which an exchange can begin and be told with no word of time.
const promptly = 3

// merit finds what best's first move does. Rival is the line that it is preferred to.
func merit(best, rival line) Merit {
	p, move := best.from, best.moves[0]
	side := p.Turn
	shown := func(d Deed, plies int) Merit {
		return Merit{d, standingOf(best.chance(side)), written(best.moves[:plies])}
	}
	if t, ok := best.win(side); ok {
		return shown(winOf(t), t.Plies)
	}
	if t, ok := best.gain(side); ok && (t.FirstJump <= promptly && !move.IsJump() || t.Net() > rival.netGain(side)) {
		return shown(best.gainOf(t), t.Plies)
	}
	if best.netGain(side) < 0 {
		return shown(Deed{}, 1)
	}
	if s, ok := threatened(p); ok && p.Play(move).Jumpers() == 0 {
		return shown(Deed{Kind: Saves, Piece: pieceOn(p, s)}, 1)
	}
	matters := best.chance(side)-rival.chance(side) >= noticeable
	if t, ok := best.crowning(side); ok && (t.Crowned == 1 && t.Net() >= 0 || matters && rival.keepsOut(side, t)) {
		return shown(crowningOf(t), t.Plies)
	}
	if t, ok := rival.crowning(side.Other()); ok && t.Crowned <= promptly && matters && best.keepsOut(side.Other(), t) {
		return shown(Deed{Kind: Stops}, 1)
	}
	if t := best.tallies(side); len(t) > 0 && t[0].Took.Count() > 0 && t[0].Net() == 0 {
		return shown(Deed{Kind: Trades, Took: t[0].Took, Gave: t[0].Gave}, t[0].Plies)
	}
	return shown(Deed{}, 1)
}

func winOf(t game.Tally) Deed {
	if t.End.Own != 0 {
		return Deed{Kind: Blocks, Turns: t.Turns}
	}
	return Deed{Kind: Wins, Turns: t.Turns}
}

func (l line) gainOf(t game.Tally) Deed {
	d := Deed{Kind: Outtrades, Turns: t.Turns, Took: t.Took, Gave: t.Gave}
	slow := t.FirstJump > promptly || t.Plies-t.FirstJump > lasting
	switch {
	case slow && t.Gave.Count() > 1:
		d.Kind = Gains
	case t.Gave.Count() == 0:
		if d.Kind = Takes; t.Took.Count() == 1 {
			d.Piece = l.victim(t)
		}
	case t.GaveFirst:
		d.Kind = Shot
	}
	if !slow && d.Kind != Takes {
		d.Turns = 0
	}
	return d
}

func crowningOf(t game.Tally) Deed {
	if t.Net() < 0 {
		return Deed{Kind: BuysKing, Turns: t.Crowned}
	}
	return Deed{Kind: Crowns, Turns: t.Crowned}
}
