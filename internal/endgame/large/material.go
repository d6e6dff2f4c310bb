// Package large solves the endings of up to six pieces into compressed files,
// checks those files, and reads them on demand.
//
// A position's value is its outcome and the plies to the next capture or man's
// move. That is enough to win under the forty-move rule, and unlike the length of
// the game it is the same for most neighbouring positions, so it packs well. The
// few wins that the rule forbids even from a fresh count are draws.
package large

import (
	"cmp"
	"fmt"
	"slices"

	"checkers/internal/rules"
)

// MaxPieces is the most pieces that a position in the files can have.
const MaxPieces = 6

// An Army is one side's pieces.
type Army struct{ Men, Kings int }

// A Material is the pieces of the side to move and of the other. Each has its own file.
type Material struct{ Own, Foe Army }

// UpTo lists the materials of at most so many pieces, each after all that a
// capture or a crowning can turn it into.
func UpTo(pieces int) (all []Material) {
	for id := range materialIDs {
		own, foe := id/armyIDs, id%armyIDs
		m := Material{Army{own / MaxPieces, own % MaxPieces}, Army{foe / MaxPieces, foe % MaxPieces}}
		if own != 0 && foe != 0 && m.Pieces() <= min(pieces, MaxPieces) {
			all = append(all, m)
		}
	}
	slices.SortStableFunc(all, func(a, b Material) int {
		return cmp.Or(a.Pieces()-b.Pieces(), a.Own.Men+a.Foe.Men-b.Own.Men-b.Foe.Men)
	})
	return all
}

// materialOf needs a piece on each side, and at most MaxPieces in all.
func materialOf(p rules.Position) Material {
	return Material{
		Army{(p.Own &^ p.Kings).Count(), (p.Own & p.Kings).Count()},
		Army{(p.Foe &^ p.Kings).Count(), (p.Foe & p.Kings).Count()},
	}
}

// Pieces returns the number of pieces on the board.
func (m Material) Pieces() int { return m.Own.Men + m.Own.Kings + m.Foe.Men + m.Foe.Kings }

// String writes two men and a king against three kings as 2m1k-0m3k.
func (m Material) String() string {
	return fmt.Sprintf("%dm%dk-%dm%dk", m.Own.Men, m.Own.Kings, m.Foe.Men, m.Foe.Kings)
}

// reply returns the material after a step that crowns nothing.
func (m Material) reply() Material { return Material{m.Foe, m.Own} }

// crowned returns the material after a step that crowns a man.
func (m Material) crowned() Material {
	return Material{m.Foe, Army{m.Own.Men - 1, m.Own.Kings + 1}}
}

// leads reports whether m stands for the pair of itself and its reply, which are worked on together.
func (m Material) leads() bool { return m.id() <= m.reply().id() }

// pair returns m and, if that differs, its reply.
func (m Material) pair() []Material { return slices.Compact([]Material{m, m.reply()}) }

const (
	armyIDs     = MaxPieces * MaxPieces
	materialIDs = armyIDs * armyIDs
)

func (m Material) id() int {
	return (m.Own.Men*MaxPieces+m.Own.Kings)*armyIDs + m.Foe.Men*MaxPieces + m.Foe.Kings
}
