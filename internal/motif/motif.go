// Package motif owns the one list of tactical ideas that the lessons, the puzzles and the coach
// share, and recognises them in a line of English checkers. It searches nothing: the caller
// vouches for the line, and a Sighting says which pieces played which part in it.
package motif

import (
	"checkers/internal/rules"
)

// A Motif is a way to win something. These words are in links, so they never change.
type Motif string

// The motifs.
const (
	// InAndOut sends a man jumping into the back row, from where the new king must jump out again, and wins by the free move between.
	InAndOut Motif = "in-and-out"
	// TwoForOne gives up one piece, and takes two with the next jump.
	TwoForOne Motif = "two-for-one"
	// ThreeForOne gives up one piece, and takes three with the next jump.
	ThreeForOne Motif = "three-for-one"
	// ThreeForTwo gives up two pieces and takes three, while the opponent does nothing but jump.
	ThreeForTwo Motif = "three-for-two"
	// Breeches steps a king between two pieces on one diagonal, and takes the one that stays.
	Breeches Motif = "breeches"
	// Fork attacks two pieces on different diagonals with one step, and takes the one that stays.
	Fork Motif = "fork"
	// TrappedPiece attacks one piece that can neither get away nor be covered, and takes it.
	TrappedPiece Motif = "trapped-piece"
	// Opposition, with one piece each, faces the other across one square, so that it must step into a jump.
	Opposition Motif = "opposition"
	// Squeeze attacks nothing, but leaves the opponent only moves that lose a piece, or no move at all.
	Squeeze Motif = "squeeze"
	// Breakthrough gives up a piece to clear the way by which a man becomes its side's first king.
	Breakthrough Motif = "breakthrough"
)

// All lists the motifs in the order in which the course teaches them.
var All = []Motif{Squeeze, TrappedPiece, TwoForOne, ThreeForOne, ThreeForTwo, InAndOut, Breeches, Fork, Breakthrough, Opposition}

// A Sighting is one motif in a line.
type Sighting struct {
	Motif Motif
	// From and Until bound the plies that carry it out, counted from 0. The one before From, if any, sets it up.
	From, Until int
	// Key is the ply that shows it best: the long jump, the step that attacks, or the crowning.
	Key int
	// Pieces are those that it is about, by their squares before the ply From: the opponent's that
	// fall, are attacked or are held, or in a breakthrough the man that is crowned.
	Pieces rules.Set
}

// Find returns the motifs that side brings off in a line, the earliest first. Either side may move first.
func Find(start rules.Position, moves []rules.Move, side rules.Side) (found []Sighting) {
	l := NewLine(start, moves, side)
	for ply := range len(moves) + 1 {
		if l.at[ply].Turn == side {
			continue
		}
		for _, recognise := range []func(int) (Sighting, bool){l.inAndOut, l.shot, l.attack, l.zugzwang} {
			if s, ok := recognise(ply); ok {
				found = append(found, s)
			}
		}
	}
	if s, ok := l.breakthrough(); ok {
		found = append(found, s)
	}
	return found
}
