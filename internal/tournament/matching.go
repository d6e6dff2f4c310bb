package tournament

import (
	"math/bits"
	"slices"
)

// A graph has up to 64 vertices, each with a bit for each of its neighbours.
type graph []uint64

// unmatched stands for no vertex.
const unmatched = -1

func (g graph) has(a, b int) bool { return g[a]>>b&1 != 0 }
func (g graph) join(a, b int)     { g[a], g[b] = g[a]|1<<b, g[b]|1<<a }
func (g graph) part(a, b int)     { g[a], g[b] = g[a]&^(1<<b), g[b]&^(1<<a) }
func (g graph) all() uint64       { return 1<<len(g) - 1 }

// nobody returns the mates of an empty matching.
func (g graph) nobody() []int { return slices.Repeat([]int{unmatched}, len(g)) }

// mostPairs returns the size of a maximum matching among a set of vertices.
func (g graph) mostPairs(among uint64) int { return g.extend(g.nobody(), among) }

// isPerfect reports whether every vertex can have a partner at once.
func (g graph) isPerfect() bool { return 2*g.mostPairs(g.all()) == len(g) }

// extend makes a matching a maximum one, and returns how many pairs that adds.
// It serves the earlier vertices first, and leaves none alone that had a mate.
func (g graph) extend(mate []int, among uint64) (added int) {
	for root := range g {
		if among>>root&1 != 0 && mate[root] == unmatched && g.augment(mate, among, root) {
			added++
		}
	}
	return added
}

// augment is Edmonds's blossom algorithm: it looks for an alternating path from root to
// another unmatched vertex, treating each odd cycle as one vertex, and flips that path.
func (g graph) augment(mate []int, among uint64, root int) bool {
	tree := alternatingTree{mate: mate, outer: 1 << root, queue: []int{root}}
	for v := range g {
		tree.parent[v], tree.base[v] = unmatched, v
	}
	for len(tree.queue) > 0 {
		v := tree.queue[0]
		tree.queue = tree.queue[1:]
		for edges := g[v] & among; edges != 0; edges &= edges - 1 {
			switch u := bits.TrailingZeros64(edges); {
			case tree.base[u] == tree.base[v] || mate[v] == u:
			case tree.outer>>u&1 != 0:
				tree.contract(v, u)
			case tree.parent[u] != unmatched:
			case mate[u] == unmatched:
				tree.parent[u] = v
				tree.flip(u)
				return true
			default:
				tree.parent[u] = v
				tree.reach(mate[u])
			}
		}
	}
	return false
}

// An alternatingTree holds the paths from one unmatched vertex.
type alternatingTree struct {
	mate   []int
	parent [MaxPlayers]int // the vertex before, across an edge that is not in the matching
	base   [MaxPlayers]int // of the blossom that holds each vertex
	outer  uint64          // the vertices that a path of even length reaches
	queue  []int
}

func (t *alternatingTree) reach(v int) {
	if t.outer>>v&1 == 0 {
		t.outer, t.queue = t.outer|1<<v, append(t.queue, v)
	}
}

func (t *alternatingTree) flip(end int) {
	for end != unmatched {
		v := t.parent[end]
		next := t.mate[v]
		t.mate[end], t.mate[v] = v, end
		end = next
	}
}

// contract makes one blossom of the cycle that the edge between two outer vertices closes.
func (t *alternatingTree) contract(a, b int) {
	base := t.commonBase(a, b)
	var cycle uint64
	for _, ends := range [][2]int{{a, b}, {b, a}} {
		for v, child := ends[0], ends[1]; t.base[v] != base; v = t.parent[child] {
			cycle |= 1<<t.base[v] | 1<<t.base[t.mate[v]]
			t.parent[v], child = child, t.mate[v]
		}
	}
	for v := range t.mate {
		if cycle>>t.base[v]&1 != 0 {
			t.base[v] = base
			t.reach(v)
		}
	}
}

func (t *alternatingTree) commonBase(a, b int) int {
	var above uint64
	for a = t.base[a]; t.mate[a] != unmatched; a = t.base[t.parent[t.mate[a]]] {
		above |= 1 << a
	}
	above |= 1 << a
	for b = t.base[b]; above>>b&1 == 0; {
		b = t.base[t.parent[t.mate[b]]]
	}
	return b
}
