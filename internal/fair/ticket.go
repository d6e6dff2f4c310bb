package fair

import (
	"context"
	"sync/atomic"
	"time"
)

// A Ticket is one request's way through the queues. It holds one place at a
// time, so that nobody waits in one queue while keeping others out of another.
type Ticket struct {
	Address string
	// Spare says that the request can be answered elsewhere, so Claim need not wait.
	Spare bool
	held  atomic.Pointer[Queue]
}

// Enter gives up any place and waits for one in q. It fails with ErrBusy or ctx's error.
func (t *Ticket) Enter(ctx context.Context, q *Queue) error {
	t.Leave()
	err := q.enter(ctx, t.Address)
	if err == nil {
		t.held.Store(q)
	}
	return err
}

// Claim is Enter, except that a spare ticket fails with ErrBusy where it would have to wait.
func (t *Ticket) Claim(ctx context.Context, q *Queue) error {
	if !t.Spare {
		return t.Enter(ctx, q)
	}
	if t.Leave(); !q.takeFree() {
		return ErrBusy
	}
	t.held.Store(q)
	return nil
}

// Leave gives up the ticket's place, if it has one.
func (t *Ticket) Leave() {
	if q := t.held.Swap(nil); q != nil {
		q.leave()
	}
}

// Idle runs wait, which needs no processor. If that takes longer than patience,
// the ticket gives up its place meanwhile and queues for it again.
func (t *Ticket) Idle(ctx context.Context, patience time.Duration, wait func() error) error {
	q := t.held.Load()
	if q == nil {
		return wait()
	}
	left := make(chan struct{})
	timer := time.AfterFunc(patience, func() { t.Leave(); close(left) })
	err := wait()
	if timer.Stop() {
		return err
	}
	if <-left; err != nil {
		return err
	}
	return t.Enter(ctx, q)
}
