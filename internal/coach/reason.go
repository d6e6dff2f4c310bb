package coach

// merit finds what best's first move does. Rival is the line that it is preferred to.
func (p *prover) merit(best, rival line) Merit {
	does := p.point(best, rival)
	if does.shown == nil {
		does.shown = best.moves[:1]
	}
	m := Merit{Tactic: does.Tactic, Standing: standingOf(best.chance(best.from.Turn)), Line: p.rules.WriteAll(does.shown)}
	if m.Tactic.Kind == "" {
		m.Sign = virtue(p.rules, p.from, best.first())
	}
	return m
}

// point claims the weightiest tactic of best's that holds, if any does.
func (p *prover) point(best, rival line) claim {
	move, side, foe := best.first(), p.from.Turn, p.from.Turn.Other()
	if c, ok := p.win(best, side); ok {
		return c
	}
	if t, ok := best.gain(side); ok && (t.FirstJump <= promptly && !move.IsJump() || t.Net() > rival.netGain(side)) {
		if c, ok := p.gain(best, t); ok {
			return c
		}
	}
	if best.netGain(side) < 0 {
		return claim{}
	}
	if s, ok := threatened(p.rules, p.from); ok && p.rules.Jumpers(p.from.Play(move)) == 0 && p.safe(best, forNow) {
		return claim{Tactic: Tactic{Kind: Saves, Piece: pieceOn(p.from, s)}}
	}
	matters := best.chance(side)-rival.chance(side) >= noticeable
	if t, ok := best.crowning(side); ok && (t.Crowned == 1 && t.Net() >= 0 || matters && rival.keepsOut(side, t)) {
		if c, ok := p.crowning(best, t); ok {
			return c
		}
	}
	if t, ok := rival.crowning(foe); ok && t.Crowned <= forNow && matters && best.keepsOut(foe, t) &&
		p.forces(foe, Tactic{Kind: anyCrown}, forNow, rival.moves) == yes && p.forces(foe, Tactic{Kind: anyCrown}, forNow, best.moves) == no {
		return claim{Tactic: Tactic{Kind: Stops}}
	}
	if t := best.tallies(side); len(t) > 0 && t[0].Took.Count() > 0 && t[0].Net() == 0 {
		c, _ := p.first(best, t[0], Tactic{Kind: Trades, Took: t[0].Took, Gave: t[0].Gave})
		return c
	}
	return claim{}
}
