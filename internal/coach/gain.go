package coach

import (
	"cmp"
	"slices"

	"checkers/internal/engine/master"
	"checkers/internal/rules"
)

const (
	// horizon is the most plies that a beginner is asked to follow.
	horizon = 14
	// farHorizon is for a loss that nothing nearer explains.
	farHorizon = 18
	// crownHorizon is the same for a run to the king row.
	crownHorizon = 12
	// lasting is the plies for which a gain must stand, as far as the line goes.
	lasting = 6
	// clearChance is the least that being pieces ahead should be worth.
	clearChance = 0.8
)

// A haul counts captured pieces.
type haul struct{ men, kings int }

func (h haul) count() int { return h.men + h.kings }

func (h *haul) add(p rules.Position, m rules.Move) {
	h.men += (m.Taken() &^ p.Kings).Count()
	h.kings += (m.Taken() & p.Kings).Count()
}

// A tally is what the first plies of a line have done for one side.
type tally struct {
	plies      int
	turns      int // the side's own moves among them
	took, gave haul
	crowned    int  // the turn on which it first made a king, or 0
	firstJump  int  // counted in plies from 1, or 0
	gaveFirst  bool // the first jump was the other side's
	end        rules.Position
	victim     string // the piece won, if gain finds just one
}

func (t tally) net() int { return t.took.count() - t.gave.count() }

// tallies returns side's tally at each point of l where no jump is due.
func (l line) tallies(side rules.Side) (quiet []tally) {
	t := tally{end: l.from}
	for _, m := range l.moves {
		p := t.end
		t.plies, t.end = t.plies+1, p.Play(m)
		if m.IsJump() && t.firstJump == 0 {
			t.firstJump, t.gaveFirst = t.plies, p.Turn != side
		}
		if p.Turn == side {
			t.turns++
			t.took.add(p, m)
			if t.crowned == 0 && p.Crowns(m) {
				t.crowned = t.turns
			}
		} else {
			t.gave.add(p, m)
		}
		if t.end.Jumpers() == 0 {
			quiet = append(quiet, t)
		}
	}
	return quiet
}

// win finds a forced end of the game in side's favour.
func (l line) win(side rules.Side) (tally, bool) {
	all := l.tallies(side)
	if plies, solved := master.Solved(l.score); !solved || plies != len(l.moves) || plies > horizon || len(all) == 0 {
		return tally{}, false
	}
	last := all[len(all)-1]
	return last, last.end.Turn != side && last.end.Movers() == 0
}

// gain finds the first point at which side has won pieces and keeps them.
func (l line) gain(side rules.Side) (tally, bool) { return l.gainWithin(side, horizon) }

func (l line) gainWithin(side rules.Side, plies int) (tally, bool) {
	all := l.tallies(side)
	for i, t := range all {
		if t.plies <= plies && t.net() > 0 && !givenBack(t, all[i+1:]) {
			if t.took.count() == 1 {
				t.victim = l.victim(t, side)
			}
			// Pieces that leave a side ahead on the board but not in the score were bait.
			return t, lead(t.end, side) <= 0 || l.chance(side) >= clearChance
		}
	}
	return tally{}, false
}

// givenBack reports whether t's gain shrinks soon, and for longer than a delayed recapture takes.
func givenBack(t tally, later []tally) bool {
	for i, dip := range later {
		if dip.plies <= t.plies+lasting && dip.net() < t.net() && !slices.ContainsFunc(later[i:], func(back tally) bool {
			return back.plies <= dip.plies+promptly && back.net() >= t.net()
		}) {
			return true
		}
	}
	return false
}

// crowning finds the point at which side has a new king, either for nothing or for
// one man that the score says was well spent.
func (l line) crowning(side rules.Side) (tally, bool) {
	for _, t := range l.tallies(side) {
		if t.crowned > 0 {
			worth := t.net() >= 0 || t.gave.count() == 1 && l.chance(side) >= clearChance
			return t, t.plies <= crownHorizon && worth && t.gave.kings == 0
		}
	}
	return tally{}, false
}

// keepsOut reports whether l gives side no new king for two moves past another line's crowning.
func (l line) keepsOut(side rules.Side, crowning tally) bool {
	for _, t := range l.tallies(side) {
		if t.plies >= crowning.plies+4 {
			return t.crowned == 0
		}
	}
	return false
}

// victim names the one piece that t's side takes, as it stands after l's first move.
func (l line) victim(t tally, side rules.Side) string {
	start := l.from.Play(l.moves[0])
	origin := map[rules.Square]rules.Square{}
	p := start
	for _, m := range l.moves[1:t.plies] {
		if p.Turn == side && m.IsJump() {
			s := m.Taken().First()
			return pieceOn(start, cmp.Or(origin[s], s))
		}
		if p.Turn != side {
			origin[m.To()] = cmp.Or(origin[m.From()], m.From())
		}
		p = p.Play(m)
	}
	return pieceOn(l.from, l.moves[0].Taken().First())
}

// netGain returns the pieces that side wins in l, or the negative of those that it loses.
func (l line) netGain(side rules.Side) int {
	if t, ok := l.gain(side); ok {
		return t.net()
	}
	if t, ok := l.gain(side.Other()); ok {
		return -t.net()
	}
	return 0
}

// opening returns l's first plies, and any jumps that are then due.
func (l line) opening(plies int) []rules.Move {
	for _, t := range l.tallies(l.from.Turn) {
		if t.plies >= plies {
			return l.moves[:t.plies]
		}
	}
	return l.moves
}

func lead(p rules.Position, side rules.Side) int {
	return p.Pieces(side).Count() - p.Pieces(side.Other()).Count()
}

// bestJumps plays out the jumps that are due, and returns the pieces that the mover wins by them.
func bestJumps(p rules.Position) (best []rules.Move, net int) {
	if p.Jumpers() == 0 {
		return nil, 0
	}
	for _, m := range p.Moves(nil) {
		rest, lost := bestJumps(p.Play(m))
		if won := m.Taken().Count() - lost; best == nil || won > net {
			best, net = append([]rules.Move{m}, rest...), won
		}
	}
	return best, net
}

// withLastJumps finishes a line that stops in the middle of an exchange.
func withLastJumps(p rules.Position, moves []rules.Move) []rules.Move {
	for _, m := range moves {
		p = p.Play(m)
	}
	jumps, _ := bestJumps(p)
	return slices.Concat(moves, jumps)
}

// threatened returns the piece that the mover would lose first, and for nothing in return, by passing.
func threatened(p rules.Position) (rules.Square, bool) {
	jumps, net := bestJumps(rules.Position{Own: p.Foe, Foe: p.Own, Kings: p.Kings, Turn: p.Turn.Other()})
	if net <= 0 {
		return 0, false
	}
	path := jumps[0].Path()
	return rules.Between(path[0], path[1]), true
}
