package coach_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"checkers/internal/coach"
	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/web/tell"
)

var mistakes = flag.Int("mistakes", 40, "mistakes to explain, with some hints from their games; 200 is the full size")

// lowerGame plays one of the pairings of Starter to Medium, for up to 120 plies.
func lowerGame(t *testing.T, seed int) *game.Game {
	g, lower := game.New(rules.Start()), engine.Levels[:engine.Medium+1]
	players := [...]engine.Level{lower[seed%len(lower)], lower[(seed+seed/len(lower))%len(lower)]}
	for !g.Outcome().Over() && g.Plies() < 120 {
		g.Play(must[rules.Move](t)(engine.Choose(t.Context(), players[g.Position().Turn], g, uint64(seed))))
	}
	return g
}

// reasonFor names the strongest reason that a mark has: its class, and its kind.
func reasonFor(m coach.Mark) (class, kind string) {
	switch why := m.Why; {
	case why.Missed:
		return "proved", "missed " + string(why.Tactic.Kind)
	case why.Tactic.Kind != "":
		return "proved", string(why.Tactic.Kind)
	case why.Exact:
		return "proved", "ending"
	case why.Sign.Kind != "":
		return "board", string(why.Sign.Kind)
	case why.Sequel.Kind != "":
		return "later", "later " + string(why.Sequel.Kind)
	case m.Better.Sequel.Kind != "":
		return "later", "forgone " + string(m.Better.Sequel.Kind)
	}
	return "none", "none"
}

func hintClass(h coach.Hint) string {
	switch {
	case h.Reason.Kind != "" && h.Reason.Kind != coach.FarBest:
		return "proved"
	case h.Cost.Kind != "":
		return "cost"
	case h.Pitfall.Move != 0:
		return "pitfall"
	case h.Sign.Kind != "":
		return "board"
	}
	return "sound"
}

func TestNineMistakesInTenHaveAReason(t *testing.T) {
	a, c, _ := auditOf(t)
	classes, kinds, hints, found := map[string]int{}, map[string]int{}, map[string]int{}, 0
	for seed := 0; found < *mistakes; seed++ {
		g := lowerGame(t, seed)
		review := must[coach.Review](t)(c.Review(t.Context(), g, rules.Sides[:], unheard))
		a.review(g, review)
		for _, m := range review.Marks {
			if class, kind := reasonFor(m); m.Grade == coach.Mistake && found < *mistakes {
				found, classes[class], kinds[kind] = found+1, classes[class]+1, kinds[kind]+1
			}
		}
		if winner, won := g.Outcome().Result.Winner(); won && review.Turn.Kind == "" && g.At(review.Moments[0]).Turn != winner {
			t.Errorf("%v turns at a move of the winner's", g.Written())
		}
		t.Logf("after game %d: %v", seed+1, classes)
		for ply := seed % hintGap; ply < g.Plies(); ply += hintGap {
			if g.At(ply).MoveCount() > 1 {
				hint := must[coach.Hint](t)(c.Hint(t.Context(), g.Until(ply)))
				a.hint(g.Until(ply), hint)
				hints[hintClass(hint)]++
			}
		}
	}
	t.Logf("mistakes: %v\nby kind: %v\nhints: %v\nchecked: %v", classes, kinds, hints, a.claims)
	if 10*classes["none"] > found {
		t.Error("too many have no reason")
	}
}

// hintGap is odd, so that both sides get hints.
const hintGap = 25

func unheard(coach.Review) error { return nil }

func TestWitnessRejectsWhatIsNotSo(t *testing.T) {
	g := gameOf(t, "", "11-15 24-20")
	for _, s := range []coach.Sign{
		{Kind: coach.OpensBackRow, Piece: coach.Piece{Square: 11}}, {Kind: coach.Stranded, Piece: coach.Piece{Square: 15}},
		{Kind: coach.Cramped, Was: 7, Now: 1}, {Kind: coach.OnlySafe}, {Kind: coach.MakesKing},
	} {
		if shows(g.At(0), g.Moves()[0], s) {
			t.Errorf("11-15 shows %+v", s)
		}
	}
	for _, kind := range []coach.SequelKind{coach.LaterWin, coach.LaterGain, coach.LaterSqueeze, coach.LaterKing} {
		if ends(g, rules.Light, coach.Sequel{Kind: kind, Moves: 1, Pieces: 1}) {
			t.Errorf("the opening ends in a %s", kind)
		}
	}
}

// Each game is given up as soon as one side stands worse with no mark against it.
func TestSlowLossShowsWhereItTurned(t *testing.T) {
	a, c, s := auditOf(t)
	drifts := 0
	for seed := range 12 {
		g := levelsGame(t, s, seed)
		whole := must[coach.Review](t)(c.Review(t.Context(), g, nil, unheard))
		spells := whole.Spells(g)
		if len(spells) < 2 {
			continue
		}
		g, loser := g.Until(spells[1].Ply), rules.Dark
		if spells[1].Standing > 0 {
			loser = rules.Light
		}
		resigned := c
		resigned.Outcome = game.Resignation(loser)
		review := must[coach.Review](t)(resigned.Review(t.Context(), g, []rules.Side{loser}, unheard))
		a.review(g, review)
		if review.Turn.Loser == loser.Word() {
			continue
		}
		if len(review.Moments) == 0 || g.At(review.Moments[0]-1).Turn != loser || review.Practice == coach.Sharpness {
			t.Fatalf("%v: got %+v, want it to turn at a move of %v's", g.Written(), review, loser)
		}
		if slices.ContainsFunc(review.Marks, func(m coach.Mark) bool { return m.Grade == coach.Drift && m.Ply == review.Moments[0] }) {
			drifts++
		}
	}
	if drifts == 0 {
		t.Error("every game had a slip to blame")
	}
}

func TestLossWithNoMoveToBlameSaysSo(t *testing.T) {
	for _, loss := range []struct{ fen, moves, want string }{
		{"", "11-15 23-19", "Dark resigned here, but was not behind."},
		{"B:WK31,K32:BK1", "1-5 32-27", "Dark was behind from the first position"},
	} {
		g, c := gameOf(t, loss.fen, loss.moves), testCoach(t, quick)
		c.Outcome = game.Resignation(rules.Dark)
		told := tell.Review(t.Context(), g, must[coach.Review](t)(c.Review(t.Context(), g, nil, unheard)))
		if told.Turn == nil || !strings.HasPrefix(told.Turn.Text, loss.want) || !told.Facts.Fits(g) {
			t.Errorf("%s: got %+v, want %q", loss.moves, told.Turn, loss.want)
		}
	}
}

func TestPracticeIsWhatCostTheLearnerMost(t *testing.T) {
	for _, lesson := range []struct {
		fen, moves, want string
		learner          rules.Side
	}{
		{shotFEN, shotGame, "/learn#two-for-one", rules.Dark},
		{shotFEN, "14-17 24-19", "/learn#two-for-one", rules.Light},
		{"B:W22,30,31,32:B1,2,3,14", "14-18", "/learn#safe-step", rules.Dark},
		{"B:WK14:BK6", "6-2", "/learn#opposition", rules.Dark},
		{"B:WK14:BK6,K32", "6-10", "/learn#two-kings", rules.Dark},
	} {
		g := gameOf(t, lesson.fen, lesson.moves)
		review := must[coach.Review](t)(testCoach(t, quick).Review(t.Context(), g, []rules.Side{lesson.learner}, unheard))
		if got := tell.Review(t.Context(), g, review).Practice; got.Href != lesson.want || got.Topic == coach.Sharpness {
			t.Errorf("%s in %s: got %+v, want %s", lesson.moves, lesson.fen, got, lesson.want)
		}
	}
}
