package dropout

import (
	"bytes"
	"context"
	"testing"

	"checkers/internal/book"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// grow returns the file after so many rounds. With resume, the book is read back from its file before each.
func grow(t *testing.T, rounds, workers int, resume bool) (*book.Book, []byte) {
	t.Helper()
	ballot, _ := game.Replay("", []string{"9-13", "24-20", "11-15"})
	g := Grower{book.New(300), []*game.Game{game.New(rules.Start()), ballot}, workers}
	var file bytes.Buffer
	for range rounds {
		added, err := g.Round(t.Context())
		if file.Reset(); err != nil || added == 0 || g.Book.Write(&file) != nil {
			t.Fatalf("a round added %d: %v", added, err)
		}
		if resume {
			if g.Book, err = book.Read(bytes.NewReader(file.Bytes())); err != nil {
				t.Fatal(err)
			}
		}
	}
	if !g.Book.Holds(ballot.Position()) {
		t.Error("a root is missing")
	}
	return g.Book, file.Bytes()
}

func TestGrowingRepeatsWhateverTheWorkersAndTheStops(t *testing.T) {
	b, straight := grow(t, 12, 1, false)
	if _, resumed := grow(t, 12, 3, true); !bytes.Equal(straight, resumed) || b.Len() != 4+11*8 {
		t.Errorf("the books differ, or %d is the wrong size", b.Len())
	}
}

func TestAStoppedRoundAddsNothing(t *testing.T) {
	b, _ := grow(t, 1, 1, false)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if added, err := (Grower{b, []*game.Game{game.New(rules.Start())}, 1}).Round(ctx); added != 0 || err == nil || b.Len() != 4 {
		t.Errorf("it added %d, and has %d: %v", added, b.Len(), err)
	}
}

func TestGoodLinesGoDeeperThanPoorOnes(t *testing.T) {
	b := book.New(1)
	b.Add(rules.Start(), []int{-60, 0, -300, -20, -300, -300, -300})
	moves, next := rules.Start().Moves(nil), Grower{Book: b, Roots: []*game.Game{game.New(rules.Start())}}.cheapest(9)
	if len(next) != 3 || next[0] != rules.Start().Play(moves[1]) || next[2] != rules.Start().Play(moves[0]) {
		t.Errorf("the next positions are %v", next)
	}
}
