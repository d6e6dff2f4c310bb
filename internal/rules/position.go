package rules

// MaxPieces is the most pieces that one side can have.
const MaxPieces = 12

// A Position is the board and whose turn it is. It is a value: playing a move
// returns a new one, and equal positions compare equal.
type Position struct {
	Own   Set // the pieces of the side to move
	Foe   Set
	Kings Set // of both sides
	Turn  Side
}

// Start returns the opening position.
func Start() Position {
	const threeRows = rowPair | darkHome<<9
	return Position{Own: threeRows, Foe: threeRows.Rotated()}
}

// NewPosition arranges both sides' pieces with turn to move.
func NewPosition(dark, light, kings Set, turn Side) Position {
	if turn == Light {
		return Position{light, dark, kings, turn}
	}
	return Position{dark, light, kings, turn}
}

// Pieces returns a side's men and kings.
func (p Position) Pieces(side Side) Set {
	if side == p.Turn {
		return p.Own
	}
	return p.Foe
}

// Empty returns the vacant squares.
func (p Position) Empty() Set { return Board &^ (p.Own | p.Foe) }

// Count returns the number of pieces on the board.
func (p Position) Count() int { return (p.Own | p.Foe).Count() }

// Mirrored returns the same problem with the board turned and the colours exchanged.
func (p Position) Mirrored() Position {
	return Position{p.Own.Rotated(), p.Foe.Rotated(), p.Kings.Rotated(), p.Turn.Other()}
}

// Play returns the position after m, which must be legal.
func (p Position) Play(m Move) Position {
	from, to := m.FromSet(), m.ToSet()
	taken := Set(uint32(m)) // not m.Taken(), which would make Play too big to inline
	kings := p.Kings&^(from|taken) | to&(darkHome|lightHome)
	if p.Kings&from != 0 {
		kings |= to
	}
	return Position{p.Foe ^ taken, p.Own ^ from ^ to, kings, p.Turn ^ 1}
}

// Crowns reports whether m makes a king.
func (p Position) Crowns(m Move) bool {
	return p.Kings&m.FromSet() == 0 && m.ToSet()&p.Turn.CrownRow() != 0
}

// Reversible reports whether m is a king's step, the only kind of move that
// counts toward the forty-move draw and after which a position can recur.
func (p Position) Reversible(m Move) bool { return !m.IsJump() && p.Kings&m.FromSet() != 0 }
