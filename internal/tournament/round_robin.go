package tournament

import (
	"slices"
)

// pairRoundRobin follows the Berger table of those who began, for as long as nobody else has come.
// It then pairs as many more as have yet to meet, first those with the most games still to play.
func (t *Tournament) pairRoundRobin(field []entrant) (pairs []Pair) {
	var began []int
	for _, e := range field {
		began = append(began, e.number)
	}
	if len(t.Rounds) > 0 {
		began = t.Rounds[0].field()
	}
	toPlay := map[int]int{}
	for _, a := range field {
		for _, b := range field {
			if a.met[b.number] == 0 {
				toPlay[a.number]++
			}
		}
	}
	slices.SortStableFunc(field, func(a, b entrant) int { return toPlay[b.number] - toPlay[a.number] })
	place := func(number int) int {
		return slices.IndexFunc(field, func(e entrant) bool { return e.number == number })
	}

	unmet := strangers(field)
	mate, left := unmet.nobody(), unmet.all()
	if !slices.ContainsFunc(field, func(e entrant) bool { return e.missed > 0 || !slices.Contains(began, e.number) }) {
		for _, pair := range bergerRound(began, len(t.Rounds)) {
			if a, b := place(pair.First), place(pair.Second); a >= 0 && b >= 0 && unmet.has(a, b) {
				pairs, left = append(pairs, pair), left&^(1<<a|1<<b)
			}
		}
	}
	unmet.extend(mate, left)
	for a, b := range mate {
		if a < b {
			pairs = append(pairs, seat(field[a], field[b], len(pairs)))
		}
	}
	return pairs
}

// bergerRound returns a round of the usual table, counted from 0. Two players meet when their places add up
// to the round, and whoever would meet themselves plays the last of an even field, or sits out.
func bergerRound(players []int, round int) (pairs []Pair) {
	circle := len(players) - 1 + len(players)%2
	for a := range circle {
		b := (round%circle - a + circle) % circle
		first := (a+b)%2 == 1
		if a == b {
			b, first = circle, a <= circle/2
		}
		switch {
		case a > b || b == len(players):
		case first:
			pairs = append(pairs, Pair{First: players[a], Second: players[b]})
		default:
			pairs = append(pairs, Pair{First: players[b], Second: players[a]})
		}
	}
	return pairs
}
