package play

import (
	"context"
	"runtime"
	"sync"
)

// Once crowdPerCore requests wait for each core, an address that is already in
// the queue is refused. At twice that, everybody is.
const crowdPerCore = 256

// cores is the number of processors that the program was given.
var cores = runtime.GOMAXPROCS(0)

// ReserveThreads gives the runtime more threads than the gates and Master can
// keep busy. Go reads the network only when a thread is idle, so without a
// spare one an overload would wait unseen in the kernel and never be refused.
func ReserveThreads() { runtime.GOMAXPROCS(2 * cores) }

// A gate lets a few requests work at once. The rest wait, with their addresses
// taking turns, or are refused at once if the wait would be long.
type gate struct {
	crowd int

	mu      sync.Mutex
	free    int
	waiting int
	lines   map[string][]chan struct{} // each address's requests, oldest first
	order   []string                   // the addresses in lines, next first
}

func newGate(places int) *gate {
	return &gate{crowd: places * crowdPerCore, free: places, lines: map[string][]chan struct{}{}}
}

// enter waits for a place, which is held until leave is first called. A request
// whose ctx ends keeps its spot in the queue and then passes the place on, so
// that replacing requests cannot make the queue outgrow its bound.
func (g *gate) enter(ctx context.Context, address string) (leave func(), err error) {
	called, err := g.join(address)
	if err != nil {
		return nil, err
	}
	if called != nil {
		select {
		case <-called:
		case <-ctx.Done():
			go func() { <-called; g.leave() }()
			return nil, ctx.Err()
		}
	}
	return sync.OnceFunc(g.leave), nil
}

// join takes a free place, or else returns a channel that closes when the request has one.
func (g *gate) join(address string) (called chan struct{}, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	line, queued := g.lines[address]
	switch {
	case g.free > 0:
		g.free--
		return nil, nil
	case g.waiting >= 2*g.crowd, g.waiting >= g.crowd && queued:
		return nil, ErrBusy
	case !queued:
		g.order = append(g.order, address)
	}
	called = make(chan struct{})
	g.lines[address] = append(line, called)
	g.waiting++
	return called, nil
}

func (g *gate) leave() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.waiting == 0 {
		g.free++
		return
	}
	address := g.order[0]
	line := g.lines[address]
	close(line[0])
	g.waiting--
	g.order = g.order[1:]
	if len(line) == 1 {
		delete(g.lines, address)
	} else {
		g.lines[address], g.order = line[1:], append(g.order, address)
	}
}
