package coach

import (
	"cmp"
	"fmt"
	"slices"

	"checkers/internal/game"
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
		if m.lines.fault(past).text != "" {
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
	Ply  int    `json:"ply"` // of its first position
	Text string `json:"text"`

	standing standing // Dark's
}

func spellsOf(chances []int) (spells []Spell) {
	for ply, chance := range chances {
		if now := standingOf(float64(chance) / 100); ply == 0 || now != spells[len(spells)-1].standing {
			spells = append(spells, Spell{ply, sentence(now.tell(rules.Dark, "is")), now})
		}
	}
	return spells
}

// storyOf tells the spells, leaving out any that ended within the move that began it.
func storyOf(g *game.Game, spells []Spell) string {
	story := []string{sentence("at the start " + spells[0].standing.tell(rules.Dark, "was"))}
	told := spells[0].standing
	for i, spell := range spells {
		brief := i+1 < len(spells) && spells[i+1].Ply == spell.Ply+1
		if spell.standing != told && !brief {
			told = spell.standing
			story = append(story, fmt.Sprintf("From move %d %s.", g.MoveNumber(spell.Ply-1), told.tell(rules.Dark, "was")))
		}
	}
	if len(story) == 1 {
		return sentence("from start to finish " + told.tell(rules.Dark, "was"))
	}
	return joined(story...)
}
