package tournament

import "slices"

// mustChange is the size of a claim to a side from which the other side would be the third in a row, or three too many.
const mustChange = 16

// An entrant is what pairing needs to know of a player who is still in.
type entrant struct {
	number       int
	points       Points
	met          map[int]int // how often, by the opponent's number
	byes, missed int
	// claim is positive for a player who is due to move first, negative for one who is due to move second, and larger the more so.
	claim int
}

// entrants returns the players to be paired, in order of their numbers.
func (t *Tournament) entrants() (field []entrant) {
	for _, row := range t.Standings() {
		if row.Out {
			continue
		}
		e := entrant{number: row.Number, points: row.Points, met: map[int]int{}}
		var firsts []bool
		for _, m := range row.Rounds {
			switch {
			case m.Idle:
				e.byes++
			case m.Opponent == 0:
				e.missed++
			default:
				e.met[m.Opponent]++
				firsts = append(firsts, m.First)
			}
		}
		if !t.Ballot { // whose players have both sides in every round
			e.claim = claimAfter(firsts)
		}
		field = append(field, e)
	}
	slices.SortFunc(field, func(a, b entrant) int { return a.number - b.number })
	return field
}

// claimAfter weighs the balance of a player's sides above the side that they had last.
func claimAfter(firsts []bool) int {
	var balance, last, before int
	for _, first := range firsts {
		if before, last = last, -1; first {
			last = 1
		}
		balance += last
	}
	claim := -4*balance - last
	switch {
	case balance >= 2:
		claim -= 2 * mustChange
	case balance <= -2:
		claim += 2 * mustChange
	case last == before:
		claim -= 2 * mustChange * last
	}
	return claim
}

// clash reports whether both players must have the same side.
func clash(a, b entrant) bool {
	return min(a.claim, b.claim) >= mustChange || max(a.claim, b.claim) <= -mustChange
}

// seat gives the first move to the better claim. Equal claims take turns from board to board.
func seat(a, b entrant, board int) Pair {
	if a.claim < b.claim || a.claim == b.claim && board%2 == 1 {
		a, b = b, a
	}
	return Pair{First: a.number, Second: b.number}
}

// strangers joins the players who have not met, by their places in field.
func strangers(field []entrant) graph {
	g := make(graph, len(field))
	for i, a := range field {
		for j, b := range field[:i] {
			if a.met[b.number] == 0 {
				g.join(i, j)
			}
		}
	}
	return g
}
