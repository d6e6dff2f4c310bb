package online

import (
	"context"
	"errors"
)

// restoreTournament stores a saved tournament, unless it has expired or the store's is to stay.
func (s *Service) restoreTournament(ctx context.Context, saved Tournament) (written bool, err error) {
	if saved.expired(s.config.Now()) {
		return false, nil
	}
	err = s.retry(ctx, func() error {
		entry, err := s.store.Get(ctx, tournamentPrefix+saved.ID)
		if err == nil {
			stored, err := decodeTournament(saved.ID, entry)
			if errors.Is(err, ErrNewerFormat) || err == nil && !saved.supersedes(stored) {
				return nil
			}
		} else if !errors.Is(err, ErrGone) {
			return err
		}
		saved.Version = entry.Revision
		_, err = s.putTournament(ctx, saved)
		written = err == nil
		return err
	})
	return written, err
}

// restoreSubscribers brings back those of running games that have none. Their browsers
// accept only the backup's keys, so nothing is restored to a store that has made others.
func (s *Service) restoreSubscribers(ctx context.Context, b backup) error {
	if b.PushKeys.Private == "" {
		return nil
	}
	var keys PushKeys
	err := s.retry(ctx, func() (err error) {
		var revision uint64
		if keys, revision, err = readShared[PushKeys](ctx, s.store, pushKeysKey); err == nil && keys.Private == "" {
			keys = b.PushKeys
			_, err = writeShared(ctx, s.store, pushKeysKey, revision, keys)
		}
		return err
	})
	if err != nil || keys != b.PushKeys {
		return err
	}
	for id, record := range b.Subscribers {
		list, unreadable := decodeSubscribers(Entry{Data: []byte(record)})
		if unreadable != nil || !ValidID(id) || len(list.Subscribers) == 0 {
			continue
		}
		g, err := s.get(ctx, id)
		if err == nil && !g.Over() {
			// They may have been told of this turn since the backup.
			for i := range list.Subscribers {
				list.Subscribers[i].Told = g.turn()
			}
			err = s.putSubscribers(ctx, id, list) // which conflicts with a list that is there
		}
		if mayPass(err) {
			return err
		}
	}
	return nil
}
