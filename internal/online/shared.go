package online

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
)

// shared is what the instances keep in the store besides games.
type shared interface{ pulse | lobby | PushKeys }

// parseShared starts afresh from an entry that is deleted or damaged, since none holds anything of a player's.
func parseShared[T shared](data []byte) (value T) {
	var none T
	if json.Unmarshal(data, &value) != nil {
		return none
	}
	return value
}

func readShared[T shared](ctx context.Context, store Store, key string) (value T, revision uint64, err error) {
	entry, err := store.Get(ctx, key)
	if err != nil && !errors.Is(err, ErrGone) {
		return value, 0, err
	}
	return parseShared[T](entry.Data), entry.Revision, nil
}

func writeShared[T shared](ctx context.Context, store Store, key string, revision uint64, value T) (uint64, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return 0, err
	}
	return store.Put(ctx, Entry{key, revision, data})
}

// A listener passes what the store says to the parts of a Service.
type listener struct{ *Service }

func (l listener) Stored(entry Entry) {
	l.hub.Stored(entry)
	l.hear(entry)
}

func (l listener) Missed() {
	l.hub.Missed()
	l.tournaments.rereadAll()
	l.umpire.miss()
}

func (l listener) Reopened() {
	l.hub.Reopened()
	l.umpire.reopen()
}

func (l listener) Outage(err error) {
	if err != nil {
		l.umpire.leave()
	}
	l.hub.Outage(err)
	l.tournaments.rereadAll()
}

func (l listener) Heard(notice []byte) { l.hub.Heard(notice) }

// hear takes in an entry, whether or not anybody watches it.
func (s *Service) hear(entry Entry) {
	if id, found := strings.CutPrefix(entry.Key, tournamentPrefix); found {
		s.hearTournament(id)
		return
	}
	if id, found := strings.CutPrefix(entry.Key, subscribersPrefix); found {
		s.hearSubscribers(id)
		return
	}
	switch entry.Key {
	case pulseKey:
		s.notePulse(parseShared[pulse](entry.Data), entry.Revision)
	case lobbyKey:
		s.lobbyWatch.note(parseShared[lobby](entry.Data), entry.Revision)
	default:
		s.umpire.note(entry)
		s.hearResult(entry)
		if _, found := s.subscribed.Load(entry.Key); found {
			s.unalerted.soon(entry.Key)
		}
	}
}
