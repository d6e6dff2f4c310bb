package coach_test

import (
	"strings"
	"testing"

	"checkers/internal/coach"
	"checkers/internal/engine/master"
	"checkers/internal/game"
)

// BenchmarkReview reviews 60 plies of Easy against Medium with the usual effort.
func BenchmarkReview(b *testing.B) {
	g, err := game.Replay("", strings.Fields(blunders+" 2-6 26-23 1-5 24-20 6-9 20x11 9x18x27 32x23 5-9 23-19 3-8 11-7 "+
		"8-11 7-2 9-14 2-6 14-18 4-8 18-22 8x15 22-26 15-18 26-30 18-22"))
	if err != nil || g.Plies() != 60 {
		b.Fatalf("the game is not 60 legal plies: %v", err)
	}
	for b.Loop() {
		c := coach.Coach{Lend: coach.Alone(master.NewSearcher(nil)), Effort: coach.Usual}
		if _, err := c.Review(b.Context(), g, nil, func(coach.Review) error { return nil }); err != nil {
			b.Fatal(err)
		}
	}
}
