package natsstore

import (
	"context"
	"strconv"
	"strings"
	"sync"

	"checkers/internal/online"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const presenceSubject = bucketName + ".presence.v1"

// A feed is the instance's one watcher of the bucket. It hears the bucket's
// announcements on core NATS, so there is no consumer to lose with a node. An
// announcement can be missed; revisions are consecutive, so that shows.
type feed struct {
	listener online.Listener

	mu    sync.Mutex
	heard uint64 // the latest revision that is accounted for
	gap   bool
}

func newFeed(conn *nats.Conn, listener online.Listener) (*feed, error) {
	f := &feed{listener: listener, gap: true}
	_, err := conn.Subscribe(storedPrefix+"*", f.hear)
	if err == nil {
		_, err = conn.Subscribe(presenceSubject, func(msg *nats.Msg) { listener.Heard(msg.Data) })
	}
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
	f.listener.Stored(online.Entry{Key: strings.TrimPrefix(msg.Subject, storedPrefix), Revision: revision, Data: msg.Data})
}

// expect tells the listener unless every revision up to due was heard. That accounts for those up to latest.
func (f *feed) expect(due, latest uint64) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.gap || f.heard < due {
		f.gap, f.heard = false, max(f.heard, latest)
		f.listener.Missed()
	}
}

// relay publishes notices until ctx ends, and then those that still wait. Any may be lost.
func relay(ctx context.Context, conn *nats.Conn, notices <-chan []byte) {
	for ctx.Err() == nil || len(notices) > 0 {
		select {
		case notice := <-notices:
			_ = conn.Publish(presenceSubject, notice)
		case <-ctx.Done():
		}
	}
	_ = conn.FlushTimeout(farewell)
}
