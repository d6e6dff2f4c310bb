package online

import (
	"context"
	"errors"
	"sync"
	"time"
)

// A topic is a game that somebody on this instance watches.
type topic struct {
	id       string
	watchers map[*watcher]struct{}
	revision uint64 // of game and err
	game     Game
	err      error
	failure  error        // why the last read failed, if it did
	away     [2]time.Time // since when each side has been seen to be absent
	said     [2]saying    // by side
	sent     Update       // what every watcher has
}

// A hub fans changes and the seats' presence out to this instance's watchers.
type hub struct {
	now          func() time.Time
	loadWanted   chan struct{} // signals that unread is not empty
	rosterWanted chan struct{} // signals that the roster has news for other instances
	arrived      chan struct{} // signals that the store has begun to answer
	greeted      chan struct{} // signals that another instance wants every seat

	mu     sync.Mutex
	topics map[string]*topic
	unread map[*topic]struct{}
	roster roster
	outage error
	closed bool
}

func newHub(now func() time.Time) *hub {
	return &hub{
		now: now, loadWanted: make(chan struct{}, 1), rosterWanted: make(chan struct{}, 1),
		arrived: make(chan struct{}, 1), greeted: make(chan struct{}, 1),
		topics: map[string]*topic{}, unread: map[*topic]struct{}{}, roster: newRoster(),
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (h *hub) add(ctx context.Context, id string, w *watcher) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		close(w.updates)
		return
	}
	t := h.topics[id]
	if t == nil {
		t = &topic{id: id, watchers: map[*watcher]struct{}{}}
		h.topics[id] = t
		if !ValidID(id) {
			t.err = ErrGone
		}
		h.reload(t)
	}
	t.watchers[w] = struct{}{}
	w.forget = context.AfterFunc(ctx, func() { h.remove(t, w) })
	if !h.publish(t) && (t.sent.Game.Version != 0 || t.sent.Err != nil) {
		w.send(t.sent)
	}
}

func (h *hub) remove(t *topic, w *watcher) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.drop(t, w)
}

func (h *hub) drop(t *topic, w *watcher) {
	if _, ok := t.watchers[w]; !ok {
		return
	}
	delete(t.watchers, w)
	w.forget()
	close(w.updates)
	h.publish(t)
	if len(t.watchers) == 0 {
		delete(h.topics, t.id)
		delete(h.unread, t)
	}
}

func (h *hub) close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	for _, t := range h.topics {
		for w := range t.watchers {
			h.drop(t, w)
		}
	}
}

// publish tells the topic's watchers its state if that has changed, and reports whether it had.
func (h *hub) publish(t *topic) bool {
	if t.game.Version != 0 {
		if err := t.game.gone(h.now()); err != nil {
			t.game, t.err = Game{}, err
		}
	}
	if h.roster.setLocal(t.id, t.seated()) {
		signal(h.rosterWanted)
	}
	u := Update{Game: t.game, Err: t.err}
	if t.game.Version != 0 {
		u.Present = h.roster.present(t.id)
		u.Game = t.game.among(u.Present)
	}
	if t.failure != nil {
		u.Err = t.failure
	}
	if h.outage != nil && ValidID(t.id) {
		u.Err = h.outage
	}
	u.Deserted, u.Said = t.noteAbsence(u, h.now()), t.remarks(h.now())
	blank := u.Game.Version == 0 && u.Err == nil
	if h.closed || blank || u.same(t.sent) {
		return false
	}
	t.sent = u
	for w := range t.watchers {
		w.send(u)
	}
	return true
}

// seated returns the seats that the topic's own watchers hold.
func (t *topic) seated() (seats seatSet) {
	for w := range t.watchers {
		if side, ok := t.game.seatOfHash(w.seat); ok {
			seats |= 1 << side
		}
	}
	return seats
}

// Stored decodes only news of a game that is watched, and without the lock.
func (h *hub) Stored(entry Entry) {
	h.mu.Lock()
	t := h.topics[entry.Key]
	news := t != nil && entry.Revision > t.revision
	h.mu.Unlock()
	if !news {
		return
	}
	g, err := Game{}, ErrGone
	if len(entry.Data) > 0 {
		g, err = decode(entry)
	}
	h.take(entry, g, err)
}

// take publishes what an entry was decoded to, unless a later one is known.
func (h *hub) take(entry Entry, g Game, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.topics[entry.Key]; t != nil && entry.Revision > t.revision {
		t.revision, t.game, t.err, t.failure = entry.Revision, g, err, nil
		h.publish(t)
	}
}

// takeUnread hands over the topics to be read, each with its revision before the read.
func (h *hub) takeUnread() map[*topic]uint64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	unread := make(map[*topic]uint64, len(h.unread))
	for t := range h.unread {
		unread[t] = t.revision
	}
	clear(h.unread)
	return unread
}

// loaded takes in the result of a read, unless an announcement overtook it. It
// returns the error if the read must be tried again.
func (h *hub) loaded(t *topic, before uint64, g Game, err error) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(t.watchers) == 0 {
		return nil
	}
	t.failure = nil
	switch {
	case errors.Is(err, ErrUnavailable):
		t.failure = err
		h.unread[t] = struct{}{} // for the next tick
	case err == nil && g.Version >= t.revision:
		t.revision, t.game, t.err = g.Version, g, nil
	case err != nil && t.revision == before:
		t.game, t.err = Game{}, err
	}
	h.publish(t)
	return t.failure
}

func (h *hub) reload(t *topic) {
	if ValidID(t.id) {
		h.unread[t] = struct{}{}
		signal(h.loadWanted)
	}
}

func (h *hub) Missed() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.topics {
		h.reload(t)
	}
}

// Reopened prepares for a store that may have been restored from a backup.
func (h *hub) Reopened() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.topics {
		t.revision = 0
	}
}

// Outage tells the watchers that the store is lost. Once it is back, with nil,
// each topic stays unavailable until it has been read again.
func (h *hub) Outage(err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	was := h.outage
	if h.outage = err; err == nil {
		signal(h.arrived)
	}
	if (was == nil) == (err == nil) {
		return
	}
	for _, t := range h.topics {
		if err == nil && ValidID(t.id) {
			t.failure = was
			h.reload(t)
		}
		h.publish(t)
	}
}

func (h *hub) storeAnswers() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.outage == nil
}

// tick attends to what changes with time alone: expiry, absence, remarks, silent instances, and reads to retry.
func (h *hub) tick() {
	h.mu.Lock()
	defer h.mu.Unlock()
	now := h.now()
	h.publishAll(h.roster.expire(now))
	for _, t := range h.topics {
		if t.game.Version != 0 && t.game.expired(now) || t.away != [2]time.Time{} || t.sent.Said != [2]Remark{} {
			h.publish(t)
		}
	}
	if len(h.unread) > 0 && h.outage == nil {
		signal(h.loadWanted)
	}
}

func (h *hub) publishAll(ids []string) {
	for _, id := range ids {
		if t := h.topics[id]; t != nil {
			h.publish(t)
		}
	}
}
