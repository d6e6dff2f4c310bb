package master

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"checkers/internal/endgame"
)

// MinBudget is the least time that load can cut a job down to.
const MinBudget = 30 * time.Millisecond

// The queue's bounds, for each worker. A full one takes about four seconds to
// clear. A client can be a whole school, so it may have most of the queue.
const (
	maxWaitingPerWorker = 128
	maxWaitingPerClient = 96
)

// ErrBusy refuses a job when too many are waiting.
var ErrBusy = errors.New("too many searches are waiting for Master")

// A Pool lends a few searchers to many clients in turn. It has no goroutines of
// its own, so there is nothing to close.
type Pool struct {
	tables  *endgame.Lazy
	workers int

	mu      sync.Mutex
	idle    []*Searcher
	turns   []*queue // the clients with a job waiting, next first
	waiting int
}

// A queue is one client's waiting jobs, oldest first.
type queue struct {
	client string
	jobs   []chan *Searcher
}

// DefaultWorkers leaves one core for everything else.
func DefaultWorkers() int { return max(1, runtime.GOMAXPROCS(0)-1) }

// NewPool returns a pool of so many searchers, usually DefaultWorkers. Its first
// job sets the tables building, and jobs get them once they are ready. Tables may be nil.
func NewPool(workers int, tables *endgame.Lazy) *Pool {
	p := &Pool{tables: tables, workers: max(workers, 1)}
	for range p.workers {
		p.idle = append(p.idle, NewSearcher(nil))
	}
	return p
}

// Tables returns the solved endings, or nil while they are not ready.
func (p *Pool) Tables() *endgame.Tables { return p.tables.Get() }

// Waiting returns the number of jobs that have yet to start.
func (p *Pool) Waiting() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.waiting
}

// Do waits for a searcher and runs job with it, on the caller's goroutine. Clients
// take turns, however many jobs each has waiting. A job is not interrupted, so it
// must keep to its budget: want when nobody else waits, and a share of that, no less
// than MinBudget, under load. Split long work into many jobs.
//
// Do returns nil if job ran, ErrBusy if the queue is full, and ctx's error if ctx ended first.
func (p *Pool) Do(ctx context.Context, client string, want time.Duration, job func(s *Searcher, budget time.Duration)) error {
	p.Tables()
	s, err := p.take(ctx, client)
	if err != nil {
		return err
	}
	defer p.give(s)
	if err := ctx.Err(); err != nil {
		return err
	}
	s.Tables = p.Tables()
	job(s, p.budget(want))
	return nil
}

// budget shares out want so that, if those waiting want the same, all are answered within about it.
func (p *Pool) budget(want time.Duration) time.Duration {
	share := want * time.Duration(p.workers) / time.Duration(p.workers+p.Waiting())
	return min(want, max(share, MinBudget))
}

func (p *Pool) take(ctx context.Context, client string) (*Searcher, error) {
	job := make(chan *Searcher, 1)
	if err := p.join(client, job); err != nil {
		return nil, err
	}
	select {
	case s := <-job:
		return s, nil
	case <-ctx.Done():
		if !p.leave(client, job) {
			p.give(<-job)
		}
		return nil, ctx.Err()
	}
}

func (p *Pool) join(client string, job chan *Searcher) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		job <- p.idle[last]
		p.idle = p.idle[:last]
		return nil
	}
	if p.waiting >= maxWaitingPerWorker*p.workers {
		return ErrBusy
	}
	turn := p.turnOf(client)
	if turn < 0 {
		turn, p.turns = len(p.turns), append(p.turns, &queue{client: client})
	}
	q := p.turns[turn]
	if len(q.jobs) >= maxWaitingPerClient*p.workers {
		return ErrBusy
	}
	q.jobs = append(q.jobs, job)
	p.waiting++
	return nil
}

// leave takes a job out of the queue, unless it has been given a searcher.
func (p *Pool) leave(client string, job chan *Searcher) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(job) > 0 {
		return false
	}
	turn := p.turnOf(client)
	q := p.turns[turn]
	q.jobs = slices.DeleteFunc(q.jobs, func(other chan *Searcher) bool { return other == job })
	if len(q.jobs) == 0 {
		p.turns = slices.Delete(p.turns, turn, turn+1)
	}
	p.waiting--
	return true
}

// give hands a searcher to the client whose turn it is, who then goes to the back.
func (p *Pool) give(s *Searcher) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.turns) == 0 {
		p.idle = append(p.idle, s)
		return
	}
	q := p.turns[0]
	q.jobs[0] <- s
	q.jobs, p.turns = q.jobs[1:], slices.Delete(p.turns, 0, 1)
	if len(q.jobs) > 0 {
		p.turns = append(p.turns, q)
	}
	p.waiting--
}

func (p *Pool) turnOf(client string) int {
	return slices.IndexFunc(p.turns, func(q *queue) bool { return q.client == client })
}
