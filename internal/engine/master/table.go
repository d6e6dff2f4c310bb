package master

import (
	"math/bits"

	"checkers/internal/rules"
)

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// An entry is what a search learned of a position. From the low end it packs the
// score (16 bits), depth (7), bound (2), the best move's place in the move list
// plus one (6), the search's age (4), and the top of the position's hash (29).
type entry uint64

const (
	depthShift = 16
	boundShift = 23
	moveShift  = 25
	ageShift   = 31
	checkShift = 35

	ages   = 16
	noMove = -1
)

func (e entry) depth() int   { return int(e >> depthShift & 127) }
func (e entry) bound() bound { return bound(e >> boundShift & 3) }
func (e entry) move() int    { return int(e>>moveShift&63) - 1 }

// score counts a win from the root again; it is stored counted from its own position.
func (e entry) score(ply int) int { return shiftWin(int(int16(e)), -ply) }

func shiftWin(score, plies int) int {
	switch {
	case score >= minWin:
		return score + plies
	case score <= -minWin:
		return score - plies
	}
	return score
}

type bucket [4]entry

const (
	minBuckets = 1 << 10
	maxBuckets = 1 << 19 // 16 MB
)

// A table remembers positions between iterations and searches. A short search
// uses only the front of it, which stays in the processor's cache.
type table struct {
	buckets []bucket // as many as the largest search so far wanted
	mask    uint64
	age     entry
}

// prepare starts a search of about so many nodes.
func (t *table) prepare(nodes uint64) {
	size := 1 << bits.Len64(min(max(nodes/2, minBuckets-1), maxBuckets-1))
	if size > len(t.buckets) {
		t.buckets = make([]bucket, size)
	}
	t.mask, t.age = uint64(size-1), (t.age+1)%ages
}

func (t *table) clear() {
	clear(t.buckets)
	t.age = 0
}

// find returns the position's entry, or zero.
func (t *table) find(hash uint64) entry {
	b := &t.buckets[hash&t.mask]
	for i := range b {
		if (uint64(b[i])^hash)>>checkShift == 0 {
			return b[i]
		}
	}
	return 0
}

// store replaces the position's entry, or else the shallowest, old ones first.
func (t *table) store(hash uint64, score, ply, depth int, kind bound, move int) {
	b := &t.buckets[hash&t.mask]
	victim, least := 0, infinity
	for i := range b {
		e := b[i]
		if (uint64(e)^hash)>>checkShift == 0 {
			if move == noMove {
				move = e.move()
			}
			if e.depth() > depth+2 && kind != exact && e>>ageShift%ages == t.age {
				return
			}
			victim = i
			break
		}
		if worth := e.depth() - 4*int((t.age-e>>ageShift)%ages); worth < least {
			victim, least = i, worth
		}
	}
	b[victim&3] = entry(hash>>checkShift<<checkShift) | t.age<<ageShift | entry(move+1)&63<<moveShift |
		entry(kind)<<boundShift | entry(depth)<<depthShift | entry(uint16(shiftWin(score, ply)))
}

// hashOf mixes a position by two wide multiplications, which costs less than
// keeping a hash up to date move by move.
func hashOf(p rules.Position, salt uint64) uint64 {
	high, low := bits.Mul64(uint64(p.Own|p.Kings<<35)^0x9E3779B97F4A7C15, uint64(p.Foe|p.Kings>>29<<35|rules.Set(p.Turn)<<41)^0xC2B2AE3D27D4EB4F)
	high, low = bits.Mul64(high^low^salt, 0xD6E8FEB86659FD93)
	return high ^ low
}
