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
	position rules.Position
	last     rules.Move // zero at the start
	playable bool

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

// BoardOf draws g's current position with bottom's back row nearest. The side
// to move can be played, unless idle gives the reason why not.
func BoardOf(g *game.Game, bottom rules.Side, idle words.Phrase) Board {
	position := g.Position()
	board := Board{position: position, playable: idle.IsZero(), Bottom: bottom, FEN: position.FEN(), Idle: idle, Said: LastMove(g)}
	if g.Plies() > 0 {
		before := g.At(g.Plies() - 1)
		board.last = g.Moves()[g.Plies()-1]
		board.Last, board.Before = pathOf(before, board.last), before.FEN()
	}
	if board.playable {
		board.Paths = pathsIn(position)
	}
	return board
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

func pathsIn(position rules.Position) string {
	var room [rules.MaxMoves]rules.Move
	paths := make([]string, 0, 16)
	for _, move := range position.Moves(room[:0]) {
		paths = append(paths, pathOf(position, move))
	}
	return strings.Join(paths, " ")
}

func pathOf(position rules.Position, move rules.Move) string {
	if position.Crowns(move) {
		return move.String() + "K"
	}
	return move.String()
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
