package online

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"checkers/internal/game"
	"checkers/internal/tournament"
	"checkers/internal/words"
)

// TournamentLife is how long a tournament and its games are kept after the last change or move.
const TournamentLife = 90 * 24 * time.Hour

// A Tournament is the whole state of one at one version. Watchers share it, so it must not be changed.
//
// It is one entry of the store, so a round is paired by one write. Its games are entries
// of their own, which any instance then brings into line with it (tournament_games.go).
type Tournament struct {
	tournament.Tournament
	ID      string
	Version uint64
	Created time.Time
	Changed time.Time

	key     string // the organiser's, hashed
	edition int    // counts its writes, in whichever store
}

// IsOrganiser reports whether key is the organiser's.
func (t Tournament) IsOrganiser(key Secret) bool {
	return subtle.ConstantTimeCompare([]byte(t.key), []byte(key.hash())) == 1
}

// PlayerOf returns the player whose seat secret holds, or nil. The same secret holds the seat at each of their games.
func (t Tournament) PlayerOf(secret Secret) *tournament.Player { return t.Seated(secret.hash()) }

// GameID returns the id of the game at a place, whether or not that has begun.
func (t Tournament) GameID(at tournament.Place) string {
	return deriveID(fmt.Sprint(t.key, " ", t.Created.UnixMilli(), " ", at.Round, " ", at.Board, " ", at.Leg))
}

func (t Tournament) expired(now time.Time) bool { return !now.Before(t.Changed.Add(TournamentLife)) }

// CreateTournament starts a tournament whose organiser holds key. A key makes one: repeating the call returns it as it now stands.
func (s *Service) CreateTournament(ctx context.Context, key Secret, terms tournament.Terms, address string) (t Tournament, err error) {
	if !key.valid() {
		return t, ErrBadSecret
	}
	if terms.Name, err = tidy(terms.Name, tournament.MaxTitle); err != nil {
		return t, err
	}
	if err := terms.Check(); err != nil {
		return t, &Refusal{ErrTournament, err}
	}
	if terms.Rules = terms.Variant().Word(); terms.RealBoards {
		terms.Clock = game.Clock{}
	}
	id, now := deriveID("tournament "+string(key)), s.config.Now()
	err = s.retry(ctx, func() (err error) {
		if t, err = s.getTournament(ctx, id); err == nil && !t.expired(now) || err != nil && !errors.Is(err, ErrGone) {
			return err
		}
		if err := s.admit(ctx, address); err != nil {
			return err
		}
		fresh := tournament.Tournament{Terms: terms, Seed: rand.Uint64()}
		t, err = s.putTournament(ctx, Tournament{Tournament: fresh, ID: id, Version: t.Version, Created: now, Changed: now, key: key.hash()})
		return err
	})
	return t, err
}

// Tournament returns a tournament as it is stored now.
func (s *Service) Tournament(ctx context.Context, id string) (Tournament, error) {
	if !ValidID(id) {
		return Tournament{}, ErrGone
	}
	s.Start()
	t, err := s.getTournament(ctx, id)
	if err == nil && t.expired(s.config.Now()) {
		return Tournament{}, ErrGone
	}
	return t, err
}

// A Step is something done to a tournament.
type Step string

// A player may join and leave. The other steps are the organiser's.
const (
	JoinTournament  Step = "join"  // Secret, Name
	LeaveTournament Step = "leave" // Secret
	AddPlayer       Step = "add"   // Secret, Name
	RenamePlayer    Step = "rename"
	RemovePlayer    Step = "remove"
	BringBack       Step = "bring-back"
	Reseat          Step = "reseat" // Player, and the new Secret
	StartRound      Step = "start"  // Round, which is started only once
	EnterResult     Step = "result"
	Finish          Step = "finish"
	Reopen          Step = "reopen"
)

// An Order asks for a step. Each is safe to repeat.
type Order struct {
	ID     string `json:"id"`
	Step   Step   `json:"step"`
	Key    Secret `json:"key"`
	Secret Secret `json:"secret"`
	Name   string `json:"name"`
	Player int    `json:"player"`
	tournament.Place
	Result tournament.Result `json:"result"`
}

// Direct takes a step, and returns the tournament once that is stored. Starting a round counts as one new game for the address.
func (s *Service) Direct(ctx context.Context, o Order, address string) (t Tournament, err error) {
	if o.Name, err = tidyName(o.Name); err != nil {
		return t, err
	}
	if (o.Step == JoinTournament || o.Step == AddPlayer || o.Step == Reseat) && !o.Secret.valid() {
		return t, ErrBadSecret
	}
	admit := sync.OnceValue(func() error { return s.admit(ctx, address) })
	err = s.retry(ctx, func() (err error) {
		if t, err = s.Tournament(ctx, o.ID); err != nil {
			return err
		}
		if o.Step != JoinTournament && o.Step != LeaveTournament && !t.IsOrganiser(o.Key) {
			return ErrNotOrganiser
		}
		before, rounds := t.record(), len(t.Rounds)
		if err := t.take(o, s.config.Now()); err != nil {
			return &Refusal{ErrTournament, err}
		}
		if len(t.Rounds) > rounds {
			err = admit()
		}
		if err != nil || string(t.record()) == string(before) {
			return err
		}
		t.Changed = later(t.Changed, s.config.Now())
		t, err = s.putTournament(ctx, t)
		return err
	})
	return t, err
}

func (t *Tournament) take(o Order, now time.Time) error {
	switch o.Step {
	case JoinTournament, AddPlayer:
		return t.Add(o.Name, o.Secret.hash())
	case LeaveTournament:
		if p := t.PlayerOf(o.Secret); p != nil {
			t.Remove(p.Number)
		}
	case RenamePlayer:
		return t.Rename(o.Player, o.Name)
	case RemovePlayer:
		t.Remove(o.Player)
	case BringBack:
		return t.BringBack(o.Player)
	case Reseat:
		return t.Reseat(o.Player, o.Secret.hash())
	case StartRound:
		if o.Round == len(t.Rounds)+1 {
			return t.StartRound(now)
		}
		if o.Round < 1 || o.Round > len(t.Rounds) {
			return words.Error("online.stale")
		}
	case EnterResult:
		return t.Enter(o.Place, o.Result)
	case Finish:
		return t.Finish()
	case Reopen:
		t.Finished = false
	default:
		return words.Error("online.not-allowed", words.Error("store.no-such-action"))
	}
	return nil
}
