package play

import (
	"testing"
	"time"

	"checkers/internal/game"
	"checkers/internal/match"
)

func TestMastersTimeIsTheGamesOrAShareOfItsClock(t *testing.T) {
	timed := game.Clock{Seconds: 180}
	for _, c := range []struct {
		think int
		clock game.Clock
		left  int
		want  time.Duration
	}{
		{0, game.Clock{}, 0, masterTime}, {10, game.Clock{}, 0, 10 * time.Second}, {0, timed, 180_000, masterTime},
		{10, timed, 100_000, 5 * time.Second}, {10, timed, 40, 2 * time.Millisecond}, {10, timed, -5, 0}, {3, timed, 1 << 60, 3 * time.Second},
	} {
		m, err := match.Record{Vs: "master", Side: "dark", Think: c.think, Clock: c.clock}.Replay()
		if err != nil {
			t.Fatal(err)
		}
		if got := thinkingTime(m, map[string]int{"dark": 1, "light": c.left}); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	if _, err := (match.Record{Vs: "master", Side: "dark", Think: match.MaxThink + 1}).Replay(); err == nil {
		t.Error("Master may think for too long")
	}
}

func TestOnlyThePlayersClockCanRunOutAgainstTheComputer(t *testing.T) {
	for side, may := range map[string]bool{"dark": true, "light": false} {
		m, _ := match.Record{Vs: "easy", Side: side, Clock: game.Clock{Seconds: 180}, Moves: []string{"11-15", "23-19"}}.Replay()
		if err := m.Act("time-out", 0, nil); (err == nil) != may {
			t.Errorf("with the player as %s: %v", side, err)
		}
	}
}
