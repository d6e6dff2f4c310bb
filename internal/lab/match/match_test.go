package match

import (
	"context"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"checkers/internal/engine"
	"checkers/internal/protocol"
	"checkers/internal/rules"
)

// TestMain lets the test binary stand in for another build.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "as-engine" {
		os.Exit(m.Run())
	}
	err := protocol.Serve(context.Background(), os.Stdin, os.Stdout, rules.English, protocol.PlayerFunc(func(ctx context.Context, r protocol.Request) (rules.Move, error) {
		r.Info("thinking")
		return engine.Choose(ctx, engine.Easy, r.Game, 1)
	}))
	if err != nil {
		os.Exit(1)
	}
}

func play(t *testing.T, a, b string, pairs int) (Score, error) {
	return Play(t.Context(), a, b, time.Millisecond, nil, Options{Pairs: pairs, Workers: 2})
}

func TestEqualPlayersShareEveryPair(t *testing.T) {
	score, err := play(t, "master,nodes=100", "master,nodes=100", 6)
	if share, margin := score.Share(); err != nil || share != 0.5 || margin != 0 || score.Wins+score.Draws+score.Losses != 12 {
		t.Errorf("got %v, %v", score, err)
	}
}

func TestMasterBeatsALevelAndAProgram(t *testing.T) {
	for _, opponent := range []string{"medium", os.Args[0] + " as-engine"} {
		score, err := play(t, "master,nodes=2000", opponent, 4)
		if share, _ := score.Share(); err != nil || share < 0.75 {
			t.Errorf("against %s: got %v, %v", opponent, score, err)
		}
	}
}

func TestBadPlayersAreNamed(t *testing.T) {
	for player, cause := range map[string]string{
		" ":                             "empty",
		"grandmaster":                   "not a level",
		"easy,nodes=5":                  "no settings",
		"master,nodes=0":                "positive",
		"master,book=on":                "nodes, weights and no-book",
		"master,weights=match.go":       "not a weights file",
		os.Args[0] + " -test.list=none": os.Args[0],
	} {
		if _, err := play(t, "easy", player, 1); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want it to say %q", player, err, cause)
		}
	}
}

func TestScoreCountsPairsAsTrials(t *testing.T) {
	var score Score
	for range 50 {
		score.add([2]int{2, 2})
		score.add([2]int{2, 0})
	}
	if share, margin := score.Share(); share != 0.75 || math.Abs(margin-0.049) > 1e-9 {
		t.Errorf("got %f ±%f", share, margin)
	}
	if got, want := score.String(), "score 75.0% ±4.9  wins 150 draws 0 losses 50  Elo +191 ±46"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
