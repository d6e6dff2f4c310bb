package online

import (
	"context"
	"sync"
)

// A TournamentUpdate replaces every earlier one. With an Err, which is as in an Update, the Tournament is zero.
type TournamentUpdate struct {
	Tournament Tournament
	Err        error
}

// A tournamentTopic is a tournament that somebody on this instance watches. One goroutine reads it for them all.
type tournamentTopic struct {
	watchers map[chan TournamentUpdate]struct{}
	stale    chan struct{}
	stop     context.CancelFunc
}

type tournamentHub struct {
	mu      sync.Mutex
	topics  map[string]*tournamentTopic
	closed  bool
	readers sync.WaitGroup
}

// WatchTournament sends a tournament's state, and again whenever it changes, as Watch does a game's.
// The first update is no older than the call.
func (s *Service) WatchTournament(ctx context.Context, id string) <-chan TournamentUpdate {
	h, updates := &s.tournaments, make(chan TournamentUpdate, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		close(updates)
		return updates
	}
	topic := h.topics[id]
	if topic == nil {
		life, stop := context.WithCancel(context.WithoutCancel(ctx))
		topic = &tournamentTopic{map[chan TournamentUpdate]struct{}{}, make(chan struct{}, 1), stop}
		h.topics[id] = topic
		h.readers.Go(func() { s.readFor(life, id, topic) })
	}
	topic.watchers[updates] = struct{}{}
	signal(topic.stale)
	context.AfterFunc(ctx, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.drop(id, topic, updates)
	})
	return updates
}

func (h *tournamentHub) drop(id string, topic *tournamentTopic, updates chan TournamentUpdate) {
	if _, watching := topic.watchers[updates]; !watching {
		return
	}
	close(updates)
	if delete(topic.watchers, updates); len(topic.watchers) == 0 {
		topic.stop()
		delete(h.topics, id)
	}
}

// readFor reads a topic whenever it may be stale, and tells each watcher who has not heard what it finds.
func (s *Service) readFor(ctx context.Context, id string, topic *tournamentTopic) {
	h := &s.tournaments
	type state struct {
		version uint64
		passing bool
	}
	told := map[chan TournamentUpdate]state{}
	for {
		select {
		case <-ctx.Done():
			return
		case <-topic.stale:
		}
		// One who comes during the read waits for the next, since this may not have their own write.
		h.mu.Lock()
		before := told
		told = make(map[chan TournamentUpdate]state, len(topic.watchers))
		for updates := range topic.watchers {
			told[updates] = before[updates]
		}
		h.mu.Unlock()

		t, err := s.Tournament(ctx, id)
		now := state{t.Version, mayPass(err)}
		h.mu.Lock()
		for updates := range told {
			was, heard := before[updates]
			if _, watching := topic.watchers[updates]; watching && (!heard || was != now) {
				replace(updates, TournamentUpdate{t, err})
			}
			told[updates] = now
		}
		h.mu.Unlock()
		if now.passing && pause(ctx, tickInterval) {
			signal(topic.stale)
		}
	}
}

func (h *tournamentHub) reread(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if topic := h.topics[id]; topic != nil {
		signal(topic.stale)
	}
}

func (h *tournamentHub) rereadAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range h.topics {
		signal(topic.stale)
	}
}

func (h *tournamentHub) close() {
	h.mu.Lock()
	h.closed = true
	for id, topic := range h.topics {
		for updates := range topic.watchers {
			h.drop(id, topic, updates)
		}
	}
	h.mu.Unlock()
	h.readers.Wait()
}
