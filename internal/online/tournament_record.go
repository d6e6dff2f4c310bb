package online

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"checkers/internal/tournament"
)

const (
	// tournamentPrefix, with an id, is a tournament's key in the store.
	tournamentPrefix = "tournament-"
	// tournamentFormat must grow as recordFormat must.
	tournamentFormat = 1
)

// A tournamentRecord is a tournament as it is stored.
type tournamentRecord struct {
	Format  int       `json:"format"`
	Key     string    `json:"key"`
	Edition int       `json:"edition"`
	Created time.Time `json:"created"`
	Changed time.Time `json:"changed"`
	tournament.Tournament
}

func (t Tournament) record() []byte {
	data, _ := json.Marshal(tournamentRecord{tournamentFormat, t.key, t.edition, t.Created.UTC(), t.Changed.UTC(), t.Tournament}) // Each of its types can be written.
	return data
}

// decodeTournament fails with ErrNewerFormat or ErrDamaged.
func decodeTournament(id string, entry Entry) (Tournament, error) {
	var r tournamentRecord
	err := json.Unmarshal(entry.Data, &r)
	if err == nil && (r.Format != tournamentFormat || r.Key == "" || r.Changed.IsZero()) {
		err = errMissingField
	}
	if err == nil {
		err = r.Check()
	}
	if err != nil {
		return Tournament{}, unreadable(entry.Data, tournamentFormat, err)
	}
	return Tournament{r.Tournament, id, entry.Revision, r.Created, r.Changed, r.Key, r.Edition}, nil
}

// getTournament returns a stored tournament, expired or not.
func (s *Service) getTournament(ctx context.Context, id string) (Tournament, error) {
	entry, err := s.store.Get(ctx, tournamentPrefix+id)
	if err != nil {
		return Tournament{}, err
	}
	return decodeTournament(id, entry)
}

// putTournament replaces version t.Version with t, or fails with ErrConflict.
func (s *Service) putTournament(ctx context.Context, t Tournament) (_ Tournament, err error) {
	t.edition++
	if t.Version, err = s.store.Put(ctx, Entry{tournamentPrefix + t.ID, t.Version, t.record()}); err != nil {
		return Tournament{}, err
	}
	s.hearTournament(t.ID)
	return t, nil
}

func (s *Service) hearTournament(id string) {
	s.tournaments.reread(id)
	s.unsettled.soon(id)
}

// sweepTournament deletes a tournament that has expired. Settling it first takes account of the moves of a long round.
func (s *Service) sweepTournament(ctx context.Context, id string, entry Entry) error {
	if t, err := decodeTournament(id, entry); err != nil || t.Unfinished() == 0 && !t.expired(s.config.Now()) {
		return nil
	}
	if err := s.settle(ctx, id); mayPass(err) {
		return err
	}
	if t, err := s.getTournament(ctx, id); err == nil && t.expired(s.config.Now()) {
		return s.store.Delete(ctx, Entry{Key: entry.Key, Revision: t.Version})
	}
	return nil
}

// orphaned reports whether a game has outlived both its tournament and the life of any other game.
func (s *Service) orphaned(ctx context.Context, g Game) bool {
	if g.Tournament == "" || s.config.Now().Before(g.Moved.Add(JoinedLife)) {
		return false
	}
	_, err := s.store.Get(ctx, tournamentPrefix+g.Tournament)
	return errors.Is(err, ErrGone)
}

// supersedes reports whether t is a later state than old. If both went on in different stores, the later change wins.
func (t Tournament) supersedes(old Tournament) bool {
	return t.Changed.After(old.Changed) || t.Changed.Equal(old.Changed) && t.edition > old.edition
}
