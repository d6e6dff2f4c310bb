package online

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// An agenda holds the ids that an instance has to attend to, each with the time from which it is due.
// It is never stored: a new instance finds the work again as it reads through the store.
type agenda struct {
	wanted chan struct{}

	mu  sync.Mutex
	due map[string]time.Time
}

func newAgenda() *agenda { return &agenda{wanted: make(chan struct{}, 1), due: map[string]time.Time{}} }

// soon has an id attended to at once.
func (a *agenda) soon(id string) {
	a.at(id, time.Time{})
	signal(a.wanted)
}

// at has an id attended to at a time, unless it is due before that.
func (a *agenda) at(id string, due time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if old, listed := a.due[id]; !listed || due.Before(old) {
		a.due[id] = due
	}
}

func (a *agenda) take(now time.Time) (ids []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for id, due := range a.due {
		if !due.After(now) {
			ids = append(ids, id)
			delete(a.due, id)
		}
	}
	return ids
}

// attend does the work for each id as it falls due, until ctx ends. What the store could not take is tried again at the next tick.
func (s *Service) attend(ctx context.Context, a *agenda, work func(ctx context.Context, id string) error) {
	for ticks := time.Tick(tickInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		case <-a.wanted:
		}
		var group errgroup.Group
		group.SetLimit(parallelLoads)
		for _, id := range a.take(s.config.Now()) {
			group.Go(func() error {
				if err := work(ctx, id); mayPass(err) || errors.Is(err, ErrConflict) {
					a.at(id, time.Time{})
				}
				return nil
			})
		}
		_ = group.Wait() // No job fails.
	}
}
