package rules

import "slices"

// A Fault is the rule that an illegal move breaks.
type Fault uint8

// The faults, with NoFault for a move or piece that is in order.
const (
	NoFault Fault = iota
	ErrNoPiece
	ErrWrongSide
	ErrMustJump
	ErrBlocked
	ErrOccupied
	ErrBackward
	ErrNotDiagonal
	ErrTooFar
	ErrOwnPiece
	ErrUnfinished
	ErrCrowned
	ErrNoRoute
)

func (f Fault) Error() string {
	return [...]string{
		NoFault:        "no rule is broken",
		ErrNoPiece:     "there is no piece on its first square",
		ErrWrongSide:   "it is the other side's turn",
		ErrMustJump:    "a jump is compulsory",
		ErrBlocked:     "that piece is blocked",
		ErrOccupied:    "its last square is occupied",
		ErrBackward:    "a man cannot move backward",
		ErrNotDiagonal: "pieces move diagonally",
		ErrTooFar:      "a piece moves one square unless it jumps",
		ErrOwnPiece:    "a piece cannot jump its own side",
		ErrUnfinished:  "the piece must go on jumping",
		ErrCrowned:     "crowning ends the turn",
		ErrNoRoute:     "no jump takes that route",
	}[f]
}

// PieceFault says why no move starts on s.
func (p Position) PieceFault(s Square) Fault {
	switch {
	case p.Movers().Has(s):
		return NoFault
	case p.Foe.Has(s):
		return ErrWrongSide
	case !p.Own.Has(s):
		return ErrNoPiece
	case p.Jumpers() != 0:
		return ErrMustJump
	}
	return ErrBlocked
}

// Fault says why path, which Resolve does not accept, is illegal.
func (p Position) Fault(path Path) Fault {
	from, to := path[0], path[len(path)-1]
	if fault := p.PieceFault(from); fault != NoFault && fault != ErrBlocked {
		return fault
	}
	if p.Jumpers() != 0 {
		if fault := p.routeFault(path); fault != NoFault {
			return fault
		}
	}
	rows, columns := to.Row()-from.Row(), to.Column()-from.Column()
	switch {
	case len(path) > 2:
		return ErrNoRoute
	case !p.Empty().Has(to):
		return ErrOccupied
	case !p.Kings.Has(from) && rows != 0 && (rows < 0) == (p.Turn == Dark):
		return ErrBackward
	case p.Jumpers() != 0:
		return ErrMustJump
	case rows*rows != columns*columns:
		return ErrNotDiagonal
	case rows*rows == 4 && p.Own.Has(Between(from, to)):
		return ErrOwnPiece
	}
	return ErrTooFar
}

// routeFault spots a path that stops short of a legal jump's end, or runs past it.
func (p Position) routeFault(path Path) Fault {
	var room [16]Move
	var squares [maxPath]Square
	for _, m := range p.Moves(room[:0]) {
		route := m.appendPath(squares[:0])
		shared := min(len(route), len(path))
		switch {
		case !slices.Equal(route[:shared], path[:shared]):
		case len(path) < len(route):
			return ErrUnfinished
		case p.Crowns(m):
			return ErrCrowned
		}
	}
	return NoFault
}
