// Package book owns the opening book of English checkers: a score for every move
// of each position that it holds. The scores are Master's estimates, not proofs.
//
// The book is a graph from the opening position. A move that leads out of it has
// the score of one search, and every other score is backed up from those.
package book

import (
	"bytes"
	_ "embed"
	"slices"
	"sync"

	"checkers/internal/rules"
)

// A Book is safe for concurrent reading. A nil Book holds nothing.
type Book struct {
	// Nodes is the size of the search behind each move that leads out of the book.
	Nodes uint64
	// scores has a score for each move of a position, in the order in which rules gives the moves.
	scores map[rules.Position][]int16
}

// New returns an empty book, to be grown by searches of so many nodes.
func New(nodes uint64) *Book { return &Book{Nodes: nodes, scores: map[rules.Position][]int16{}} }

//go:embed book.bin
var embedded []byte

// Ours returns the book that the program carries, which is read on first use.
var Ours = sync.OnceValue(func() *Book {
	b, err := Read(bytes.NewReader(embedded))
	if err != nil {
		panic(err)
	}
	return b
})

// Len returns the number of positions.
func (b *Book) Len() int { return len(b.scores) }

// Holds reports whether the book scores the moves of p.
func (b *Book) Holds(p rules.Position) bool { return b != nil && b.scores[p] != nil }

// Scores returns the mover's score for each of p.Moves, or nil. The caller must not change them.
func (b *Book) Scores(p rules.Position) []int16 { return b.scores[p] }

// Add puts in a position that a move of the book leads to, with a score for each
// of p.Moves. It must have no king, so that no line comes back to a position. The
// scores of the moves that lead to it are stale until BackUp.
func (b *Book) Add(p rules.Position, scores []int) {
	kept := make([]int16, len(scores))
	for i, score := range scores {
		kept[i] = expand(compress(score))
	}
	b.scores[p] = kept
}

// BackUp gives each move that stays in the book the value of the position that it
// reaches. It returns the positions, each before all that follow from it.
func (b *Book) BackUp() []rules.Position {
	order := make([]rules.Position, len(b.scores))
	values := make(map[rules.Position]int16, len(b.scores))
	var visit func(p rules.Position) int16
	visit = func(p rules.Position) int16 {
		value, seen := values[p]
		if seen {
			return value
		}
		var room [16]rules.Move
		scores := b.scores[p]
		for i, m := range p.Moves(room[:0]) {
			if next := p.Play(m); b.Holds(next) {
				scores[i] = -visit(next)
			}
		}
		values[p] = slices.Max(scores)
		order[len(order)-len(values)] = p
		return values[p]
	}
	if b.Holds(rules.Start()) {
		visit(rules.Start())
	}
	return order
}
