package selfplay

import (
	"slices"
	"strings"
	"testing"

	"checkers/internal/engine/master"
	"checkers/internal/game"
)

func TestSeedPicksAFinishedGame(t *testing.T) {
	s, seen := master.NewSearcher(nil), map[string]bool{}
	for seed := range uint64(6) {
		o := Options{Seed: seed, Nodes: 300, Stray: 0.05}
		g := Game(t.Context(), s, o)
		if !g.Outcome().Over() && !g.CanClaimDraw() {
			t.Errorf("seed %d: the game is unfinished", seed)
		}
		if again := Game(t.Context(), master.NewSearcher(nil), o); !slices.Equal(again.Moves(), g.Moves()) {
			t.Errorf("seed %d: the game did not repeat", seed)
		}
		seen[strings.Join(g.Written(), " ")] = true
	}
	if len(seen) != 6 {
		t.Errorf("six seeds gave %d games", len(seen))
	}
}

func TestWatcherEndsTheGame(t *testing.T) {
	g := Game(t.Context(), master.NewSearcher(nil), Options{Nodes: 100, Watch: func(g *game.Game, _ master.Result) bool { return g.Plies() < 20 }})
	if g.Plies() != 20 {
		t.Errorf("the game has %d plies", g.Plies())
	}
}
