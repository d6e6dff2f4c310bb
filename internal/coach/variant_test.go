package coach_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"checkers/internal/coach"
	"checkers/internal/engine"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/web/tell"
)

// leadWithin tries every move of both sides, and reports whether side comes to lead by so many
// pieces within its turns, at a point where the other side has no jump. A won game counts.
func leadWithin(v *rules.Variant, p rules.Position, side rules.Side, lead, turns int) bool {
	moves, own := v.Moves(p, nil), p.Turn == side
	holds := func(m rules.Move) bool {
		if own {
			return leadWithin(v, p.Play(m), side, lead, turns-1)
		}
		return leadWithin(v, p.Play(m), side, lead, turns)
	}
	switch ahead := p.Pieces(side).Count()-p.Pieces(side.Other()).Count() >= lead; {
	case len(moves) == 0:
		return !own
	case ahead && (v.Jumpers(p) == 0 || own && !v.MustJump(p)):
		return true
	case own:
		return turns > 0 && slices.ContainsFunc(moves, holds)
	}
	return !slices.ContainsFunc(moves, func(m rules.Move) bool { return !holds(m) })
}

func TestTheCoachSaysWhatIsTrueUnderEachRuleSet(t *testing.T) {
	for _, v := range rules.Variants[1:] {
		t.Run(v.Name, func(t *testing.T) {
			t.Parallel()
			c := coach.Coach{Lend: coach.Alone(master.NewSearcher(nil)), Effort: coach.Effort{Shallow: 500, Deep: 2000, Hint: 2000}}
			g, random, gains := game.NewUnder(v, v.Start()), rand.New(rand.NewPCG(1, 2)), 0
			for !g.Outcome().Over() && g.Plies() < 50 {
				hint, err := c.Hint(t.Context(), g)
				if err != nil {
					t.Fatal(err)
				}
				p, reason := g.Position(), hint.Reason
				after, holds := p.Play(hint.Move), true
				if net := reason.Took.Count() - reason.Gave.Count(); net > 0 && reason.Turns > 0 && reason.Turns <= 3 {
					gains++
					holds = holds && leadWithin(v, after, p.Turn, p.Own.Count()-p.Foe.Count()+net, reason.Turns-1)
				}
				if said := tell.HintAdvice(hint, p.Turn).String(); !holds || !strings.Contains(said, v.Squares.Name(hint.Move.From())+" to ") {
					t.Errorf("%s: %s", g.FEN(), said)
				}
				m, err := engine.Choose(t.Context(), engine.Starter, g, random.Uint64())
				if err != nil {
					t.Fatal(err)
				}
				g.Play(m)
			}
			review, err := c.Review(t.Context(), g, nil, func(coach.Review) error { return nil })
			if err != nil || !review.Fits(g) || len(review.Marks) == 0 || gains == 0 || tell.Review(t.Context(), g, review).Practice != nil {
				t.Errorf("%d gains were checked; the review is %+v, %v", gains, review, err)
			}
		})
	}
}
