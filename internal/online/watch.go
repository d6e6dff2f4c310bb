package online

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	parallelLoads = 16
	tickInterval  = 500 * time.Millisecond
)

// An Update is all that a watcher needs to know; it replaces every earlier one.
type Update struct {
	Game    Game
	Present [2]bool // by rules.Side: whether that player is watching, on any instance
	// Deserted says, by side, that a stranger has been away for ClaimWait.
	Deserted [2]bool
	Said     [2]Remark // by side: the remark that stands, if any
	// Err is nil, ErrUnavailable (Game is the last one known, if any), or
	// ErrGone, ErrNewerFormat or ErrDamaged (Game is zero). The watch goes on.
	Err error
}

// Watch sends the game's state, and again whenever it or its presence changes. A
// reader that falls behind gets only the latest. It does not block, and survives
// outages. The channel closes when ctx ends or the Service closes.
//
// While secret holds a seat, now or after a later Join, the watch marks that
// seat as present. A spectator passes an empty one.
func (s *Service) Watch(ctx context.Context, id string, secret Secret) <-chan Update {
	w := &watcher{seat: secret.hash(), updates: make(chan Update, 1)}
	if ValidID(id) {
		s.Start()
	}
	s.hub.add(ctx, id, w)
	return w.updates
}

// load reads the games that the hub asks for, until ctx ends.
func (s *Service) load(ctx context.Context) {
	for ticks := time.Tick(tickInterval); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			s.hub.tick()
		case <-s.hub.loadWanted:
			// One failure is most likely an outage, so it calls off the other reads.
			group, ctx := errgroup.WithContext(ctx)
			group.SetLimit(parallelLoads)
			for t, before := range s.hub.takeUnread() {
				group.Go(func() error {
					g, err := s.get(ctx, t.id)
					if err == nil {
						// So that its clocks are right from the first update. A later pulse would correct them.
						_, _ = s.outagesFor(ctx, g)
					}
					return s.hub.loaded(t, before, g, err)
				})
			}
			_ = group.Wait() // the hub asks again for what failed
		}
	}
}

type watcher struct {
	seat    string // a hashed secret
	updates chan Update
	forget  func() bool // stops waiting for the watcher's context
}

func (w *watcher) send(u Update) { replace(w.updates, u) }

// replace puts an update in the place of any that is unread. It cannot block, since only the holder of a hub's lock sends.
func replace[T any](updates chan T, u T) {
	select {
	case <-updates:
	default:
	}
	updates <- u
}

func (u Update) same(v Update) bool {
	for _, kind := range []error{nil, ErrUnavailable, ErrGone, ErrNewerFormat} {
		if errors.Is(u.Err, kind) != errors.Is(v.Err, kind) {
			return false
		}
	}
	return u.Game.Version == v.Game.Version && u.Present == v.Present && u.Deserted == v.Deserted && u.Said == v.Said
}

// repeatTicking sends the update of each game that time can end once more.
func (h *hub) repeatTicking() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.topics {
		if t.sent.Game.ticking() {
			for w := range t.watchers {
				w.send(t.sent)
			}
		}
	}
}

// latest returns what this instance's watchers of a game were last told, if it has any.
func (h *hub) latest(id string) Update {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.topics[id]; t != nil {
		return t.sent
	}
	return Update{}
}
