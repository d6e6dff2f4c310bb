package tournament

import (
	"cmp"
	"slices"
)

// What is wrong with a pair, from the worst down. Each outweighs any amount of those after it.
const (
	repeatCost      = 1 << 56
	oftenRepeatCost = 1 << 44 // for each earlier meeting
	clashCost       = 1 << 36
	gapCost         = 1 << 8 // times the square of the gap in points
	sideCost        = 1      // times the weaker claim, where both want the same side
)

// A swissRound is one round's field, leaders first. If that is odd, one more vertex stands for the bye.
type swissRound struct {
	field []entrant
	fresh graph // joins players who have not met, and the bye to those who have had the fewest
}

// pairSwiss pairs a round. In order of precedence, it gives no second bye before everybody has had
// one, repeats as few pairs as is possible, leaves a way to pair the next round without a repeat,
// gives nobody the same side three times running or three times too often, and keeps scores close.
// Players on the same points are taken in the order given.
func pairSwiss(field []entrant) (pairs []Pair) {
	slices.SortStableFunc(field, func(a, b entrant) int { return cmp.Compare(b.points, a.points) })
	r := swissRound{field, strangers(field)}
	if bye := len(field); bye%2 == 1 {
		r.fresh = append(r.fresh, 0)
		fewest := slices.MinFunc(field, func(a, b entrant) int { return a.byes - b.byes }).byes
		for i, e := range field {
			if e.byes == fewest {
				r.fresh.join(i, bye)
			}
		}
	}
	for a, b := range r.withFuture(r.match()) {
		if a < b && b < len(field) {
			pairs = append(pairs, seat(field[a], field[b], len(pairs)))
		}
	}
	return pairs
}

// match returns each vertex's mate. From the bye and then the leader down, each takes
// the best opponent whose loss leaves the others as well off as they could be.
func (r swissRound) match() []int {
	allowed := slices.Clone(r.fresh)
	for a := range r.field {
		for b := range a {
			if clash(r.field[a], r.field[b]) {
				allowed.part(a, b)
			}
		}
	}
	if !allowed.isPerfect() {
		allowed = r.fresh
	}
	mate, left := allowed.nobody(), allowed.all()
	possible := allowed.mostPairs(left)
	take := func(a int, candidates []int) {
		for _, b := range candidates {
			rest, wanted := left&^(1<<a|1<<b), possible
			if allowed.has(a, b) {
				wanted--
			}
			if a != b && mate[b] == unmatched && allowed.mostPairs(rest) >= wanted {
				mate[a], mate[b], left, possible = b, a, rest, wanted
				return
			}
		}
	}
	if bye := len(r.field); bye < len(allowed) {
		// The lowest player sits out, but not one who has only just arrived.
		candidates := r.sorted(func(b int) int64 { return int64(r.field[b].missed*MaxPlayers - b) })
		take(bye, slices.DeleteFunc(candidates, func(b int) bool { return !allowed.has(bye, b) }))
	}
	for a := range r.field {
		if mate[a] == unmatched {
			take(a, r.sorted(func(b int) int64 { return r.cost(a, b) }))
		}
	}
	for r.swap(mate) {
	}
	return mate
}

// sorted lists the players by a key, lowest first.
func (r swissRound) sorted(key func(int) int64) []int {
	players, keys := make([]int, len(r.field)), make([]int64, len(r.field))
	for i := range players {
		players[i], keys[i] = i, key(i)
	}
	slices.SortStableFunc(players, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	return players
}

func (r swissRound) cost(i, j int) (cost int64) {
	a, b := r.field[i], r.field[j]
	if !r.fresh.has(i, j) {
		cost = repeatCost + oftenRepeatCost*int64(a.met[b.number])
	}
	if clash(a, b) {
		cost += clashCost
	} else if a.claim*b.claim > 0 {
		cost += sideCost * int64(min(max(a.claim, -a.claim), max(b.claim, -b.claim)))
	}
	gap := int64(a.points - b.points)
	return cost + gapCost*gap*gap
}

// swap has two boards exchange opponents wherever that is better, and reports whether any did.
func (r swissRound) swap(mate []int) (swapped bool) {
	for a := range r.field {
		for c := range a {
			b, d := mate[a], mate[c]
			if b != c && max(b, d) < len(r.field) && r.cost(a, c)+r.cost(b, d) < r.cost(a, b)+r.cost(c, d) {
				mate[a], mate[c], mate[b], mate[d], swapped = c, a, d, b, true
			}
		}
	}
	return swapped
}

// withFuture returns mate, unless that would force a repeat in the next round and forbidding one of its pairs would not.
// Six players, for one, can otherwise be left after three rounds as two groups of three.
func (r swissRound) withFuture(mate []int) []int {
	future := r.after(mate)
	if !r.isFresh(mate) || future.isPerfect() || slices.Contains(future, 0) {
		return mate
	}
	best, lowest := mate, int64(repeatCost)
	for a, b := range mate {
		if a > b {
			continue
		}
		without := swissRound{r.field, slices.Clone(r.fresh)}
		without.fresh.part(a, b)
		if other := without.match(); r.isFresh(other) && r.after(other).isPerfect() && r.total(other) < lowest {
			best, lowest = other, r.total(other)
		}
	}
	return best
}

func (r swissRound) isFresh(mate []int) bool {
	for a, b := range mate {
		if !r.fresh.has(a, b) {
			return false
		}
	}
	return true
}

// after returns the pairs that would still be fresh once a round has been played.
func (r swissRound) after(mate []int) graph {
	rest := slices.Clone(r.fresh)
	for a, b := range mate {
		rest.part(a, b)
	}
	return rest
}

func (r swissRound) total(mate []int) (cost int64) {
	for a, b := range mate {
		if a < b && b < len(r.field) {
			cost += r.cost(a, b)
		}
	}
	return cost
}
