package ui

import (
	"context"
	"strings"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"

	"github.com/a-h/templ"
)

// A Board is one position as a player sees it, with all that the page needs
// to accept, refuse and animate a move without asking the server.
type Board struct {
	// cells is a pointer because boards are passed by value, and an array would swell every socket's stack.
	cells *cells

	Bottom rules.Side // the side whose back row is nearest
	FEN    string
	Result game.Result

	// Paths lists the moves that the player may make, with a K after one that
	// crowns: "11-15 22x31K". It is empty while the player cannot move, and
	// Idle then says why.
	Paths string
	Idle  words.Phrase

	// Last is the move that led here, written as in Paths, Before is the FEN
	// it was played from, and Said tells it in a sentence.
	Last, Before string
	Said         words.Phrase
}

// cells holds the dark squares by number.
type cells [rules.Squares + 1]Cell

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

// BoardOf draws g's current position with bottom's back row nearest. The side
// to move can be played, unless idle gives the reason why not.
func BoardOf(g *game.Game, bottom rules.Side, idle words.Phrase) Board {
	position := g.Position()
	cells := new(cells)
	board := Board{cells: cells, Bottom: bottom, FEN: position.FEN(), Idle: idle, Said: LastMove(g)}
	for s := range rules.Board.All() {
		cells[s] = Cell{Square: int(s), Piece: pieceOn(position, s)}
	}
	if g.Plies() > 0 {
		before, last := g.At(g.Plies()-1), g.Moves()[g.Plies()-1]
		board.Last, board.Before = pathOf(before, last), before.FEN()
		for _, s := range last.Path() {
			cells[s].Trail = "via"
		}
		for s := range last.Taken().All() {
			cells[s].Trail = "taken"
		}
		cells[last.From()].Trail = "from"
		cells[last.To()].Trail = "to"
	}
	if idle.IsZero() {
		offerMoves(&board, position)
	}
	return board
}

// Rows returns the eight rows in screen order.
func (b Board) Rows() [][8]Cell {
	rows := make([][8]Cell, 8)
	for s := range rules.Board.All() {
		if b.Bottom == rules.Dark {
			rows[7-s.Row()][7-s.Column()] = b.cells[s]
		} else {
			rows[s.Row()][s.Column()] = b.cells[s]
		}
	}
	return rows
}

// each lists one thing about every square, in order and between commas.
func (b Board) each(value func(Cell) string) string {
	list := make([]byte, 0, 256)
	for _, cell := range b.cells[1:] {
		list = append(append(list, value(cell)...), ',')
	}
	return string(list[:len(list)-1])
}

// facts are the attributes of the board as a whole.
func (b Board) facts(ctx context.Context) templ.OrderedAttributes {
	facts := templ.OrderedAttributes{
		{Key: "data-bottom", Value: b.Bottom.Word()}, {Key: "data-fen", Value: b.FEN}, {Key: "data-paths", Value: b.Paths},
		{Key: "data-idle", Value: b.Idle.In(ctx)}, {Key: "data-last", Value: b.Last}, {Key: "data-before", Value: b.Before},
		{Key: "data-said", Value: b.Said.In(ctx)}, {Key: "data-result", Value: string(b.Result)},
	}
	if b.Result == "" {
		return facts[:len(facts)-1]
	}
	return facts
}

// offerMoves adds the legal moves, and the reason against every other.
func offerMoves(board *Board, position rules.Position) {
	cells := board.cells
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
			cells[from].Why = string(letterOf(fault))
			continue
		}
		var letters [rules.Squares]byte
		for to := range rules.Board.All() {
			letters[to-1] = letterOf(position.Fault(rules.Path{from, to}))
		}
		cells[from].Can, cells[from].WhyNot = can, string(letters[:])
	}
}

func letterOf(fault rules.Fault) byte { return 'a' + byte(fault) }

// refusals gives the catalogue's key for each letter that a cell can hold.
func refusals() map[string]string {
	keys := map[string]string{}
	for fault := rules.ErrNoPiece; fault <= rules.ErrNoRoute; fault++ {
		keys[string(letterOf(fault))] = "tap." + fault.Name()
	}
	return keys
}

func pathOf(position rules.Position, move rules.Move) string {
	if position.Crowns(move) {
		return move.String() + "K"
	}
	return move.String()
}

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

// piecesInWords lists a small position: "Pieces: dark man on 10 and light king on 30."
func piecesInWords(position rules.Position) words.Phrase {
	var pieces []words.Phrase
	for _, side := range rules.Sides {
		for s := range position.Pieces(side).All() {
			pieces = append(pieces, words.Of("diagram.piece", words.Of("piece."+strings.ReplaceAll(pieceOn(position, s), " ", "-")), s))
		}
	}
	return words.Of("diagram.pieces", words.List(pieces))
}
