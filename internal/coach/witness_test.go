package coach_test

import (
	"math"
	"slices"

	"checkers/internal/coach"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// The witness reads signs and sequels off the board. Like the referee, it shares only the rules with the coach.

func withTurn(p rules.Position, side rules.Side) rules.Position {
	return rules.NewPosition(p.Pieces(rules.Dark), p.Pieces(rules.Light), p.Kings, side)
}

func surplus(p rules.Position, side rules.Side) int {
	return p.Pieces(side).Count() - p.Pieces(side.Other()).Count()
}

// settled returns the mover's surplus once both sides have made the best of the jumps that are due.
func settled(p rules.Position) int {
	if p.Jumpers() == 0 {
		return surplus(p, p.Turn)
	}
	best := math.MinInt
	for _, m := range p.Moves(nil) {
		best = max(best, -settled(p.Play(m)))
	}
	return best
}

// safeFor lists the moves that would lose nothing at once, were it side's turn.
func safeFor(p rules.Position, side rules.Side) []rules.Move {
	p = withTurn(p, side)
	return slices.DeleteFunc(p.Moves(nil), func(m rules.Move) bool { return -settled(p.Play(m)) < surplus(p, side) })
}

func central(s rules.Square) bool {
	return min(s.Row(), s.Column()) >= 2 && max(s.Row(), s.Column()) <= 5
}

// shows reports whether the board bears out a sign of m.
func shows(p rules.Position, m rules.Move, s coach.Sign) bool {
	side, foe, after, at := p.Turn, p.Turn.Other(), p.Play(m), s.Piece.Square
	rank := func(s rules.Square) int { return [...]int{rules.Dark: s.Row(), rules.Light: 7 - s.Row()}[side] }
	stands := func(whose rules.Side) bool { return after.Pieces(whose).Has(at) && after.Kings.Has(at) == s.Piece.King }
	counts := func(whose rules.Side) bool {
		return len(safeFor(p, whose)) == s.Was && len(safeFor(after, whose)) == s.Now
	}
	foeHasMen := after.Pieces(foe)&^after.Kings != 0
	switch s.Kind {
	case coach.OpensBackRow:
		return at == m.From() && rank(at) == 0 && after.Empty().Has(at) && foeHasMen
	case coach.Stranded:
		return stands(side) && !slices.ContainsFunc(safeFor(after, side), func(m rules.Move) bool { return m.From() == at })
	case coach.Cramped:
		return counts(side) && s.Now == 0
	case coach.Cramps:
		return counts(foe) && s.Now == 0
	case coach.LeavesCentre:
		return at == m.From() && central(at) && !central(m.To())
	case coach.ToTheEdge:
		return at == m.To() && at.Column()%7 == 0
	case coach.MakesKing:
		return !p.Kings.Has(m.From()) && after.Kings.Has(m.To())
	case coach.Captures:
		return s.Now > 0 && p.Count()-after.Count() == s.Now
	case coach.OnlySafe:
		return slices.Equal(safeFor(p, side), []rules.Move{m})
	case coach.Threatens:
		return stands(foe) && slices.ContainsFunc(withTurn(after, side).Moves(nil), func(m rules.Move) bool { return m.Taken().Has(at) })
	}
	return false
}

// ends reports whether a line ends in side's favour as a sequel says.
func ends(line *game.Game, side rules.Side, s coach.Sequel) bool {
	end, foe := line.Position(), side.Other()
	var crowned, squeezed bool
	for ply, m := range line.Moves() {
		p := line.At(ply)
		crowned = crowned || p.Turn == side && p.Crowns(m)
		squeezed = squeezed || p.Turn == foe && p.Jumpers() == 0 && len(safeFor(p, foe)) == 0
	}
	gained := s.Pieces > 0 && surplus(end, side)-surplus(line.At(0), side) == s.Pieces
	return s.Moves > 0 && s.Moves == line.Plies()/2 && end.Jumpers() == 0 && map[coach.SequelKind]bool{
		coach.LaterWin:     end.Turn == foe && end.MoveCount() == 0,
		coach.LaterGain:    gained,
		coach.LaterSqueeze: gained && squeezed,
		coach.LaterKing:    crowned,
	}[s.Kind]
}

func (a audit) sign(g *game.Game, move rules.Move, s coach.Sign) {
	if s.Kind != "" {
		a.confirm(g, string(s.Kind), shows(g.Position(), move, s), []any{move, s})
	}
}

// seen checks what the board and a line show, where the sequel is side's.
func (a audit) seen(g *game.Game, line []string, sign coach.Sign, side rules.Side, s coach.Sequel) {
	a.sign(g, a.first(g, line), sign)
	if s.Kind != "" {
		a.confirm(g, "later "+string(s.Kind), ends(must[*game.Game](a.T)(game.Replay(g.Position().FEN(), line)), side, s), []any{line, s})
	}
}
