package ui

import (
	"slices"

	"checkers/internal/rules"
)

// A Cell is one square. A light one is the zero Cell.
type Cell struct {
	Square int
	Piece  string // one of Pieces, or empty
	Can    string // "move", "jump" or empty
	Trail  string // its part in the last move: "from", "to", "via", "taken" or empty

	// Why is the letter of the reason that no move starts here. For a piece that
	// can move, WhyNot holds such a letter for each of the 32 squares that it might be put on.
	Why, WhyNot string
}

// Pieces are the words by which styles and scripts know the pieces.
var Pieces = [...]string{"dark man", "dark king", "light man", "light king"}

// Rows returns the eight rows in screen order.
func (b *Board) Rows() [][8]Cell {
	rows := make([][8]Cell, 8)
	for s := range rules.Board.All() {
		cell := Cell{int(s), b.piece(s), b.can(s), b.trail(s), b.why(s), b.whyNot(s)}
		if b.Bottom == rules.Dark {
			rows[7-s.Row()][7-s.Column()] = cell
		} else {
			rows[s.Row()][s.Column()] = cell
		}
	}
	return rows
}

// eachSquare lists one thing about every square, in order and between commas.
func eachSquare(value func(rules.Square) string) string {
	list := make([]byte, 0, 512)
	for s := rules.Square(1); s <= rules.Squares; s++ {
		list = append(append(list, value(s)...), ',')
	}
	return string(list[:len(list)-1])
}

func (b *Board) piece(s rules.Square) string { return pieceOn(b.position, s) }

func pieceOn(position rules.Position, s rules.Square) string {
	index := 0
	if position.Empty().Has(s) {
		return ""
	} else if position.Pieces(rules.Light).Has(s) {
		index = 2
	}
	if position.Kings.Has(s) {
		index++
	}
	return Pieces[index]
}

func (b *Board) trail(s rules.Square) string {
	switch {
	case b.last == 0:
	case s == b.last.To():
		return "to"
	case s == b.last.From():
		return "from"
	case b.last.Taken().Has(s):
		return "taken"
	case b.last.Taken().Count() > 1 && slices.Contains(b.last.Path(), s):
		return "via"
	}
	return ""
}

func (b *Board) can(s rules.Square) string {
	switch {
	case !b.playable || !b.position.Own.Has(s) || !b.position.Movers().Has(s):
		return ""
	case b.position.Jumpers() != 0:
		return "jump"
	}
	return "move"
}

func (b *Board) why(s rules.Square) string {
	if !b.playable {
		return ""
	}
	return letterOf(b.position.PieceFault(s))
}

func (b *Board) whyNot(from rules.Square) string {
	if b.can(from) == "" {
		return ""
	}
	letters := make([]byte, 0, rules.Squares)
	for to := range rules.Board.All() {
		letters = append(letters, letterOf(b.position.Fault(rules.Path{from, to}))...)
	}
	return string(letters)
}

// letterOf names a fault, and is empty for none.
func letterOf(fault rules.Fault) string {
	if fault == rules.NoFault {
		return ""
	}
	return "abcdefghijklmnopqrstuvwxyz"[fault : fault+1]
}

// refusals gives the catalogue's key for each letter that a cell can hold.
func refusals() map[string]string {
	keys := map[string]string{}
	for fault := rules.ErrNoPiece; fault <= rules.ErrNoRoute; fault++ {
		keys[letterOf(fault)] = "tap." + fault.Name()
	}
	return keys
}
