package play

import (
	"context"
	"runtime"
	"sync/atomic"
)

// queuePerCore bounds the plain searches that may wait for each core.
const queuePerCore = 256

// A gate lets one plain search run on each core, first come first served, and
// refuses those that would wait too long.
type gate struct {
	running chan struct{}
	present atomic.Int64
}

func newGate() *gate {
	return &gate{running: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

// enter waits for a turn, which lasts until leave is called.
func (g *gate) enter(ctx context.Context) (leave func(), err error) {
	if g.present.Add(1) > int64(cap(g.running)*queuePerCore) {
		g.present.Add(-1)
		return nil, ErrBusy
	}
	select {
	case g.running <- struct{}{}:
		return func() { <-g.running; g.present.Add(-1) }, nil
	case <-ctx.Done():
		g.present.Add(-1)
		return nil, ctx.Err()
	}
}
