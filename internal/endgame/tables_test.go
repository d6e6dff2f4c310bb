package endgame

import (
	"context"
	"errors"
	"maps"
	"testing"

	"checkers/internal/rules"
)

func build(t *testing.T, pieces int) *Tables {
	t.Helper()
	tables, err := Build(t.Context(), pieces)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

// eachPosition visits one in every stride of the positions with n pieces.
func eachPosition(n, stride int, visit func(rules.Position)) {
	s := solver{n: n, placements: placements(n)}
	for at := first[n]; at < first[n+1]; at += stride {
		if p := s.position(at); possible(p) && p.Own != 0 {
			visit(p)
		}
	}
}

type census struct{ wins, draws, losses, longestWin int }

// checkCensus counts the positions of n pieces by the mover's number of them.
func checkCensus(t *testing.T, tables *Tables, n int, want map[int]census) {
	t.Helper()
	got := map[int]census{}
	eachPosition(n, 1, func(p rules.Position) {
		c := got[p.Own.Count()]
		switch v, _ := tables.Probe(p); v.Outcome {
		case Win:
			c.wins, c.longestWin = c.wins+1, max(c.longestWin, v.Plies)
		case Draw:
			c.draws++
		case Loss:
			c.losses++
		}
		got[p.Own.Count()] = c
	})
	if !maps.Equal(got, want) {
		t.Errorf("%d pieces: got %v, want %v", n, got, want)
	}
}

// checkAgainstMoves derives each value again from the values one move later.
func checkAgainstMoves(t *testing.T, tables *Tables, n, stride int) {
	t.Helper()
	eachPosition(n, stride, func(p rules.Position) {
		want := Value{Outcome: Loss}
		for _, m := range p.Moves(nil) {
			next, _ := tables.Probe(p.Play(m))
			if !p.Reversible(m) {
				next.Progress = 0
			}
			switch v := (Value{-next.Outcome, next.Plies + 1, next.Progress + 1}); {
			case v.Outcome > want.Outcome:
				want = v
			case v.Outcome == Win && want.Outcome == Win:
				want = Value{Win, min(want.Plies, v.Plies), min(want.Progress, v.Progress)}
			case v.Outcome == want.Outcome:
				want = Value{v.Outcome, max(want.Plies, v.Plies), max(want.Progress, v.Progress)}
			}
		}
		if want.Outcome == Draw {
			want = Value{}
		}
		for _, side := range []rules.Position{p, p.Mirrored()} {
			if got, ok := tables.Probe(side); !ok || got != want {
				t.Fatalf("%s: got %+v, want %+v", side.FEN(), got, want)
			}
		}
	})
}

func TestSmallTablesMatchAnIndependentSolver(t *testing.T) {
	tables := build(t, 3)
	checkCensus(t, tables, 2, map[int]census{1: {716, 2370, 402, 13}})
	checkCensus(t, tables, 3, map[int]census{1: {2510, 8216, 87290, 13}, 2: {97740, 261, 15, 61}})
	checkAgainstMoves(t, tables, 2, 1)
	checkAgainstMoves(t, tables, 3, 3)
}

func TestDrawCountTurnsASlowWinIntoADraw(t *testing.T) {
	p, _ := rules.ParseFEN("W:WK29,K30:BK1")
	v, _ := build(t, 3).Probe(p)
	if v.Outcome != Win || v.Plies != 33 {
		t.Fatalf("got %+v, want a win in 33 plies", v)
	}
	if got := v.After(80 - v.Progress); got != v {
		t.Errorf("with just enough time: got %+v", got)
	}
	if got := v.After(81 - v.Progress); got.Outcome != Draw {
		t.Errorf("one ply short: got %+v", got)
	}
}

func TestTablesHoldOnlyTheirOwnPositions(t *testing.T) {
	p, _ := rules.ParseFEN("W:WK29,K30:BK1")
	for _, tables := range []*Tables{nil, build(t, 2)} {
		if v, ok := tables.Probe(p); ok {
			t.Errorf("tables of %d pieces answered %+v", tables.Pieces(), v)
		}
	}
}

func TestBuildRefusesBadSizesAndStopsWithItsContext(t *testing.T) {
	for _, pieces := range []int{0, MaxPieces + 1} {
		if _, err := Open(t.Context(), t.TempDir(), pieces); err == nil {
			t.Errorf("built tables of %d pieces", pieces)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewLazy(ctx, "", MaxPieces).Wait(t.Context()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}
