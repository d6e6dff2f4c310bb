package coach_test

import (
	"testing"

	"checkers/internal/coach"
	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
)

func playedOut(t testing.TB, dark, light engine.Level, seed uint64) *game.Game {
	g := game.New(rules.Start())
	for !g.Outcome().Over() {
		move, err := engine.Choose(t.Context(), [...]engine.Level{dark, light}[g.Position().Turn], g, seed)
		if err != nil {
			t.Fatal(err)
		}
		g.Play(move)
	}
	return g
}

func TestAccuracyRepeatsAndRisesWithTheLevel(t *testing.T) {
	before := 0
	for _, level := range []engine.Level{engine.Starter, engine.Medium, engine.Champion} {
		sum, games := 0, 0
		for seed := range uint64(4) {
			g := playedOut(t, level, level, seed)
			percent, ok := coach.Accuracy(t.Context(), g, rules.Dark)
			if again, _ := coach.Accuracy(t.Context(), g, rules.Dark); again != percent || percent > 100 {
				t.Errorf("%v got %d and then %d", level, percent, again)
			}
			if ok {
				sum, games = sum+percent, games+1
			}
		}
		if t.Log(level, sum/games); sum/games <= before {
			t.Errorf("%v averages %d, after %d", level, sum/games, before)
		}
		before = sum / games
	}
}

func TestAccuracyNeedsSomethingToJudge(t *testing.T) {
	if percent, ok := coach.Accuracy(t.Context(), playedOut(t, engine.Easy, engine.Easy, 1).Until(2), rules.Dark); ok {
		t.Errorf("one move scored %d", percent)
	}
}

func BenchmarkAccuracy(b *testing.B) {
	g := playedOut(b, engine.Medium, engine.Medium, 1)
	for b.Loop() {
		coach.Accuracy(b.Context(), g, rules.Dark)
	}
}
