package online

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"
)

const parallelLoads = 16

// A feed is the instance's one watcher of the store. It hears the bucket's
// announcements on core NATS, so there is no consumer to lose with a node. An
// announcement can be missed; revisions are consecutive, so that shows, and the
// watched games are then read again.
type feed struct {
	store *store
	hub   *hub

	mu    sync.Mutex
	heard uint64 // the latest revision that is accounted for
	gap   bool
}

func newFeed(st *store, h *hub) (*feed, error) {
	f := &feed{store: st, hub: h, gap: true}
	_, err := st.conn.Subscribe(storedPrefix+"*", f.hear)
	return f, err
}

func (f *feed) hear(msg *nats.Msg) {
	revision, err := strconv.ParseUint(msg.Header.Get(jetstream.SequenceHeader), 10, 64)
	if err != nil {
		return
	}
	f.mu.Lock()
	f.gap = f.gap || revision > f.heard+1
	f.heard = max(f.heard, revision)
	f.mu.Unlock()

	id := strings.TrimPrefix(msg.Subject, storedPrefix)
	if !f.hub.watched(id) {
		return
	}
	g, err := Game{}, ErrGone // an operator who deletes a key stores an empty marker
	if len(msg.Data) > 0 {
		g, err = decode(id, revision, msg.Data)
	}
	f.hub.announce(id, revision, g, err)
}

// expect reloads the watched games unless every revision up to due was heard.
// Reloading accounts for those up to latest.
func (f *feed) expect(due, latest uint64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.gap || f.heard < due {
		f.gap, f.heard = false, max(f.heard, latest)
		f.hub.reloadAll()
	}
}

// load reads the games that the hub asks for, until ctx ends.
func (f *feed) load(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-f.hub.loadWanted:
		}
		// One failure is most likely an outage, so it calls off the other reads.
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(parallelLoads)
		for t, before := range f.hub.takeUnread() {
			group.Go(func() error {
				ctx, cancel := f.store.bound(ctx)
				defer cancel()
				g, err := f.store.get(ctx, t.id)
				return f.hub.loaded(t, before, g, err)
			})
		}
		_ = group.Wait() // the hub asks again for what failed
	}
}
