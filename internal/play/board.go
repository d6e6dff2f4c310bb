package play

import (
	"strings"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/view"
)

// boardOf draws g's current position with bottom's back row nearest. The side
// to move can be played, unless idle gives the reason why not.
func boardOf(g *game.Game, bottom rules.Side, idle string) view.Board {
	position := g.Position()
	board := view.Board{Cells: make([][8]view.Cell, 8), Bottom: bottom.Word(), FEN: position.FEN(), Idle: idle}
	var cells [rules.Squares + 1]*view.Cell
	for s := range rules.Board.All() {
		row, column := s.Row(), s.Column()
		if bottom == rules.Dark {
			row, column = 7-row, 7-column
		}
		cells[s] = &board.Cells[row][column]
		*cells[s] = view.Cell{Square: int(s), Piece: pieceOn(position, s)}
	}
	if g.Plies() > 0 {
		before, last := g.At(g.Plies()-1), g.Moves()[g.Plies()-1]
		board.Last, board.Before, board.Said = pathOf(before, last), before.FEN(), tellMove(before, last)
		for _, s := range last.Path() {
			cells[s].Trail = "via"
		}
		for s := range last.Taken().All() {
			cells[s].Trail = "taken"
		}
		cells[last.From()].Trail = "from"
		cells[last.To()].Trail = "to"
	}
	if idle == "" {
		offerMoves(&board, &cells, position)
	}
	return board
}

// offerMoves adds the legal moves, and the reason against every other.
func offerMoves(board *view.Board, cells *[rules.Squares + 1]*view.Cell, position rules.Position) {
	var room [rules.MaxMoves]rules.Move
	moves := position.Moves(room[:0])
	paths := make([]string, len(moves))
	for i, move := range moves {
		paths[i] = pathOf(position, move)
	}
	board.Paths = strings.Join(paths, " ")

	can := "move"
	if position.Jumpers() != 0 {
		can = "jump"
	}
	for from := range rules.Board.All() {
		if fault := position.PieceFault(from); fault != rules.NoFault {
			cells[from].Why = string(faultKey(fault))
			continue
		}
		var keys [rules.Squares]byte
		for to := range rules.Board.All() {
			keys[to-1] = faultKey(position.Fault(rules.Path{from, to}))
		}
		cells[from].Can, cells[from].WhyNot = can, string(keys[:])
	}
}

func pathOf(position rules.Position, move rules.Move) string {
	if position.Crowns(move) {
		return move.String() + "K"
	}
	return move.String()
}

func pieceOn(position rules.Position, s rules.Square) string {
	dark, king := position.Pieces(rules.Dark).Has(s), position.Kings.Has(s)
	switch {
	case position.Empty().Has(s):
		return ""
	case dark && king:
		return "dark king"
	case dark:
		return "dark man"
	case king:
		return "light king"
	}
	return "light man"
}
