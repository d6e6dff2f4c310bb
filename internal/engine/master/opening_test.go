package master

import (
	"testing"
	"time"

	"checkers/internal/book"
	"checkers/internal/fair"
	"checkers/internal/game"
)

func TestBookMovesAreSoundVariedAndRepeatable(t *testing.T) {
	g, _ := game.Replay("", []string{"11-15"})
	replies := map[string]bool{}
	for seed := range uint64(20) {
		move, ok := BookMove(book.Ours(), g, 10*time.Second, seed)
		again, _ := BookMove(book.Ours(), g, time.Millisecond, seed)
		next := g.Until(1)
		next.Play(move)
		if entry, _ := book.Ours().Last(next); !ok || move != again || !entry.Verdict.Playable() {
			t.Fatalf("seed %d gave %+v, and then %v", seed, entry, again)
		}
		replies[move.String()] = true
	}
	if _, ok := BookMove(nil, g, 0, 0); ok || len(replies) < 3 {
		t.Errorf("the replies are %v; with no book there is one: %t", replies, ok)
	}
}

func TestALongSearchTakesOverAtTheEdgeOfTheBook(t *testing.T) {
	g, _ := game.Replay("", nil)
	line := book.Ours().MainLine(g.Position(), game.MaxPlies)
	for _, m := range line[:len(line)-1] {
		g.Play(m)
	}
	_, brief := BookMove(book.Ours(), g, 10*time.Millisecond, 0)
	if _, long := BookMove(book.Ours(), g, time.Second, 0); !brief || long {
		t.Errorf("the book answers a brief search: %t, and a long one: %t", brief, long)
	}
}

func TestSpareTimeEndsWhenAnotherJobWaits(t *testing.T) {
	pool, other := NewPool(1, nil), make(chan error)
	err := pool.Do(t.Context(), &fair.Ticket{Address: "a"}, 0, func(*Searcher, time.Duration) {
		spare, cancel := pool.WhileSpare(t.Context(), 0)
		defer cancel()
		go func() {
			other <- pool.Do(t.Context(), &fair.Ticket{Address: "b"}, 0, func(*Searcher, time.Duration) {})
		}()
		if <-spare.Done(); pool.Waiting() != 1 {
			t.Error("the spare time ended with nobody waiting")
		}
	})
	if err != nil || <-other != nil {
		t.Error(err)
	}
}
