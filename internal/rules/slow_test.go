package rules_test

import (
	"strconv"

	"checkers/internal/rules"
)

// A slowBoard is the rules written out plainly on an 8x8 grid, sharing no logic
// with the bitboards that it checks. Row 0 is Dark's back row.
type slowBoard struct {
	cells [8][8]slowPiece
	turn  rules.Side
}

type slowPiece struct {
	present, king bool
	side          rules.Side
}

type cell struct{ row, column int }

var diagonals = []cell{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}

// darkCells lists the cells of squares 1 to 32.
var darkCells = func() (cells []cell) {
	for row := range 8 {
		for column := 1 - row%2; column < 8; column += 2 {
			cells = append(cells, cell{row, column})
		}
	}
	return cells
}()

func (c cell) plus(d cell) cell { return cell{c.row + d.row, c.column + d.column} }
func (c cell) onBoard() bool    { return c.row >= 0 && c.row < 8 && c.column >= 0 && c.column < 8 }
func (c cell) name() string     { return strconv.Itoa(c.row*4 + c.column/2 + 1) }

func (b *slowBoard) at(c cell) *slowPiece { return &b.cells[c.row][c.column] }

func slowBoardOf(p rules.Position) slowBoard {
	b := slowBoard{turn: p.Turn}
	for i, c := range darkCells {
		for _, side := range []rules.Side{rules.Dark, rules.Light} {
			if s := rules.Square(i + 1); p.Pieces(side).Has(s) {
				*b.at(c) = slowPiece{present: true, king: p.Kings.Has(s), side: side}
			}
		}
	}
	return b
}

// moves maps each legal move, as written, to the board that it leaves.
func (b slowBoard) moves() map[string]slowBoard {
	steps, jumps := map[string]slowBoard{}, map[string]slowBoard{}
	for _, from := range darkCells {
		piece := *b.at(from)
		if !piece.present || piece.side != b.turn {
			continue
		}
		b.addJumps(from, from.name(), jumps)
		for _, d := range diagonals {
			if to := from.plus(d); piece.mayGo(d) && to.onBoard() && !b.at(to).present {
				steps[from.name()+"-"+to.name()] = b.moved(from, to).passed()
			}
		}
	}
	if len(jumps) > 0 {
		return jumps
	}
	return steps
}

// addJumps reports whether the piece on from can jump.
func (b slowBoard) addJumps(from cell, written string, jumps map[string]slowBoard) (can bool) {
	piece := *b.at(from)
	for _, d := range diagonals {
		over, to := from.plus(d), from.plus(d).plus(d)
		if !piece.mayGo(d) || !to.onBoard() || b.at(to).present || !b.at(over).present || b.at(over).side == piece.side {
			continue
		}
		can = true
		next, route := b.moved(from, to), written+"x"+to.name()
		*next.at(over) = slowPiece{}
		if crowned := next.at(to).king != piece.king; crowned || !next.addJumps(to, route, jumps) {
			jumps[route] = next.passed()
		}
	}
	return can
}

func (p slowPiece) mayGo(d cell) bool { return p.king || (d.row > 0) == (p.side == rules.Dark) }

func (b slowBoard) moved(from, to cell) slowBoard {
	piece := *b.at(from)
	if piece.side == rules.Dark && to.row == 7 || piece.side == rules.Light && to.row == 0 {
		piece.king = true
	}
	*b.at(from), *b.at(to) = slowPiece{}, piece
	return b
}

func (b slowBoard) passed() slowBoard {
	b.turn = b.turn.Other()
	return b
}
