package puzzles

import (
	"testing"

	"checkers/internal/engine/master"
	"checkers/internal/rules"
)

func TestPlayingOutFindsOnlyTheMoversLoss(t *testing.T) {
	for fen, want := range map[string]bool{
		"B:WK14,K15,K19,K20:BK1": true,
		"W:WK14,K15,K19,K20:BK1": false,
		"B:WK32:BK1":             false,
	} {
		p, err := rules.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		if got := (judge{master.NewSearcher(nil), 2000, narrow}).losesInPlay(t.Context(), p); got != want {
			t.Errorf("%s: lost is %v, want %v", fen, got, want)
		}
	}
}
