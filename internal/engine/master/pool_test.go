package master

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/fair"
)

// A line is a pool of one worker that is kept busy while jobs queue up in a known order.
type line struct {
	*Pool
	release func()
	served  []string
	budgets []time.Duration
}

func newLine(t *testing.T) *line {
	ctx, release := context.WithCancel(t.Context())
	l := &line{Pool: NewPool(1, nil)}
	l.release = func() {
		release()
		synctest.Wait()
	}
	go func() {
		_ = l.Do(t.Context(), &fair.Ticket{Address: "first"}, time.Second, func(*Searcher, time.Duration) { <-ctx.Done() })
	}()
	synctest.Wait()
	return l
}

// add queues a job, whose error arrives on the channel.
func (l *line) add(ctx context.Context, client string) <-chan error {
	done := make(chan error, 1)
	go func() {
		done <- l.Do(ctx, &fair.Ticket{Address: client}, time.Second, func(_ *Searcher, budget time.Duration) {
			l.served, l.budgets = append(l.served, client), append(l.budgets, budget)
		})
	}()
	synctest.Wait()
	return done
}

func TestFullQueueRefusesAndLoadShrinksBudgets(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(t)
		for client := range mostPerWorker {
			l.add(t.Context(), strconv.Itoa(client))
		}
		if err := <-l.add(t.Context(), "late"); !errors.Is(err, fair.ErrBusy) {
			t.Errorf("got %v, want ErrBusy", err)
		}
		l.release()
		if len(l.budgets) != mostPerWorker || !slices.IsSorted(l.budgets) ||
			l.budgets[0] != minBudget || l.budgets[len(l.budgets)-1] != time.Second {
			t.Errorf("got budgets %v", l.budgets)
		}
	})
}

func TestOneClientCannotFillTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(t)
		for range crowdPerWorker {
			l.add(t.Context(), "eager")
		}
		eager, other := l.add(t.Context(), "eager"), l.add(t.Context(), "other")
		l.release()
		if refused, served := <-eager, <-other; !errors.Is(refused, fair.ErrBusy) || served != nil {
			t.Errorf("the eager client got %v, and the other %v", refused, served)
		}
	})
}

func TestFiftyPlayersAtOneAddressAreAllServed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(t)
		for range 50 {
			l.add(t.Context(), "school")
		}
		l.release()
		if len(l.served) != 50 {
			t.Errorf("served %d of 50", len(l.served))
		}
	})
}

func TestCancelledJobLeavesTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLine(t)
		ctx, cancel := context.WithCancel(t.Context())
		gone := l.add(ctx, "gone")
		l.add(t.Context(), "stays")
		cancel()
		if err := <-gone; !errors.Is(err, context.Canceled) || l.Waiting() != 1 {
			t.Errorf("got %v with %d waiting", err, l.Waiting())
		}
		l.release()
		// A job cancelled just as it is given the searcher must hand it back.
		for range 20 {
			l.add(ctx, "gone")
		}
		l.add(t.Context(), "last")
		if want := []string{"stays", "last"}; !slices.Equal(l.served, want) {
			t.Errorf("served %v, want %v", l.served, want)
		}
	})
}

func TestFirstJobStartsTheTablesAndLaterJobsGetThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, pieces := NewPool(1, endgame.NewLazy(t.Context(), "", 2)), 0
		for range 2 {
			if err := pool.Do(t.Context(), &fair.Ticket{}, time.Second, func(s *Searcher, _ time.Duration) { pieces = s.Tables.Pieces() }); err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
		}
		if pieces != 2 {
			t.Errorf("the second job had tables of %d pieces", pieces)
		}
	})
}
