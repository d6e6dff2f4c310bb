package coach

import (
	"cmp"
	"slices"

	"checkers/internal/rules"
)

const maxMoments = 3

// moments picks the turning point, and then the mistakes with most to teach.
func (r *reviewer) moments(learners []rules.Side) []int {
	if len(r.marks) == 0 {
		return []int{}
	}
	worth := func(m Mark) float64 {
		worth := m.lines.cost()
		if slices.Contains(learners, m.lines.side()) {
			worth++
		}
		if m.Why.Deed.Kind != "" {
			worth += mistakeCost
		}
		return worth
	}
	ranked := slices.Clone(r.marks)
	slices.SortStableFunc(ranked, func(a, b Mark) int { return cmp.Compare(worth(b), worth(a)) })
	chosen := []Mark{r.turningPoint()}
	for _, m := range ranked {
		// The same chance missed on move after move is one lesson.
		told := slices.ContainsFunc(chosen, func(other Mark) bool {
			return other.Ply == m.Ply || other.Better.Line[0] == m.Better.Line[0]
		})
		if len(chosen) < maxMoments && m.Grade == Mistake && !told {
			chosen = append(chosen, m)
		}
	}
	plies := make([]int, len(chosen))
	for i, m := range chosen {
		plies[i] = m.Ply
	}
	slices.Sort(plies[1:])
	return plies
}

// turningPoint is the loser's costliest move from the last time that the game was
// not yet against them. Failing that, it is the costliest of the game.
func (r *reviewer) turningPoint() Mark {
	candidates := r.marks
	for _, loser := range []rules.Side{rules.Dark, rules.Light} {
		last := r.game.Plies()
		for last > 0 && standingOf(r.chance(last, loser)) < 0 {
			last--
		}
		fatal := slices.DeleteFunc(slices.Clone(r.marks), func(m Mark) bool { return m.Ply <= last || m.lines.side() != loser })
		if len(fatal) > 0 {
			candidates = fatal
		}
	}
	return slices.MaxFunc(candidates, func(a, b Mark) int { return cmp.Compare(a.lines.cost(), b.lines.cost()) })
}

// A Spell is a run of positions in which the same side stood better, or neither.
type Spell struct {
	Ply      int      // of its first position
	Standing Standing // Dark's
}

// Spells divides the game by who stood better.
func (r Review) Spells() (spells []Spell) {
	for ply, chance := range r.Chances {
		if now := standingOf(float64(chance) / 100); ply == 0 || now != spells[len(spells)-1].Standing {
			spells = append(spells, Spell{ply, now})
		}
	}
	return spells
}
