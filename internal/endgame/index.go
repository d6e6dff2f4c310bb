package endgame

import (
	"math/bits"

	"checkers/internal/rules"
)

// A position is stored with Dark to move. Its index is the rank of its occupied
// squares among all sets of that size, then two bits a piece for side and kind.
// That wastes a third of the room on impossible positions, and is quick.

// choose[k][i] is the number of ways to put k pieces on the squares below bit i.
// Positions of n pieces have the indexes from first[n] up to first[n+1].
var choose, first = func() (choose [MaxPieces + 1][64]int, first [MaxPieces + 2]int) {
	for i := range 64 {
		below := (rules.Board & (1<<i - 1)).Count()
		choose[0][i] = 1
		for k := 1; k <= MaxPieces; k++ {
			choose[k][i] = choose[k-1][i] * (below - k + 1) / k
		}
	}
	for n := range MaxPieces + 1 {
		first[n+1] = first[n] + choose[n][63]<<(2*n)
	}
	return choose, first
}()

func indexOf(p rules.Position) int {
	if p.Turn == rules.Light {
		p = p.Mirrored()
	}
	var n, rank, kinds int
	for rest := uint64(p.Own | p.Foe); rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros64(rest) & 63
		n++
		rank += choose[n][at]
		kinds = kinds<<2 | int(p.Foe>>at&1) | int(p.Kings>>at&1)<<1
	}
	return first[n] + rank<<(2*n) + kinds
}

// placements lists the sets of n squares in order of rank.
func placements(n int) []rules.Set {
	if n == 0 {
		return []rules.Set{0}
	}
	var sets []rules.Set
	smaller := placements(n - 1)
	for top := range rules.Board.All() {
		for _, rest := range smaller {
			if rest >= top.Set() {
				break
			}
			sets = append(sets, rest|top.Set())
		}
	}
	return sets
}

// arrange puts pieces of the given kinds on the occupied squares.
func arrange(occupied rules.Set, kinds int) (p rules.Position) {
	for shift := 2 * (occupied.Count() - 1); occupied != 0; shift -= 2 {
		at := occupied & -occupied
		occupied ^= at
		foe := at * rules.Set(kinds>>shift&1)
		p.Foe |= foe
		p.Own |= at ^ foe
		p.Kings |= at * rules.Set(kinds>>shift>>1&1)
	}
	return p
}

// possible reports whether a game can reach p with Dark to move.
func possible(p rules.Position) bool {
	uncrowned := (p.Own&rules.Dark.CrownRow() | p.Foe&rules.Light.CrownRow()) &^ p.Kings
	return p.Foe != 0 && uncrowned == 0
}
