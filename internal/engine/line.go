package engine

import (
	"checkers/internal/game"
	"checkers/internal/rules"
)

const bucketBits = 10

// A line is the positions that led to the one being searched: first the game's,
// then the search's own.
type line struct {
	positions [game.DrawPlies + maxPly]rules.Position
	length    int
	// buckets counts the positions by hash, so that few lookups need to read them.
	buckets [1 << bucketBits]uint8
}

func bucket(p rules.Position) uint64 { return hash(p) >> (64 - bucketBits) }

func (l *line) reset(earlier []rules.Position) {
	l.length = 0
	clear(l.buckets[:])
	for _, p := range earlier {
		l.push(p)
	}
}

func (l *line) push(p rules.Position) {
	l.positions[l.length] = p
	l.length++
	l.buckets[bucket(p)]++
}

func (l *line) pop() {
	l.length--
	l.buckets[bucket(l.positions[l.length])]--
}

// repeats reports whether p, which follows the line, stood in its last quiet plies.
func (l *line) repeats(p rules.Position, quiet int) bool {
	const shortestCycle = 4
	if quiet < shortestCycle || l.buckets[bucket(p)] == 0 {
		return false
	}
	for back := shortestCycle; back <= quiet; back += 2 {
		if l.positions[l.length-back] == p {
			return true
		}
	}
	return false
}
