package ladder

import (
	"math"
	"strings"
	"testing"

	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/lab/match"
)

func TestLadderRatesEveryLevelFromItsScore(t *testing.T) {
	ladder, err := Play(t.Context(), 100, nil, match.Options{Pairs: 2, Openings: game.Ballots(), Workers: 2})
	if err != nil {
		t.Fatal(err)
	}
	for i, rung := range ladder[1:] {
		share, _ := rung.Score.Share()
		want := match.Elo(min(max(share, 0.125), 0.875))
		got := ladder.Rating(rung.Level) - ladder.Rating(ladder[i].Level)
		if rung.Below != ladder[i].Level.String() || math.Abs(float64(got)-want) > 10 {
			t.Errorf("%s is rated %+d above %s after %v", rung.Level, got, rung.Below, rung.Score)
		}
	}
	var table strings.Builder
	err = ladder.Print(&table)
	lines := strings.Split(strings.TrimSpace(table.String()), "\n")
	if err != nil || len(lines) != 1+len(engine.Levels) || !strings.Contains(lines[1], "random") || !strings.HasSuffix(lines[1+engine.Easy], " 1000") {
		t.Errorf("got %v and\n%s", err, &table)
	}
}
