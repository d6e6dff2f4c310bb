package motif

import "checkers/internal/rules"

// A Line is a run of moves, seen by the side that gains from it.
type Line struct {
	side  rules.Side
	moves []rules.Move
	at    []rules.Position // before each ply, and after the last
}

// NewLine plays moves from start.
func NewLine(start rules.Position, moves []rules.Move, side rules.Side) Line {
	l := Line{side, moves, []rules.Position{start}}
	for i, m := range moves {
		l.at = append(l.at, l.at[i].Play(m))
	}
	return l
}

// At returns the position before a ply.
func (l Line) At(ply int) rules.Position { return l.at[ply] }

// Trace returns where the pieces that stand on some squares before one ply stand before another, earlier or later.
func (l Line) Trace(squares rules.Set, from, to int) rules.Set {
	for ply := from - 1; ply >= to; ply-- {
		if m := l.moves[ply]; squares&m.ToSet() != 0 {
			squares = squares&^m.ToSet() | m.FromSet()
		}
	}
	for ply := from; ply < to; ply++ {
		m := l.moves[ply]
		if squares &^= m.Taken(); squares&m.FromSet() != 0 {
			squares = squares&^m.FromSet() | m.ToSet()
		}
	}
	return squares
}

// Victims returns the pieces that the side takes from one ply up to another, by their squares before the first.
func (l Line) Victims(from, until int) (victims rules.Set) {
	for ply := from; ply < until; ply++ {
		if l.at[ply].Turn == l.side {
			victims |= l.Trace(l.moves[ply].Taken(), ply, from)
		}
	}
	return victims
}

// jumps reports whether the line has a ply, and that is a jump.
func (l Line) jumps(ply int) bool { return ply >= 0 && ply < len(l.moves) && l.moves[ply].IsJump() }

// An exchange is a run of plies in which the opponent, after its first, does nothing but jump.
type exchange struct {
	until      int // the ply after its last jump
	took, gave int
}

// exchangeFrom follows the exchange that begins with a ply of the opponent's.
func (l Line) exchangeFrom(from int) (e exchange) {
	for ply := from; ply < len(l.moves); ply++ {
		own, taken := l.at[ply].Turn == l.side, l.moves[ply].Taken().Count()
		switch {
		case taken == 0 && !own && ply > from:
			return e
		case taken == 0:
			continue
		case own:
			e.took += taken
		default:
			e.gave += taken
		}
		e.until = ply + 1
	}
	return e
}

// opensExchange reports whether a ply of the opponent's is a jump that no jump has led up to.
func (l Line) opensExchange(ply int) bool { return l.jumps(ply) && !l.jumps(ply-1) && !l.jumps(ply-2) }

// spoils returns the pieces that the mover gains once both sides have made the best of the jumps that are due.
func spoils(p rules.Position) int {
	if p.Jumpers() == 0 {
		return 0
	}
	best := -rules.MaxPieces
	for _, m := range p.Moves(nil) {
		best = max(best, m.Taken().Count()-spoils(p.Play(m)))
	}
	return best
}

// everyMoveLoses reports whether each of the mover's moves, if it has any, costs it a piece at once.
func everyMoveLoses(p rules.Position) bool {
	for _, m := range p.Moves(nil) {
		if spoils(p.Play(m)) <= m.Taken().Count() {
			return false
		}
	}
	return true
}

// attackedBy returns the mover's pieces that some of the other side's could jump with their first hop.
func attackedBy(p rules.Position, attackers rules.Set) (attacked rules.Set) {
	for _, m := range rules.Jumps(p.Passed().Moves(nil)) {
		if attackers.Has(m.From()) {
			attacked |= m.Captures()[0].Set()
		}
	}
	return attacked
}
