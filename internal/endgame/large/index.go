package large

import (
	"math/bits"
	"sync"

	"checkers/internal/rules"
)

// A position's index has four digits: the mover's men, the other's men, the
// mover's kings, the other's kings. Each is the rank of that group's squares among
// all sets of its size, seen from its owner's side of the board. So a move changes
// one digit and swaps the sides, and the positions that kings' steps join lie
// together. Indexes at which groups overlap are void, and cost nothing in a file.

const (
	lastBit    = 34                // square 32's
	menSquares = rules.Squares - 4 // no man stands on the row that crowns it
)

// ways[k][i] is the number of ways to put k pieces on the squares below bit i.
var ways = func() (ways [8][64]int32) {
	for i := range 64 {
		for k := range ways {
			ways[k][i] = int32(choose((rules.Board & (1<<i - 1)).Count(), k))
		}
	}
	return ways
}()

func choose(n, k int) int {
	count := 1
	for i := range k {
		count = count * (n - i) / (i + 1)
	}
	return count
}

// darkRank returns the rank of a set as Dark sees it.
func darkRank(set rules.Set) (rank int) {
	for k := 1; set != 0; k, set = k+1, set&(set-1) {
		rank += int(ways[k&7][bits.TrailingZeros64(uint64(set))&63])
	}
	return rank
}

// lightRank is darkRank of the set rotated, given its size.
func lightRank(set rules.Set, size int) (rank int) {
	for ; set != 0; size, set = size-1, set&(set-1) {
		rank += int(ways[size&7][(lastBit-bits.TrailingZeros64(uint64(set)))&63])
	}
	return rank
}

// A layout places the positions of one material.
type layout struct {
	Material
	ownMen, foeMen, ownKings, foeKings int // how many values each digit has
}

func layoutOf(m Material) layout {
	return layout{
		m, choose(menSquares, m.Own.Men), choose(menSquares, m.Foe.Men),
		choose(rules.Squares, m.Own.Kings), choose(rules.Squares, m.Foe.Kings),
	}
}

func (l *layout) size() int { return l.ownMen * l.foeMen * l.ownKings * l.foeKings }

func (l *layout) at(ownMen, foeMen, ownKings, foeKings int) int {
	return ((ownMen*l.foeMen+foeMen)*l.ownKings+ownKings)*l.foeKings + foeKings
}

func (l *layout) indexOf(p rules.Position) int {
	ownMen, foeMen, ownKings, foeKings := p.Own&^p.Kings, p.Foe&^p.Kings, p.Own&p.Kings, p.Foe&p.Kings
	if p.Turn == rules.Dark {
		return l.at(darkRank(ownMen), lightRank(foeMen, l.Foe.Men), darkRank(ownKings), lightRank(foeKings, l.Foe.Kings))
	}
	return l.at(lightRank(ownMen, l.Own.Men), darkRank(foeMen), lightRank(ownKings, l.Own.Kings), darkRank(foeKings))
}

// A group lists, by rank, the ways to place some like pieces.
type group struct {
	dark, light []rules.Set
	steps       [][]int32 // the ranks that are one king's step away
}

// groups returns the group of each size. Men use only the front of theirs.
var groups = sync.OnceValue(func() (all [MaxPieces]group) {
	all[0] = group{[]rules.Set{0}, []rules.Set{0}, [][]int32{nil}}
	for size := 1; size < MaxPieces; size++ {
		for top := range rules.Board.All() {
			for _, rest := range all[size-1].dark[:choose(int(top)-1, size-1)] {
				all[size].add(rest | top.Set())
			}
		}
	}
	return all
})

func (g *group) add(set rules.Set) {
	var steps []int32
	for from := range set.All() {
		for to := range (from.Set().Neighbours() &^ set).All() {
			steps = append(steps, int32(darkRank(set^from.Set()^to.Set())))
		}
	}
	g.dark, g.light, g.steps = append(g.dark, set), append(g.light, set.Rotated()), append(g.steps, steps)
}
