package rules

import (
	"slices"

	"checkers/internal/words"
)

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

var faultNames = [...]string{
	"none", "no-piece", "wrong-side", "must-jump", "blocked", "occupied", "backward",
	"not-diagonal", "too-far", "own-piece", "unfinished", "crowned", "no-route",
}

// Name returns the word by which the catalogue knows the fault.
func (f Fault) Name() string { return faultNames[f] }

// Phrase says which rule is broken.
func (f Fault) Phrase() words.Phrase { return words.Of("rule." + f.Name()) }

func (f Fault) Error() string { return f.Phrase().String() }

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
