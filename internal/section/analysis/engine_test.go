package analysis

import (
	"fmt"
	"strings"
	"testing"

	"checkers/internal/app/apptest"
	"checkers/internal/endgame"
	"checkers/internal/engine/master"
)

func TestEngineGivesSolvedEndingsExactly(t *testing.T) {
	// The tables start cold, so the first ending must wait for them.
	section := New(master.NewPool(1, endgame.NewLazy(t.Context(), "", 3)))
	for _, c := range []struct {
		fen, verdict string
		share        int
	}{
		{"W:WK29,K30:BK1", "Light wins in 17 moves", 0}, // 33 plies
		{"B:W29:B21,22", "Dark wins in 1 move", 100},
		{"W:W29:B22,25", "Dark has won", 100},
		{"B:WK32:BK1", "A draw with best play", 50},
	} {
		replies := apptest.Ask(t.Context(), section, map[string]any{"type": "analysis-engine", "fen": c.fen})
		last := replies[len(replies)-1]
		for _, want := range []string{">" + c.verdict + "<", ">solved<", fmt.Sprintf(`width="%d%%"`, c.share)} {
			if last.More || !strings.Contains(last.HTML, want) {
				t.Errorf("%s ended with %s (more: %v), want %s", c.fen, last.HTML, last.More, want)
			}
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
		master.Win - 700:   "Dark wins with best play",
	} {
		if got := engineVerdict(score, master.Result{}).String(); got != want {
			t.Errorf("a score of %d is %q, want %q", score, got, want)
		}
	}
}
