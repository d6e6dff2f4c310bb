package master

import (
	"math/rand/v2"
	"time"

	"checkers/internal/book"
	"checkers/internal/game"
	"checkers/internal/rules"
)

const (
	// Each first move gets a random bonus of up to variety: far less than a
	// losing opening costs. It halves with each move, and ends after variedPlies.
	variety     = 45
	variedPlies = 8
	// Later moves of the book still get up to bookVariety, which is less than its scores can tell apart.
	bookVariety = 2
)

// BookMove returns the sound move of the book that the seed likes best. It returns
// none where the book has nothing, or where a search of the given time would know more.
func BookMove(b *book.Book, g *game.Game, think time.Duration, seed uint64) (move rules.Move, ok bool) {
	entries := b.At(g)
	if len(entries) == 0 {
		return 0, false
	}
	// At the edge of the book, each move has had only one search.
	if !entries[0].Stays && nodesIn(think) > b.Nodes*uint64(len(entries)) {
		return 0, false
	}
	most, spread := -infinity, max(varietyIn(g), bookVariety)
	for _, e := range entries {
		if score := e.Score + liking(seed, g.Position(), e.Move, spread); e.Verdict.Playable() && score > most {
			move, most = e.Move, score
		}
	}
	return move, true
}

// liking returns the seed's bonus for a move, from 0 to most.
func liking(seed uint64, p rules.Position, m rules.Move, most int) int {
	return rand.New(rand.NewPCG(seed, hashOf(p, uint64(m)))).IntN(most + 1)
}

// varietyIn returns the largest bonus for a move in g. A game set up within two
// plies of the start is varied; a later position is someone's chosen line.
func varietyIn(g *game.Game) int {
	first, start := g.At(0), rules.Start()
	before := advance(first) - advance(start)
	if ply := before + g.Plies(); first.Count() == start.Count() && first.Kings == 0 && before <= 2 && ply < variedPlies {
		return variety >> (ply / 2)
	}
	return 0
}

// advance sums the rows that the pieces stand from their own back rows.
func advance(p rules.Position) (rows int) {
	for _, side := range []rules.Set{p.Pieces(rules.Dark), p.Pieces(rules.Light).Rotated()} {
		for square := range side.All() {
			rows += square.Row()
		}
	}
	return rows
}
