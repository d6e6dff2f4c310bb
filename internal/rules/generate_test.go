package rules_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"checkers/internal/rules"
)

func parse(t testing.TB, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func written(moves []rules.Move) []string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.String()
	}
	slices.Sort(texts)
	return texts
}

// scattered returns any position that a FEN can hold, reachable in play or not.
func scattered(random *rand.Rand) rules.Position {
	var pieces [2]rules.Set
	var kings rules.Set
	squares, kingShare := random.Perm(rules.Squares), random.Float64()
	for side := range rules.Side(2) {
		for range random.IntN(rules.MaxPieces + 1) {
			s := rules.Square(squares[0] + 1)
			squares = squares[1:]
			pieces[side] |= s.Set()
			if side.CrownRow().Has(s) || random.Float64() < kingShare {
				kings |= s.Set()
			}
		}
	}
	return rules.NewPosition(pieces[rules.Dark], pieces[rules.Light], kings, rules.Side(random.IntN(2)))
}

// samples returns the positions of random games, and as many scattered ones.
func samples(count int) (positions []rules.Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for p := rules.Start(); len(positions) < count; {
		positions = append(positions, p, scattered(random))
		if moves := p.Moves(nil); len(moves) > 0 {
			p = p.Play(moves[random.IntN(len(moves))])
		} else {
			p = rules.Start()
		}
	}
	return positions
}

func TestPerftMatchesKnownCounts(t *testing.T) {
	for fen, counts := range map[string][]uint64{
		"B:W21-32:B1-12":                    {1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564},
		"B:W11,18,19,25,26,27:BK14,K15":     {1, 8, 22, 129, 590, 2654, 13018, 63592, 332033},
		"W:WK10,29,K30:BK1,6,7,14,15,22,23": {1, 3, 17, 77, 439, 2184, 13475, 63490, 401422},
	} {
		for depth, want := range counts {
			if got := rules.Perft(parse(t, fen), depth); got != want {
				t.Errorf("%s to depth %d: %d, want %d", fen, depth, got, want)
			}
		}
	}
}

func TestMovesAgreeWithThePlainGenerator(t *testing.T) {
	for _, p := range samples(10_000) {
		checkMoves(t, p)
	}
}

func checkMoves(t *testing.T, p rules.Position) {
	t.Helper()
	want, moves := slowBoardOf(p).moves(), p.Moves(nil)
	if got, want := written(moves), slices.Sorted(maps.Keys(want)); !slices.Equal(got, want) {
		t.Fatalf("%s\n%smoves %v, want %v", p, diagram(p), got, want)
	}
	var movers, jumpers rules.Set
	for _, m := range moves {
		next := p.Play(m)
		if slowBoardOf(next) != want[m.String()] || next.Kings&next.Empty() != 0 {
			t.Fatalf("%s\n%s%s leaves\n%s", p, diagram(p), m, diagram(next))
		}
		wasKing := p.Kings.Has(m.From())
		if m.Taken() != p.Foe&^next.Own || p.Crowns(m) != (!wasKing && next.Kings.Has(m.To())) ||
			p.Reversible(m) != (wasKing && next.Count() == p.Count()) {
			t.Fatalf("%s: %s takes %b, crowns %t, reversible %t", p, m, m.Taken(), p.Crowns(m), p.Reversible(m))
		}
		movers |= m.From().Set()
		if m.IsJump() {
			jumpers |= m.From().Set()
		}
	}
	if p.MoveCount() != len(moves) || p.Movers() != movers || p.Jumpers() != jumpers {
		t.Fatalf("%s: count %d, movers %b and jumpers %b do not fit %v", p, p.MoveCount(), p.Movers(), p.Jumpers(), moves)
	}
}

func TestBothSidesPlayByTheSameRules(t *testing.T) {
	for _, p := range samples(2000) {
		if mirrored := p.Mirrored(); mirrored.Mirrored() != p || rules.Perft(mirrored, 3) != rules.Perft(p, 3) {
			t.Fatalf("%s and its mirror image %s differ", p, mirrored)
		}
	}
}

func TestMovesKeepsWhatTheListHeld(t *testing.T) {
	steps := rules.Start().Moves(nil)
	jumper := parse(t, "B:W14,15,23:B10")
	if got, want := jumper.Moves(slices.Clone(steps)), slices.Concat(steps, jumper.Moves(nil)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMoveGenerationDoesNotAllocate(t *testing.T) {
	positions, total := samples(2000), 0
	allocations := testing.AllocsPerRun(3, func() {
		var room [rules.MaxMoves]rules.Move
		for _, p := range positions {
			for _, m := range p.Moves(room[:0]) {
				total += p.Play(m).MoveCount()
			}
		}
	})
	if allocations != 0 || total == 0 {
		t.Errorf("%v allocations for %d moves", allocations, total)
	}
}

func BenchmarkPerft9(b *testing.B) {
	for b.Loop() {
		rules.Perft(rules.Start(), 9)
	}
}
