package endgame

import (
	"context"
	"sync"
	"sync/atomic"
)

// A LazyOf opens tables of some kind in the background when they are first asked for.
// A nil one never has any.
type LazyOf[T any] struct {
	start  func()
	done   chan struct{}
	tables atomic.Pointer[T]
	err    error // set before done closes
}

// A Lazy opens the tables of up to four pieces.
type Lazy = LazyOf[Tables]

// NewLazy prepares to Open tables. Nothing runs until Get or Wait is called,
// and the work stops when ctx ends.
func NewLazy(ctx context.Context, dir string, pieces int) *Lazy {
	return LazyFrom(func() (*Tables, error) { return Open(ctx, dir, pieces) })
}

// LazyFrom is NewLazy for tables that are opened in another way.
func LazyFrom[T any](open func() (*T, error)) *LazyOf[T] {
	l := &LazyOf[T]{done: make(chan struct{})}
	l.start = sync.OnceFunc(func() {
		go func() {
			defer close(l.done)
			t, err := open()
			l.tables.Store(t)
			l.err = err
		}()
	})
	return l
}

// Get returns the tables, or nil while they are not ready. It never waits.
func (l *LazyOf[T]) Get() *T {
	if l == nil {
		return nil
	}
	l.start()
	return l.tables.Load()
}

// Wait returns the tables once they are ready, or why they never will be, or ctx's error.
func (l *LazyOf[T]) Wait(ctx context.Context) (*T, error) {
	if l == nil {
		return nil, nil
	}
	l.start()
	select {
	case <-l.done:
		return l.tables.Load(), l.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
