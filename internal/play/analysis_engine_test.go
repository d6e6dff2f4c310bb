package play

import (
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/view"
)

func TestEngineGivesSolvedEndingsExactly(t *testing.T) {
	// The tables start cold, so the first ending must wait for them.
	service := NewService(master.NewPool(1, endgame.NewLazy(t.Context(), "", 3)), nil)
	for _, c := range []struct {
		fen, verdict string
		share        int
	}{
		{"W:WK29,K30:BK1", "Light wins in 17 moves", 0}, // 33 plies
		{"B:W29:B21,22", "Dark wins in 1 move", 100},
		{"W:W29:B22,25", "Dark has won", 100},
		{"B:WK32:BK1", "A draw with best play", 50},
	} {
		var last Reply
		caller := Caller{Send: func(reply Reply) error { last = reply; return nil }}
		if err := service.runAnalysis(t.Context(), caller, analysisLine{FEN: c.fen}); err != nil {
			t.Fatal(err)
		}
		line := last.Views[0].(view.EngineLine)
		if last.More || line.Verdict != c.verdict || line.Basis != "solved" || line.DarkShare != c.share {
			t.Errorf("%s ended with %+v (more: %v), want %q", c.fen, line, last.More, c.verdict)
		}
	}
}

func TestEngineClaimsNoMoreThanItKnows(t *testing.T) {
	for score, want := range map[int]string{
		0:                  "About level",
		450:                "Dark leads by 1.5 men",
		-60:                "Light leads by 0.2 men",
		master.Win - 23:    "Dark wins within 12 moves",
		-(master.Win - 24): "Light wins within 12 moves",
	} {
		if got := engineVerdict(score, false); got != want {
			t.Errorf("a score of %d is %q, want %q", score, got, want)
		}
	}
}
