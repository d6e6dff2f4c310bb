package online

import (
	"context"
	"errors"
	"strings"
	"time"
)

// An Entry is what a Store holds under a key. Revisions grow with each write.
type Entry struct {
	Key      string
	Revision uint64
	Data     []byte
}

// A Store keeps bytes by key for every instance. Its calls end within seconds,
// and fail with ErrUnavailable if it does not answer.
type Store interface {
	// Start comes once, before any call but Close. It does not wait.
	Start(Listener)
	// Get fails with ErrGone if the key holds nothing.
	Get(ctx context.Context, key string) (Entry, error)
	// Put replaces the entry's revision, or nothing if that is 0, or fails with ErrConflict or ErrFull.
	Put(context.Context, Entry) (revision uint64, err error)
	// Next returns the first entry after a revision, or ErrGone.
	Next(ctx context.Context, after uint64) (Entry, error)
	// Delete removes an entry, unless its key has been written since.
	Delete(context.Context, Entry) error
	// Room fails with ErrFull if the entries take limit bytes, or the store is nearly full.
	Room(ctx context.Context, limit int64) error
	// Tell sends a notice to the other instances, or drops it. It does not wait.
	Tell(notice []byte)
	Close()
}

// A Listener hears from a Store, on any goroutine.
type Listener interface {
	Stored(Entry)        // by any instance; with no Data if the key was deleted
	Missed()             // some writes may have gone unheard
	Reopened()           // revisions may have started again
	Outage(err error)    // the store is lost or, with nil, answers
	Heard(notice []byte) // from another instance
}

const sweepInterval = time.Hour

// get returns a stored game, expired or not.
func (s *Service) get(ctx context.Context, id string) (Game, error) {
	entry, err := s.store.Get(ctx, id)
	if err != nil {
		return Game{}, err
	}
	return decode(entry)
}

// put replaces version g.Version with g, or fails with ErrConflict. Version 0 stands for no game.
func (s *Service) put(ctx context.Context, g Game) (Game, error) {
	data, err := encode(g)
	if err != nil {
		return Game{}, err
	}
	// A clock starts only once the pulse does.
	if _, err := s.outagesFor(ctx, g); err != nil {
		return Game{}, err
	}
	revision, err := s.store.Put(ctx, Entry{g.ID, g.Version, data})
	if err != nil {
		return Game{}, err
	}
	// This instance need not wait to hear of its own write.
	stored := Entry{g.ID, revision, data}
	s.umpire.note(stored)
	g, err = decode(stored)
	s.hub.take(stored, g, err)
	return g, err
}

// each visits the entries after a revision, oldest write first. One that is written meanwhile comes again.
func (s *Service) each(ctx context.Context, after uint64, visit func(Entry) error) error {
	entry, err := s.store.Next(ctx, after)
	for ; err == nil; entry, err = s.store.Next(ctx, entry.Revision) {
		if err := visit(entry); err != nil {
			return err
		}
	}
	if errors.Is(err, ErrGone) {
		return nil
	}
	return err
}

// sweep deletes the expired games and tournaments, which are gone to every caller even before. What it cannot read stays.
func (s *Service) sweep(ctx context.Context) error {
	now := s.config.Now()
	return s.each(ctx, 0, func(entry Entry) error {
		if id, found := strings.CutPrefix(entry.Key, tournamentPrefix); found {
			return s.sweepTournament(ctx, id, entry)
		}
		if id, found := strings.CutPrefix(entry.Key, subscribersPrefix); found {
			return s.sweepSubscribers(ctx, id, entry)
		}
		if g, err := decode(entry); err == nil && (g.expired(now) || s.orphaned(ctx, g)) {
			return s.store.Delete(ctx, entry)
		}
		return nil
	})
}

func (s *Service) sweepOften(ctx context.Context) {
	var swept time.Time
	for pause(ctx, tickInterval) {
		if now := s.config.Now(); now.Sub(swept).Abs() >= sweepInterval && s.hub.storeAnswers() {
			swept = now
			if err := s.sweep(ctx); err != nil && ctx.Err() == nil {
				s.config.Logger.Warn("expired online games are left for the next sweep", "error", err)
			}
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
