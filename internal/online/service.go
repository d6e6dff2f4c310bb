// Package online owns the games that two devices share. They live in a NATS
// JetStream key-value bucket, embedded or on a cluster, so any number of
// instances can serve the same game. It knows nothing of HTTP or of pages.
package online

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"checkers/internal/rules"
)

// The values that a Config's zero fields stand for.
const (
	DefaultMaxBytes       = 256 << 20
	DefaultCreatesPerHour = 120
)

// conflictPause lets a rival's write finish replicating before the game is read again.
const conflictPause = 5 * time.Millisecond

// Config says where games are kept. URL wins over DataDir; with neither, online play is unavailable.
type Config struct {
	DataDir string // for the embedded store; made when first needed

	URL         string // NATS servers, separated by commas; may carry user:password@ or token@
	Credentials string // the path of a NATS credentials file, if the servers want one
	Replicas    int    // 0 means 3 on a cluster, else 1; an existing bucket's are never reduced

	MaxBytes       int64 // the size of all records at which new games are refused
	CreatesPerHour int   // for each address, and also the burst; negative means no limit

	Now    func() time.Time // nil means time.Now
	Logger *slog.Logger     // nil logs nothing
}

// A Service is one instance's way to the games. It is safe for concurrent use.
type Service struct {
	config  Config
	hub     *hub
	link    *link
	limiter *limiter
}

// New returns at once. The store is opened when a call first needs it, and
// again whenever it is lost.
func New(config Config) *Service {
	config.MaxBytes = cmp.Or(config.MaxBytes, DefaultMaxBytes)
	config.CreatesPerHour = cmp.Or(config.CreatesPerHour, DefaultCreatesPerHour)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	if config.Now == nil {
		config.Now = time.Now
	}
	h := newHub(config.Now)
	return &Service{config, h, newLink(config, h), newLimiter(config.CreatesPerHour)}
}

// Close ends every watch and releases the store. Later calls fail with ErrUnavailable.
func (s *Service) Close() {
	s.hub.close()
	s.link.close()
}

// Ready returns nil if the store answers, opening it if need be, and otherwise ErrUnavailable.
func (s *Service) Ready(ctx context.Context) error {
	_, err := s.link.store(ctx)
	return err
}

// A Choice is the side that a host asks for. Anything but Dark and Light is Chance.
type Choice string

// The choices, spelled as in addresses.
const (
	Chance Choice = ""
	Dark   Choice = "dark"
	Light  Choice = "light"
)

// Create starts a game whose host holds secret. A secret makes one game:
// repeating the call returns that game as it now stands, whatever the limits.
// The address is the client's, with or without a port.
func (s *Service) Create(ctx context.Context, secret Secret, choice Choice, address string) (Game, error) {
	if !secret.valid() {
		return Game{}, ErrBadSecret
	}
	host, chosen := rules.ParseSide(string(choice))
	if !chosen {
		host = rules.Side(rand.IntN(2))
	}
	now := s.config.Now()
	g := Game{ID: deriveID(string(secret)), Host: host, Created: now, Moved: now}
	g.seats[host] = secret.hash()
	return s.attempt(ctx, func(ctx context.Context, st *store) (Game, error) {
		return s.add(ctx, st, g, address)
	})
}

// Get returns a game as it is stored now.
func (s *Service) Get(ctx context.Context, id string) (Game, error) {
	return s.withGame(ctx, id, func(_ context.Context, _ *store, g Game) (Game, error) { return g, nil })
}

// Join gives the free seat to secret. If secret already holds a seat, the host's
// included, nothing changes. With ErrSeatTaken it returns the game to watch.
func (s *Service) Join(ctx context.Context, id string, secret Secret) (Game, error) {
	if !secret.valid() {
		return Game{}, ErrBadSecret
	}
	return s.withGame(ctx, id, func(ctx context.Context, st *store, g Game) (Game, error) {
		if _, seated := g.SeatOf(secret); seated {
			return g, nil
		}
		if g.Joined() {
			return g, ErrSeatTaken
		}
		guest := g.Host.Other()
		g.seats[guest], g.Last, g.Moved = secret.hash(), Event{Join, guest, g.Version}, s.config.Now()
		return st.put(ctx, g)
	})
}

// Apply makes a change and returns the game once it is stored. With a refusal it
// returns the game as it stands, or the zero Game if that could not be read.
func (s *Service) Apply(ctx context.Context, c Change) (Game, error) {
	return s.withGame(ctx, c.ID, func(ctx context.Context, st *store, g Game) (Game, error) {
		now := s.config.Now()
		next, err := g.after(c, now)
		if err != nil {
			return g, err
		}
		// The rematch is stored first, so that no game ever points at a missing one.
		if next.Last.Action == AcceptRematch {
			if _, err := s.add(ctx, st, g.nextGame(now), c.Address); err != nil {
				return g, err
			}
		}
		return st.put(ctx, next)
	})
}

// Sweep deletes the expired games and returns their number. The Service calls
// it by itself; an expired game is gone to every caller even before that.
func (s *Service) Sweep(ctx context.Context) (int, error) {
	st, err := s.link.store(ctx)
	if err != nil {
		return 0, err
	}
	return st.sweep(ctx, s.config.Now())
}

// add stores a new game within the limits, or returns the one that has its id.
func (s *Service) add(ctx context.Context, st *store, g Game, address string) (Game, error) {
	old, err := st.get(ctx, g.ID)
	switch {
	case err == nil && !old.expired(g.Created):
		return visible(old, g.Created)
	case err != nil && !errors.Is(err, ErrGone):
		return Game{}, err
	}
	state, err := st.state(ctx)
	if err != nil {
		return Game{}, err
	}
	if int64(state.Bytes) >= s.config.MaxBytes {
		return Game{}, ErrFull
	}
	if !s.limiter.allow(address, g.Created) {
		return Game{}, fmt.Errorf("%w: the limit is %d an hour", ErrRateLimited, s.config.CreatesPerHour)
	}
	g.Version = old.Version // an expired game that no sweep has reached is replaced
	return st.put(ctx, g)
}

// withGame attempts a step on the game as it is stored.
func (s *Service) withGame(ctx context.Context, id string, step func(context.Context, *store, Game) (Game, error)) (Game, error) {
	if !ValidID(id) {
		return Game{}, ErrGone
	}
	return s.attempt(ctx, func(ctx context.Context, st *store) (Game, error) {
		g, err := st.get(ctx, id)
		if err == nil {
			g, err = visible(g, s.config.Now())
		}
		if err != nil {
			return Game{}, err
		}
		return step(ctx, st, g)
	})
}

// attempt runs a step that reads and then writes, again whenever another write came between.
func (s *Service) attempt(ctx context.Context, step func(context.Context, *store) (Game, error)) (Game, error) {
	st, err := s.link.store(ctx)
	if err != nil {
		return Game{}, err
	}
	ctx, cancel := st.bound(ctx)
	defer cancel()
	for {
		g, err := step(ctx, st)
		if !errors.Is(err, errConflict) {
			return g, err
		}
		if !pause(ctx, conflictPause) {
			return Game{}, unavailable(ctx.Err())
		}
	}
}

func visible(g Game, now time.Time) (Game, error) {
	if err := g.gone(now); err != nil {
		return Game{}, err
	}
	return g, nil
}
