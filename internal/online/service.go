// Package online owns the rules of a game that two devices share. Games live in
// a Store, which any number of instances can serve. It knows nothing of HTTP or of pages.
package online

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"checkers/internal/fair"
	"checkers/internal/rules"
	"checkers/internal/words"
)

const (
	defaultMaxBytes       = 256 << 20
	defaultCreatesPerHour = 120

	// conflictPause lets a rival's write finish replicating before the game is read again.
	conflictPause = 5 * time.Millisecond
	// maxConflicts ends a call that would otherwise go on losing to other writes.
	maxConflicts = 500
)

// Config holds a Service's limits. Each zero field has a default.
type Config struct {
	MaxBytes       int64 // the size of all records at which new games are refused
	CreatesPerHour int   // for each address, and also the burst; negative means no limit

	Now    func() time.Time
	Logger *slog.Logger
}

// A Service is one instance's way to the games. It is safe for concurrent use.
type Service struct {
	config  Config
	store   Store
	hub     *hub
	creates fair.Rate

	started sync.Once
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New returns at once. The store is started when a call first needs it.
func New(store Store, config Config) *Service {
	config.MaxBytes = cmp.Or(config.MaxBytes, defaultMaxBytes)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	if config.Now == nil {
		config.Now = time.Now
	}
	return &Service{
		config: config, store: store, hub: newHub(config.Now),
		creates: fair.Rate{PerHour: cmp.Or(config.CreatesPerHour, defaultCreatesPerHour)},
	}
}

func (s *Service) start() {
	s.started.Do(func() {
		ctx, stop := context.WithCancel(context.Background())
		s.stop = stop
		s.store.Start(s.hub)
		for _, work := range []func(context.Context){s.load, s.herald, s.sweepOften} {
			s.workers.Go(func() { work(ctx) })
		}
	})
}

// Close ends every watch and closes the store. Later calls fail with ErrUnavailable.
func (s *Service) Close() {
	s.hub.close()
	s.started.Do(func() { s.stop = func() {} })
	s.stop()
	s.workers.Wait()
	s.store.Close()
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
// The address is the client's, as fair.Address names it.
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
	return s.attempt(ctx, func() (Game, error) { return s.add(ctx, g, address) })
}

// Get returns a game as it is stored now.
func (s *Service) Get(ctx context.Context, id string) (Game, error) {
	return s.withGame(ctx, id, func(g Game) (Game, error) { return g, nil })
}

// Join gives the free seat to secret. If secret already holds a seat, the host's
// included, nothing changes. With ErrSeatTaken it returns the game to watch.
func (s *Service) Join(ctx context.Context, id string, secret Secret) (Game, error) {
	if !secret.valid() {
		return Game{}, ErrBadSecret
	}
	return s.withGame(ctx, id, func(g Game) (Game, error) {
		if _, seated := g.SeatOf(secret); seated {
			return g, nil
		}
		if g.Joined() {
			return g, ErrSeatTaken
		}
		guest := g.Host.Other()
		g.seats[guest], g.Last, g.Moved = secret.hash(), Event{Join, guest, g.Version}, s.config.Now()
		return s.put(ctx, g)
	})
}

// Apply makes a change and returns the game once it is stored. With a refusal it
// returns the game as it stands, or the zero Game if that could not be read.
func (s *Service) Apply(ctx context.Context, c Change) (Game, error) {
	return s.withGame(ctx, c.ID, func(g Game) (Game, error) {
		now := s.config.Now()
		next, err := g.after(c, now)
		if err != nil {
			return g, err
		}
		// The rematch is stored first, so that no game ever points at a missing one.
		if next.Last.Action == AcceptRematch {
			if _, err := s.add(ctx, g.nextGame(now), c.Address); err != nil {
				return g, err
			}
		}
		return s.put(ctx, next)
	})
}

// add stores a new game within the limits, or returns the one that has its id.
func (s *Service) add(ctx context.Context, g Game, address string) (Game, error) {
	old, err := s.get(ctx, g.ID)
	switch {
	case err == nil && !old.expired(g.Created):
		return visible(old, g.Created)
	case err != nil && !errors.Is(err, ErrGone):
		return Game{}, err
	}
	if err := s.store.Room(ctx, s.config.MaxBytes); err != nil {
		return Game{}, err
	}
	if s.creates.PerHour > 0 && !s.creates.Allow(address, g.Created) {
		return Game{}, &Refusal{ErrRateLimited, words.Error("store.hourly-limit", s.creates.PerHour)}
	}
	g.Version = old.Version // an expired game that no sweep has reached is replaced
	return s.put(ctx, g)
}

// withGame attempts a step on the game as it is stored.
func (s *Service) withGame(ctx context.Context, id string, step func(Game) (Game, error)) (Game, error) {
	if !ValidID(id) {
		return Game{}, ErrGone
	}
	return s.attempt(ctx, func() (Game, error) {
		g, err := s.get(ctx, id)
		if err == nil {
			g, err = visible(g, s.config.Now())
		}
		if err != nil {
			return Game{}, err
		}
		return step(g)
	})
}

// attempt runs a step that reads and then writes, again whenever another write came between.
func (s *Service) attempt(ctx context.Context, step func() (Game, error)) (Game, error) {
	s.start()
	for conflicts := 0; ; conflicts++ {
		g, err := step()
		if !errors.Is(err, ErrConflict) {
			return g, err
		}
		if conflicts == maxConflicts || !pause(ctx, conflictPause) {
			return Game{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
}

func visible(g Game, now time.Time) (Game, error) {
	if err := g.gone(now); err != nil {
		return Game{}, err
	}
	return g, nil
}
