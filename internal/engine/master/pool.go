package master

import (
	"context"
	"sync"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/fair"
)

// minBudget is the least time that load can cut a job down to.
const minBudget = 30 * time.Millisecond

// The queue's bounds, for each worker. A full one takes about four seconds to
// clear. An address can be a whole school, so it may have most of the queue.
const (
	crowdPerWorker = 96
	mostPerWorker  = 128
)

// A Pool lends a few searchers to many addresses in turn. It has no goroutines of
// its own, so there is nothing to close.
type Pool struct {
	*fair.Queue
	tables  *endgame.Lazy
	workers int

	mu   sync.Mutex
	idle []*Searcher // the latest used comes last, so a quiet server fills one table

	large *endgame.LazyOf[large.Files] // see SetLarge
}

// NewPool returns a pool of so many searchers, at least one. Its first job sets
// the tables building, and jobs get them once they are ready. Tables may be nil.
func NewPool(workers int, tables *endgame.Lazy) *Pool {
	workers = max(workers, 1)
	p := &Pool{Queue: fair.NewQueue(workers, workers*crowdPerWorker, workers*mostPerWorker), tables: tables, workers: workers}
	for range workers {
		p.idle = append(p.idle, NewSearcher(nil))
	}
	return p
}

// Tables returns the solved endings, or nil while they are not ready.
func (p *Pool) Tables() *endgame.Tables { return p.tables.Get() }

// AwaitTables returns once every later job gets the four-piece tables, or with the reason why not.
// Nobody waits for the large ones, which a slow machine may take minutes to solve.
func (p *Pool) AwaitTables(ctx context.Context) error {
	_, err := p.tables.Wait(ctx)
	return err
}

// Do waits for a searcher and runs job with it, on the caller's goroutine. A job is
// not interrupted, so it must keep to its budget: want when nobody else waits, and
// a share of that under load. Split long work into many jobs.
//
// Do fails with fair.ErrBusy if the queue is full, and with
// ctx's error if ctx ends before the job does.
func (p *Pool) Do(ctx context.Context, ticket *fair.Ticket, want time.Duration, job func(s *Searcher, budget time.Duration)) error {
	p.Tables()
	if err := ticket.Enter(ctx, p.Queue); err != nil {
		return err
	}
	defer ticket.Leave()
	if ctx.Err() == nil {
		s := p.take()
		defer p.give(s)
		s.Tables, s.Large = p.Tables(), p.readyLarge()
		job(s, p.budget(want))
	}
	return ctx.Err()
}

// readyLarge returns the large tables if they are ready. They wait for the small ones, which matter more.
func (p *Pool) readyLarge() *large.Files {
	if p.tables != nil && p.Tables() == nil {
		return nil
	}
	return p.large.Get()
}

// WhileSpare returns a context for a job that would like more than its budget. It
// ends once the budget has passed and anybody else is waiting for a searcher.
func (p *Pool) WhileSpare(ctx context.Context, budget time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		defer cancel()
		for wait := budget; ; wait = minBudget {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
			}
			if p.Waiting() > 0 {
				return
			}
		}
	}()
	return ctx, cancel
}

// budget shares out want so that, if those waiting want the same, all are answered within about it.
func (p *Pool) budget(want time.Duration) time.Duration {
	share := want * time.Duration(p.workers) / time.Duration(p.workers+p.Waiting())
	return min(want, max(share, minBudget))
}

func (p *Pool) take() *Searcher {
	p.mu.Lock()
	defer p.mu.Unlock()
	s := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return s
}

func (p *Pool) give(s *Searcher) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, s)
}
