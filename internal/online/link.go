package online

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	retryPause    = 500 * time.Millisecond
	probeInterval = 500 * time.Millisecond
	sweepInterval = time.Hour
	// firstWait is how long a call waits for the first attempt to open the store.
	firstWait = 5 * time.Second
)

var (
	errClosed     = errors.New("the service is closed")
	errConnecting = errors.New("the store is still opening")
	errRewound    = errors.New("the bucket was replaced by an earlier one")
)

// A link keeps the store open, and knows whether it answers.
type link struct {
	config Config
	hub    *hub

	ctx     context.Context
	cancel  context.CancelFunc
	start   sync.Once
	running sync.WaitGroup
	settle  func()        // closes settled, once
	settled chan struct{} // closed when the first attempt has succeeded or failed

	mu      sync.Mutex
	current *store // nil while err is set
	err     error
}

func newLink(config Config, h *hub) *link {
	l := &link{config: config, hub: h, settled: make(chan struct{}), err: unavailable(errConnecting)}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	l.settle = sync.OnceFunc(func() { close(l.settled) })
	return l
}

// need starts the link, unless it has started or closed.
func (l *link) need() { l.start.Do(func() { l.running.Go(l.run) }) }

func (l *link) close() {
	l.start.Do(func() {})
	l.cancel()
	l.running.Wait()
}

// store returns the store, or at once the reason why it is unavailable.
func (l *link) store(ctx context.Context) (*store, error) {
	l.need()
	select {
	case <-l.settled:
	case <-l.ctx.Done():
	case <-time.After(firstWait):
	case <-ctx.Done():
		return nil, unavailable(ctx.Err())
	}
	if l.ctx.Err() != nil {
		return nil, unavailable(errClosed)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.current, l.err
}

func (l *link) run() {
	for {
		if err := l.session(); l.ctx.Err() == nil {
			l.report(nil, err)
		}
		if !pause(l.ctx, retryPause) {
			return
		}
	}
}

// report publishes a working store, or the reason for having none. It logs each outage once.
func (l *link) report(st *store, err error) {
	l.mu.Lock()
	first, wasUp := errors.Is(l.err, errConnecting), l.err == nil
	l.current, l.err = st, err
	l.mu.Unlock()
	switch {
	case err != nil && (first || wasUp):
		l.config.Logger.Warn("online store lost; retrying", "error", err)
	case err == nil && !first && !wasUp:
		l.config.Logger.Info("online store is back")
	}
	l.hub.setOutage(err)
	l.settle()
}

// session opens the store and serves from it until only reopening can help.
func (l *link) session() error {
	ctx, cancel := context.WithCancel(l.ctx)
	defer cancel()
	st, err := openStore(ctx, l.config)
	if err != nil {
		return unavailable(err)
	}
	defer st.close()

	l.hub.forgetRevisions()
	changes, err := newFeed(st, l.hub)
	if err != nil {
		return unavailable(err)
	}
	seats, err := newHerald(st.conn, l.hub)
	if err != nil {
		return unavailable(err)
	}
	var workers sync.WaitGroup
	workers.Go(func() { changes.load(ctx) })
	workers.Go(func() { seats.run(ctx) })
	workers.Go(func() { l.sweepOften(ctx, st) })
	defer workers.Wait()
	defer cancel()
	return l.probe(ctx, st, changes)
}

// probe keeps asking the store for its latest revision, which shows both that
// it answers and whether an announcement was missed. It sits out reconnections
// and elections, which NATS settles by itself.
func (l *link) probe(ctx context.Context, st *store, changes *feed) error {
	var latest uint64
	for {
		if st.local != nil {
			if err := st.local.health(); err != nil {
				return unavailable(err)
			}
		}
		call, cancel := st.bound(ctx)
		state, err := st.state(call)
		cancel()
		switch {
		case ctx.Err() != nil:
			return unavailable(errClosed)
		case err != nil && (st.conn.IsClosed() || errors.Is(err, jetstream.ErrStreamNotFound)):
			return err
		case err != nil:
			l.report(nil, err)
		case state.LastSeq < latest:
			return unavailable(errRewound)
		default:
			// The previous probe's revision has had time to be announced; this one's may be on its way.
			changes.expect(latest, state.LastSeq)
			latest = state.LastSeq
			l.report(st, nil)
		}
		l.hub.tick()
		pause(ctx, probeInterval)
	}
}

func (l *link) sweepOften(ctx context.Context, st *store) {
	var swept time.Time
	for pause(ctx, probeInterval) {
		now := l.config.Now()
		if now.Sub(swept).Abs() < sweepInterval {
			continue
		}
		swept = now
		if _, err := st.sweep(ctx, now); err != nil && ctx.Err() == nil {
			l.config.Logger.Warn("expired online games are left for the next sweep", "error", err)
		}
	}
}

// pause waits, and reports whether ctx is still alive.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
