//go:build !race

package master

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/fair"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// TestLargeTables has all of four pieces and the kings' endings of five in files,
// beside small tables of three.
func TestSlowLargeTables(t *testing.T) {
	job := large.Job{Dir: t.TempDir(), Materials: slices.DeleteFunc(large.UpTo(5), func(m large.Material) bool {
		return m.Pieces() == 5 && m.Own.Men+m.Foe.Men > 0
	})}
	if err := job.Solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	s := NewSearcher(smallTables())
	s.Large = large.Open(job.Dir)
	defer s.Large.Close()
	t.Run("long wins are won within the draw count", func(t *testing.T) { checkProvenWins(t, s) })
	t.Run("results and their lines are true", func(t *testing.T) { checkProvenResults(t, s) })
	t.Run("a win is lost once the count is spent", func(t *testing.T) {
		p, v := randomEnding(rand.New(rand.NewPCG(1, 2)), s.Large, func(v endgame.Value) bool { return v.Outcome == endgame.Win && v.Progress > 20 })
		g := wasteTime(p, endgame.Value{Progress: v.Progress - 4})
		spent, fresh := s.Search(t.Context(), g, Limits{Depth: 2}, nil), s.Search(t.Context(), g, Limits{Depth: 2, IgnoreDrawCount: true}, nil)
		if !spent.Proven || spent.Score != 0 || !fresh.Proven || fresh.Score <= 0 {
			t.Errorf("%s at count %d: got %+v, and %+v with no count", p, g.QuietPlies(), spent, fresh)
		}
	})
	t.Run("no piece is given away to hurry", func(t *testing.T) {
		g := replay(t, "B:WK1,K5:BK14,K15,K19", "")
		for !g.Outcome().Over() {
			g.Play(s.PlayWithin(t.Context(), g, Limits{Nodes: 20_000}, 1))
			if p := g.Position(); p.Jumpers() == 0 && p.Pieces(rules.Light) != 0 && p.Pieces(rules.Dark).Count() <= p.Pieces(rules.Light).Count() {
				t.Fatalf("the lead is gone after %v", g.Written())
			}
		}
	})
	t.Run("a search of more pieces sees into them", func(t *testing.T) {
		g := replay(t, "B:WK1,K5,K18:BK14,K15,K28", "") // either jump leaves three kings against two
		r := s.Search(t.Context(), g, Limits{Depth: 2}, nil)
		if _, timed := r.Solved(); r.Proven || timed || !Decided(r.Score) || r.Score < 0 {
			t.Errorf("got %+v", r)
		}
	})
	t.Run("a missing file leaves the search to decide", func(t *testing.T) {
		if err := os.Remove(filepath.Join(job.Dir, "0m2k-0m3k.bin")); err != nil {
			t.Fatal(err)
		}
		partial := NewSearcher(smallTables())
		partial.Large = large.Open(job.Dir)
		defer partial.Large.Close()
		for _, fen := range []string{"B:WK1,K5:BK14,K15,K19", "W:WK1,K5:BK14,K15,K19"} {
			g := replay(t, fen, "")
			r := partial.Search(t.Context(), g, Limits{Depth: 6}, nil)
			if checkLine(t, g, r); r.Proven || len(r.PV) < 4 {
				t.Errorf("%s: got %+v", fen, r)
			}
		}
	})
	t.Run("a pool lends them", func(t *testing.T) {
		pool := NewPool(2, nil)
		lazy := endgame.LazyFrom(func() (*large.Files, error) { return s.Large, nil })
		pool.SetLarge(lazy)
		if _, err := lazy.Wait(t.Context()); err != nil {
			t.Fatal(err)
		}
		v, ok := pool.Probe(replay(t, "B:WK1,K5:BK14,K15,K19", "").Position())
		var lent *large.Files
		err := pool.Do(t.Context(), &fair.Ticket{}, 0, func(searcher *Searcher, _ time.Duration) { lent = searcher.Large })
		if !ok || v.Outcome != endgame.Win || err != nil || lent != s.Large {
			t.Errorf("got %+v, %v", v, ok)
		}
	})
}

// checkProvenWins leaves the winning to the tables: Master's own search sees two
// plies. The defence puts off progress, and a third repetition would save it.
func checkProvenWins(t *testing.T, s *Searcher) {
	random, late := rand.New(rand.NewPCG(5, 6)), 0
	for range 100 {
		p, v := randomEnding(random, s.Large, func(v endgame.Value) bool { return v.Outcome == endgame.Win && v.Progress > random.IntN(40) })
		for _, g := range []*game.Game{game.New(p), wasteTime(p, v)} {
			wasted := g.Plies()
			if wasted > 0 {
				late++
			}
			for !g.Outcome().Over() && (wasted > 0 || !g.CanClaimDraw()) {
				if g.Position().Turn == p.Turn {
					g.Play(s.PlayWithin(t.Context(), g, Limits{Depth: 2}, 1))
				} else {
					g.Play(stubbornMove(s.Large, g.Position(), true))
				}
			}
			if g.Outcome().Result != game.WinFor(p.Turn) {
				t.Fatalf("%s at count %d: ended %+v after %v", p, wasted, g.Outcome(), g.Written()[wasted:])
			}
		}
	}
	if late == 0 {
		t.Error("no ending was played with the draw count nearly spent")
	}
}

// checkProvenResults sees that a score has the outcome of the moves allowed, and that no move of its line errs.
func checkProvenResults(t *testing.T, s *Searcher) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 300 {
		p, want := randomEnding(random, s.Large, func(v endgame.Value) bool { return v.Outcome == endgame.Outcome(i%3-1) })
		limits := Limits{Depth: 4}
		if i%2 == 0 {
			limits.Only = p.Moves(nil)[:1]
			want, _ = s.Probe(p.Play(limits.Only[0]))
			want.Outcome = -want.Outcome
		}
		g := game.New(p)
		r := s.Search(t.Context(), g, limits, nil)
		checkLine(t, g, r)
		if !r.Proven || r.Exact || min(max(r.Score, -1), 1) != int(want.Outcome) || Decided(r.Score) == (r.Score == 0) {
			t.Fatalf("%s with %v: got %+v, want %+v", p, limits.Only, r, want)
		}
		for _, m := range r.PV {
			g.Play(m)
			want.Outcome = -want.Outcome
			if v, _ := s.Probe(g.Position()); v.Outcome != want.Outcome {
				t.Fatalf("%s: %v errs in %v", p, m, r.PV)
			}
		}
	}
}
