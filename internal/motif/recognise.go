package motif

import "checkers/internal/rules"

// Each recogniser but the last looks at one ply of the opponent's, which may lie just past the line's end.

// shots names an exchange by what it takes and gives.
var shots = map[[2]int]Motif{{2, 1}: TwoForOne, {3, 1}: ThreeForOne, {3, 2}: ThreeForTwo}

func (l Line) shot(ply int) (Sighting, bool) {
	if !l.opensExchange(ply) {
		return Sighting{}, false
	}
	e := l.exchangeFrom(ply)
	motif, named := shots[[2]int{e.took, e.gave}]
	return l.ofExchange(motif, ply, e), named
}

func (l Line) inAndOut(ply int) (Sighting, bool) {
	if !l.opensExchange(ply) {
		return Sighting{}, false
	}
	e := l.exchangeFrom(ply)
	for in := ply; in+2 < e.until; in += 2 {
		if l.at[in].Crowns(l.moves[in]) && l.moves[in+2].From() == l.moves[in].To() {
			return l.ofExchange(InAndOut, ply, e), e.took > e.gave
		}
	}
	return Sighting{}, false
}

// ofExchange makes a sighting whose key is the side's longest jump.
func (l Line) ofExchange(motif Motif, from int, e exchange) Sighting {
	key := from + 1
	for ply := key; ply < e.until; ply += 2 {
		if l.moves[ply].Taken().Count() >= l.moves[key].Taken().Count() {
			key = ply
		}
	}
	return Sighting{motif, from, e.until, key, l.Victims(from, e.until)}
}

// attack finds what follows from a step that attacks, where the opponent has no jump to answer with.
func (l Line) attack(ply int) (Sighting, bool) {
	if ply == 0 || l.jumps(ply-1) || l.jumps(ply) || !l.jumps(ply+1) {
		return Sighting{}, false
	}
	p, step, e := l.at[ply], l.moves[ply-1], l.exchangeFrom(ply)
	attacked, falls := attackedBy(p, step.ToSet()), l.Victims(ply, ply+2)
	s := Sighting{From: ply, Until: e.until, Key: ply - 1, Pieces: attacked}
	switch {
	case attacked.Count() > 1 && flank(step.To(), attacked):
		s.Motif = Breeches
	case attacked.Count() > 1:
		s.Motif = Fork
	default:
		// The step may also be one that lets another piece attack.
		s.Motif, s.Pieces = TrappedPiece, attackedBy(p, p.Foe)
		if s.Pieces.Count() != 1 || !everyMoveLoses(p) {
			return s, false
		}
	}
	return s, e.took > e.gave && falls&s.Pieces != 0
}

// flank reports whether two of some neighbours of a square stand on opposite sides of it.
func flank(middle rules.Square, neighbours rules.Set) bool {
	for s := range neighbours.All() {
		if opposite, ok := rules.SquareAt(2*middle.Row()-s.Row(), 2*middle.Column()-s.Column()); ok && neighbours.Has(opposite) {
			return true
		}
	}
	return false
}

// zugzwang finds a position in which the opponent would be safe if it could pass.
func (l Line) zugzwang(ply int) (Sighting, bool) {
	p, e := l.at[ply], l.exchangeFrom(ply)
	blocked := p.Own != 0 && p.MoveCount() == 0
	if ply == 0 || !blocked && e.took <= e.gave || p.Jumpers() != 0 || p.Passed().Jumpers() != 0 || !everyMoveLoses(p) {
		return Sighting{}, false
	}
	s := Sighting{Squeeze, ply, max(e.until, ply), ply - 1, p.Movers()}
	if blocked {
		s.Pieces = p.Own
	} else if p.Count() == 2 {
		s.Motif = Opposition
	}
	return s, true
}

// breakthrough finds a first king whose man lands on, or jumps over, a square that the opponent's forced jumps had changed.
func (l Line) breakthrough() (Sighting, bool) {
	crowning := 0
	for crowning < len(l.moves) && (l.at[crowning].Turn != l.side || !l.at[crowning].Crowns(l.moves[crowning])) {
		crowning++
	}
	if start := l.at[0]; crowning == len(l.moves) || start.Pieces(l.side)&start.Kings != 0 {
		return Sighting{}, false
	}
	var changed rules.Set
	from, cleared := -1, false
	for ply, m := range l.moves[:crowning+1] {
		runner := l.Trace(l.moves[crowning].FromSet(), crowning, ply)
		switch {
		case l.at[ply].Turn != l.side && m.IsJump() && (from >= 0 || l.opensExchange(ply)):
			if changed |= m.FromSet() | m.ToSet(); from < 0 {
				from = ply
			}
		case m.FromSet() == runner:
			cleared = cleared || changed&(rules.SetOf(m.Path()[1:]...)|m.Taken()) != 0
		}
	}
	if !cleared {
		return Sighting{}, false
	}
	return Sighting{Breakthrough, from, crowning + 1, crowning, l.Trace(l.moves[crowning].FromSet(), crowning, from)}, true
}
