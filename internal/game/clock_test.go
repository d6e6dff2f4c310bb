package game

import (
	"slices"
	"testing"
	"time"
)

func TestClocksAreBoundedTaggedAndNamed(t *testing.T) {
	for clock, want := range map[Clock][2]string{
		{300, 3}:     {"300+3", "5+3 (5 min each, plus 3 s a move)"},
		{90, 0}:      {"90", "90 s each, plus 0 s a move"},
		{Day, 0}:     {"1/86400", "1 day a move"},
		{7 * Day, 0}: {"1/604800", "7 days a move"},
	} {
		if got := [2]string{clock.Tag(), clock.Name().String()}; got != want || clock.Check() != nil {
			t.Errorf("%v gives %q, %v", clock, got, clock.Check())
		}
	}
	for _, clock := range []Clock{{0, 3}, {-1, 0}, {60, -1}, {MaxSeconds + 1, 0}, {60, MaxIncrement + 1}, {Day, 1}, {Day + 1, 0}, {8 * Day, 0}} {
		if clock.Check() == nil {
			t.Errorf("%v is allowed", clock)
		}
	}
}

func TestFirstMovesAreFreeAndDaysDoNotAddUp(t *testing.T) {
	for clock, want := range map[Clock]Times{
		{60, 2}:  {60_000, 60_000, 57_000, 57_000, 54_000},
		{Day, 0}: {86_400_000, 86_400_000, 86_395_000, 86_395_000, 86_395_000},
	} {
		var times Times
		for range want {
			times = clock.Punch(times, 5*time.Second)
		}
		if !slices.Equal(times, want) {
			t.Errorf("%v gives %v", clock, times)
		}
	}
}
