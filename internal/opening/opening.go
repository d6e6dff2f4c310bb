// Package opening owns the openings that a player can study: the first moves, the
// named openings and the ballots, with what the book makes of each.
package opening

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"checkers/internal/book"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// An Opening is a line from the opening position, under English rules.
type Opening struct {
	// ID is its moves with an underscore between them. Links and stored progress hold it.
	ID string
	// Game has played those moves. Play on only in what its Until returns.
	Game *game.Game
	// Ballot is true of the 156 three-move openings, and Named of a line that has a name of its own. A line can be both.
	Ballot, Named bool
}

// All lists the openings in the order of their moves.
var All = sync.OnceValue(func() []Opening {
	byID := map[string]Opening{}
	add := func(moves []string, ballot bool) {
		id := strings.Join(moves, "_")
		g, err := game.Replay("", moves)
		if err != nil {
			panic("opening " + id + ": " + err.Error())
		}
		byID[id] = Opening{id, g, ballot || byID[id].Ballot, !ballot || byID[id].Named}
	}
	for _, moves := range game.NamedOpenings() {
		add(moves, false)
	}
	for _, moves := range game.Ballots() {
		add(moves, true)
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b Opening) int {
		return slices.CompareFunc(a.Game.Moves(), b.Game.Moves(), func(a, b rules.Move) int { return slices.Compare(a.Path(), b.Path()) })
	})
})

// Find returns the opening with an id.
func Find(id string) (Opening, bool) {
	i := slices.IndexFunc(All(), func(o Opening) bool { return o.ID == id })
	if i < 0 {
		return Opening{}, false
	}
	return All()[i], true
}

// mainPlies is the most that a main line adds to its opening.
const mainPlies = 16

// MainLine returns the opening's moves, and then the book's best for both sides.
func (o Opening) MainLine(b *book.Book) *game.Game {
	g := o.Game.Until(o.Game.Plies())
	for _, m := range b.MainLine(g.Position(), mainPlies) {
		g.Play(m)
	}
	return g
}

// A Hardness says how much worse one side stands.
type Hardness string

// The degrees of hardness.
const (
	Even     Hardness = "even"
	Harder   Hardness = "harder"
	Hard     Hardness = "hard"
	VeryHard Hardness = "very-hard"
)

// Hardness returns how hard the book thinks the opening is, and for whom unless it is even.
func (o Opening) Hardness(b *book.Book) (Hardness, rules.Side) {
	p := o.Game.Position()
	behind, side := -b.Entries(p)[0].Score, p.Turn
	if behind < 0 {
		behind, side = -behind, side.Other()
	}
	// A ballot that tournaments bar for losing a man is about 200 behind.
	switch {
	case behind >= 65:
		return VeryHard, side
	case behind >= 35:
		return Hard, side
	case behind >= 15:
		return Harder, side
	}
	return Even, side
}

// OnlyMoves counts, for each side, the turns of the main line that offer a choice but only one sound move.
func (o Opening) OnlyMoves(b *book.Book) (counts [2]int) {
	line := o.MainLine(b)
	for ply := o.Game.Plies(); ply < line.Plies(); ply++ {
		if entries := b.Entries(line.At(ply)); len(entries) > 1 && !entries[1].Verdict.Playable() {
			counts[line.At(ply).Turn]++
		}
	}
	return counts
}
