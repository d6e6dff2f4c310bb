// Package online owns the rules of a game that two devices share. Games live in
// a Store, which any number of instances can serve. It knows nothing of HTTP or of pages.
//
// A seat belongs to whoever knows its secret, and the store holds only the secret's hash. Each
// change reads the game, applies one action, and stores the result by compare-and-set:
//
//	g, err := s.Create(ctx, host, Invitation{Side: Dark}, address)
//	g, err = s.Join(ctx, g.ID, guest, "Bo")
//	g, err = s.Apply(ctx, Change{ID: g.ID, Secret: host, Version: g.Version, Action: Move, Move: "11-15"})
//
// Every instance hears of that write, and passes the game to those who Watch it (hub.go). Every
// instance also knows each clock's deadline, and the first to store a loss on time decides it (umpire.go).
//
// The same store holds the tournaments (tournament.go), and the browsers that are to be told of a game (alert.go).
package online

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"checkers/internal/fair"
	"checkers/internal/words"
)

const (
	defaultMaxBytes = 256 << 20
	// DefaultCreatesPerHour lets each of a class of 40 start a game every two minutes.
	DefaultCreatesPerHour = 1200

	// conflictPause lets a rival's write finish replicating before the game is read again.
	conflictPause = 5 * time.Millisecond
	// maxConflicts ends a call that would otherwise go on losing to other writes.
	maxConflicts = 500
)

// Config holds a Service's limits. Each zero field has a default.
type Config struct {
	MaxBytes       int64  // the size of all records at which new games are refused
	CreatesPerHour int    // for each address, and also the burst; negative means no limit
	NoAnyone       bool   // strangers are not paired
	Pusher         Pusher // without one, no player is told of a game
	// Visitor marks a process that serves no player. It ends no game, and its life is no sign that anybody could move.
	Visitor bool

	Now    func() time.Time
	Logger *slog.Logger
}

// A Service is one instance's way to the games. It is safe for concurrent use.
type Service struct {
	config     Config
	store      Store
	hub        *hub
	umpire     *umpire
	lobbyWatch *lobbyWatch
	creates    fair.Rate

	tournaments tournamentHub
	unsettled   *agenda   // the tournaments whose games may be out of line
	unalerted   *agenda   // the games of which there may be news
	subscribed  sync.Map  // the ids of the games that have subscribers
	alertRate   fair.Rate // by game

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
		config: config, store: store, hub: newHub(config.Now), umpire: newUmpire(), lobbyWatch: newLobbyWatch(),
		creates:     fair.Rate{PerHour: cmp.Or(config.CreatesPerHour, DefaultCreatesPerHour)},
		tournaments: tournamentHub{topics: map[string]*tournamentTopic{}}, unsettled: newAgenda(), unalerted: newAgenda(), alertRate: fair.Rate{PerHour: alertsPerHour},
	}
}

// Start opens the store without waiting for a call, so that the clocks of stored games run.
func (s *Service) Start() {
	s.started.Do(func() {
		ctx, stop := context.WithCancel(context.Background())
		s.stop = stop
		s.store.Start(listener{s})
		jobs := []func(context.Context){s.load, s.herald, s.sweepOften}
		if !s.config.Visitor {
			jobs = append(jobs, s.scanOften, s.keepTime,
				func(ctx context.Context) { s.attend(ctx, s.unsettled, s.settle) },
				func(ctx context.Context) { s.attend(ctx, s.unalerted, s.alert) })
		}
		for _, work := range jobs {
			s.workers.Go(func() { work(ctx) })
		}
	})
}

// Close ends every watch and closes the store. Later calls fail with ErrUnavailable.
func (s *Service) Close() {
	s.hub.close()
	s.tournaments.close()
	s.started.Do(func() { s.stop = func() {} })
	s.stop()
	s.workers.Wait()
	s.store.Close()
}

// Create starts a game whose host holds secret. A secret makes one game:
// repeating the call returns that game as it now stands, whatever the limits.
// The address is the client's, as fair.Address names it.
func (s *Service) Create(ctx context.Context, secret Secret, invitation Invitation, address string) (Game, error) {
	if !secret.valid() {
		return Game{}, ErrBadSecret
	}
	g, err := invitation.game()
	if err != nil {
		return Game{}, err
	}
	now := s.config.Now()
	g.ID, g.Created, g.Moved, g.seats[g.Host] = deriveID(string(secret)), now, now, secret.hash()
	return s.attempt(ctx, func() (Game, error) { return s.add(ctx, g, func() error { return s.admit(ctx, address) }) })
}

// Get returns a game as it is stored now, having ended it if its time is up.
func (s *Service) Get(ctx context.Context, id string) (Game, error) {
	return s.withGame(ctx, id, Game{}, func(g Game, _ time.Duration) (Game, error) { return g, nil })
}

// Join gives the free seat to secret. If secret already holds a seat, the host's
// included, nothing changes. With ErrSeatTaken it returns the game to watch.
func (s *Service) Join(ctx context.Context, id string, secret Secret, name string) (Game, error) {
	if !secret.valid() {
		return Game{}, ErrBadSecret
	}
	name, err := tidyName(name)
	if err != nil {
		return Game{}, err
	}
	return s.withGame(ctx, id, Game{}, func(g Game, _ time.Duration) (Game, error) {
		if _, seated := g.SeatOf(secret); seated {
			return g, nil
		}
		if g.Joined() {
			return g, ErrSeatTaken
		}
		guest := g.Host.Other()
		g.seats[guest], g.Last, g.Moved = secret.hash(), Event{Join, guest, g.Version}, s.config.Now()
		g.Names[guest] = name
		return s.put(ctx, g)
	})
}

// Rename changes a player's name until each side has moved, since a friend may join while the host is still typing.
func (s *Service) Rename(ctx context.Context, id string, secret Secret, name string) (Game, error) {
	name, err := tidyName(name)
	if err != nil {
		return Game{}, err
	}
	return s.withGame(ctx, id, Game{}, func(g Game, _ time.Duration) (Game, error) {
		side, seated := g.SeatOf(secret)
		switch {
		case !seated:
			return g, ErrSpectator
		case g.Names[side] == name:
			return g, nil
		case g.Tournament != "":
			return g, notAllowed(words.Error("store.organiser-decides"))
		case g.Anyone:
			return g, notAllowed(words.Error("store.not-strangers"))
		case g.Begun() || g.Over():
			return g, notAllowed(words.Error("store.begun"))
		}
		g.Names[side] = name
		return s.put(ctx, g)
	})
}

// Apply makes a change and returns the game once it is stored. With a refusal it
// returns the game as it stands, or the zero Game if that could not be read.
func (s *Service) Apply(ctx context.Context, c Change) (Game, error) {
	watched := s.hub.latest(c.ID)
	if c.Action != Move || watched.Err != nil || watched.Game.Version != c.Version {
		watched.Game = Game{}
	}
	return s.withGame(ctx, c.ID, watched.Game, func(g Game, elapsed time.Duration) (Game, error) {
		now := s.config.Now()
		next, err := g.after(c, moment{now, elapsed, watched.Deserted})
		if err != nil {
			return g, err
		}
		// The rematch is stored first, so that no game ever points at a missing one.
		if next.Last.Action == AcceptRematch {
			if _, err := s.add(ctx, g.nextGame(now), func() error { return s.admit(ctx, c.Address) }); err != nil {
				return g, err
			}
		}
		if next, err = s.put(ctx, next); err == nil && next.Last.Action == TimeOut {
			err = ErrOver // the move came too late
		}
		return next, err
	})
}

// add stores a new game if admit allows, or returns the one that has its id.
func (s *Service) add(ctx context.Context, g Game, admit func() error) (Game, error) {
	old, err := s.get(ctx, g.ID)
	switch {
	case err == nil && old.gone(g.Created) == nil:
		return old, nil
	case err == nil && !old.expired(g.Created):
		return Game{}, old.gone(g.Created)
	case err != nil && !errors.Is(err, ErrGone):
		return Game{}, err
	}
	if err := admit(); err != nil {
		return Game{}, err
	}
	g.Version = old.Version // an expired game that no sweep has reached is replaced
	return s.put(ctx, g)
}

// admit counts a new game against the limits.
func (s *Service) admit(ctx context.Context, address string) error {
	if err := s.store.Room(ctx, s.config.MaxBytes); err != nil {
		return err
	}
	if s.creates.PerHour < 0 {
		return nil
	}
	if wait := s.creates.Take(address, s.config.Now()); wait > 0 {
		minutes := int((wait.Round(time.Second) + time.Minute - 1) / time.Minute)
		return &Refusal{ErrRateLimited, words.Error("store.hourly-limit", max(minutes, 1), s.creates.PerHour)}
	}
	return nil
}

// withGame attempts a step on the game as it is stored, after ending it if its time is up.
// The step is told how long a timed turn had lasted when the call came, so a slow store costs a player nothing.
//
// A likely game, if given, is tried before any read. So the step must succeed only by a write, which proves it current.
func (s *Service) withGame(ctx context.Context, id string, likely Game, step func(g Game, elapsed time.Duration) (Game, error)) (Game, error) {
	if !ValidID(id) {
		return Game{}, ErrGone
	}
	arrived := s.config.Now()
	on := func(g Game) (Game, error) {
		if err := g.gone(s.config.Now()); err != nil {
			return Game{}, err
		}
		down, err := s.outagesFor(ctx, g)
		elapsed := down.uptime(g.since, arrived)
		if err == nil && !s.config.Visitor && g.ticking() && elapsed >= g.allowance() {
			g, err = s.put(ctx, g.timeUp())
		}
		if err != nil {
			return Game{}, err
		}
		return step(g.among(s.hub.present(id)), elapsed)
	}
	if likely.Version != 0 {
		if g, err := on(likely); err == nil || mayPass(err) {
			return g, err
		}
	}
	return s.attempt(ctx, func() (Game, error) {
		g, err := s.get(ctx, id)
		if err != nil {
			return Game{}, err
		}
		return on(g)
	})
}

// attempt retries a step that returns a game.
func (s *Service) attempt(ctx context.Context, step func() (Game, error)) (g Game, err error) {
	err = s.retry(ctx, func() (err error) {
		g, err = step()
		return err
	})
	if errors.Is(err, ErrConflict) {
		return Game{}, err
	}
	return g, err
}

// retry runs a step that reads and then writes, again whenever another write came between.
func (s *Service) retry(ctx context.Context, step func() error) error {
	s.Start()
	for conflicts := 0; ; conflicts++ {
		err := step()
		if !errors.Is(err, ErrConflict) {
			return err
		}
		if conflicts == maxConflicts || !pause(ctx, conflictPause) {
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
}
