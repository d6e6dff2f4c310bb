package online

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"checkers/internal/game"
)

const (
	backupKind   = "checkers-online-games"
	backupFormat = 2
)

// A backup is written as JSON in gzip, whose checksum shows a file that is cut or changed.
type backup struct {
	Kind   string            `json:"kind"`
	Format int               `json:"format"`
	Games  map[string]string `json:"games"` // each record as it is stored, by id
	// These came with format 2, and are kept likewise.
	Tournaments map[string]string `json:"tournaments,omitempty"`
	Subscribers map[string]string `json:"subscribers,omitempty"`
	PushKeys    PushKeys          `json:"pushKeys,omitzero"`
}

// Saved counts what a backup holds.
type Saved struct{ Games, Tournaments int }

// Backup writes every stored record, readable or not, and returns their number. Play goes on meanwhile.
func (s *Service) Backup(ctx context.Context, w io.Writer) (Saved, error) {
	s.Start()
	b := backup{Kind: backupKind, Format: backupFormat, Games: map[string]string{}, Tournaments: map[string]string{}, Subscribers: map[string]string{}}
	shelves := map[string]map[string]string{"": b.Games, tournamentPrefix: b.Tournaments, subscribersPrefix: b.Subscribers}
	if err := s.each(ctx, 0, func(entry Entry) error {
		for prefix, records := range shelves {
			if id, found := strings.CutPrefix(entry.Key, prefix); found && ValidID(id) && len(entry.Data) > 0 {
				records[id] = string(entry.Data)
			}
		}
		if entry.Key == pushKeysKey {
			b.PushKeys = parseShared[PushKeys](entry.Data)
		}
		return nil
	}); err != nil {
		return Saved{}, err
	}
	packed := gzip.NewWriter(w)
	return Saved{len(b.Games), len(b.Tournaments)}, errors.Join(json.NewEncoder(packed).Encode(b), packed.Close())
}

func readBackup(r io.Reader) (b backup, err error) {
	packed, err := gzip.NewReader(r)
	var data []byte
	if err == nil {
		data, err = io.ReadAll(packed)
	}
	if err == nil {
		err = json.Unmarshal(data, &b)
	}
	switch {
	case b.Kind == backupKind && b.Format > backupFormat:
		return b, fmt.Errorf("the backup has format %d, which needs a newer release", b.Format)
	case err != nil:
		return b, fmt.Errorf("the file is damaged, or is no backup of online games: %w", err)
	case b.Kind != backupKind || b.Format < 1:
		return b, errors.New("the file is no backup of online games")
	}
	return b, nil
}

// A Restoration counts what became of a backup's games.
type Restoration struct {
	Restored    int // were missing, damaged or behind in the store
	Current     int // the store has them as far on, or further
	Expired     int
	Unreadable  int // are damaged in the backup, or need a newer release, tournaments included
	Tournaments int // were restored
}

// Restore brings back a backup's games while play goes on. It never sets a game
// back, so it is safe to repeat, and a bad file changes nothing.
func (s *Service) Restore(ctx context.Context, r io.Reader) (done Restoration, err error) {
	b, err := readBackup(r)
	if err != nil {
		return done, err
	}
	for _, id := range slices.Sorted(maps.Keys(b.Games)) {
		saved, unreadable := decode(Entry{Key: id, Data: []byte(b.Games[id])})
		switch {
		case unreadable != nil || !ValidID(id):
			done.Unreadable++
		case saved.expired(s.config.Now()):
			done.Expired++
		default:
			written, err := s.attempt(ctx, func() (Game, error) { return s.restore(ctx, saved) })
			if err != nil {
				return done, err
			}
			if written.Version == 0 {
				done.Current++
			} else {
				done.Restored++
			}
		}
	}
	// The games come first, as a running server would make a tournament's afresh.
	for id, record := range b.Tournaments {
		saved, unreadable := decodeTournament(id, Entry{Data: []byte(record)})
		if unreadable != nil || !ValidID(id) {
			done.Unreadable++
		} else if written, err := s.restoreTournament(ctx, saved); err != nil {
			return done, err
		} else if written {
			done.Tournaments++
		}
	}
	return done, s.restoreSubscribers(ctx, b)
}

// restore stores a saved game, or returns the zero Game if the store's is to stay.
func (s *Service) restore(ctx context.Context, saved Game) (Game, error) {
	entry, err := s.store.Get(ctx, saved.ID)
	if err == nil {
		stored, err := decode(entry)
		if errors.Is(err, ErrNewerFormat) || err == nil && !saved.supersedes(stored) {
			return Game{}, nil
		}
	} else if !errors.Is(err, ErrGone) {
		return Game{}, err
	}
	saved.Version, saved.Last.On = entry.Revision, 0 // its versions may be another store's
	saved.since = s.config.Now()                     // nobody could move since the backup, so the turn begins again
	return s.put(ctx, saved)
}

// supersedes reports whether g is surely a later state than old. Versions cannot
// tell, as they start again in a new store. If play went on in both, the later move wins.
func (g Game) supersedes(old Game) bool {
	switch {
	case old.Outcome.Reason == game.OutOfTime && g.Outcome != old.Outcome:
		// The clock of an older backup ran out while the game, as it was really played, had gone on.
		return len(g.Moves) >= len(old.Moves) && slices.Equal(g.Moves[:len(old.Moves)], old.Moves) && (g.ended() || g.Moved.After(old.Moved))
	case old.ended():
		return g.Rematch != "" && old.Rematch == "" && g.Outcome == old.Outcome && slices.Equal(g.Moves, old.Moves)
	case old.Moved.After(g.Moved):
		return false
	case g.ended():
		return true
	case len(old.Moves) > len(g.Moves) && slices.Equal(old.Moves[:len(g.Moves)], g.Moves):
		return false // whatever two instances' clocks say
	}
	return g.Moved.After(old.Moved)
}

func (g Game) ended() bool { return g.Over() || g.Last.Action == Cancel }
