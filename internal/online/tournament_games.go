package online

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"time"

	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/tournament"
)

// staleChange is how far a tournament's last change may fall behind the moves of its games.
const staleChange = 24 * time.Hour

// settle brings a tournament and its games into line: it makes the games that are due, gives them their
// players' seats and names, stops those whose result was entered, and records the results of the others.
// It works only from what is stored, so any instance can do it, at any time and again after a kill.
func (s *Service) settle(ctx context.Context, id string) error {
	return s.retry(ctx, func() error {
		// Another instance may have changed the tournament during a pass, so only one that writes nothing is the last.
		for {
			t, err := s.getTournament(ctx, id)
			if err != nil || t.RealBoards {
				return err
			}
			before, wrote := t.record(), false
			var trouble error
			for at, known := range t.Games(1) {
				if t.isSettled(at) {
					continue
				}
				written, err := s.settleGame(ctx, &t, at, known)
				if errors.Is(err, ErrUnavailable) {
					return err
				}
				// One game's trouble must not hold up the results of the others.
				wrote, trouble = wrote || written, errors.Join(trouble, err)
			}
			if !bytes.Equal(t.record(), before) {
				if _, err := s.putTournament(ctx, t); err != nil {
					return err
				}
			}
			if !wrote {
				return trouble
			}
		}
	})
}

// isSettled reports whether nothing that a game's own record could say would matter now.
func (t Tournament) isSettled(at tournament.Place) bool {
	switch known := t.Game(at); {
	case known.Played != "":
		return true
	case known.Online == "": // A second game waits for the first.
		return known.Entered != "" || at.Leg > 1 && t.Game(tournament.Place{Round: at.Round, Board: at.Board, Leg: 1}).Result() == ""
	default:
		return known.Online == tournament.Ended && at.Round < len(t.Rounds)
	}
}

// settleGame makes one game what the tournament wants it to be, and notes what it is. It reports whether it wrote the game.
func (s *Service) settleGame(ctx context.Context, t *Tournament, at tournament.Place, known *tournament.Game) (written bool, err error) {
	g, err := s.withGame(ctx, t.GameID(at), Game{}, func(g Game, elapsed time.Duration) (Game, error) {
		next := g.under(t.Sides(at), known.Entered != "", moment{now: s.config.Now(), elapsed: elapsed})
		if next.seats == g.seats && next.Names == g.Names && next.CalledOff == g.CalledOff {
			return g, nil
		}
		written = true
		return s.put(ctx, next)
	})
	if errors.Is(err, ErrGone) {
		g, err = s.put(ctx, t.gameAt(at))
		written = true
	}
	if err != nil {
		return false, err
	}
	if known.Online = tournament.Running; g.Over() {
		known.Online = tournament.Ended
	}
	if g.Outcome.Over() {
		known.Played = tournament.Result(pdn.Result(t.Variant(), g.Outcome.Result))
	}
	if g.Outcome.Over() || g.Moved.Sub(t.Changed) > staleChange {
		t.Changed = later(t.Changed, g.Moved)
	}
	return written, nil
}

// gameAt returns a game as it begins. It is dated from its round, so that any backup of its moves supersedes it.
func (t Tournament) gameAt(at tournament.Place) Game {
	round := t.Rounds[at.Round-1]
	g := Game{
		ID:    t.GameID(at),
		Terms: Terms{Rules: t.Rules, Clock: t.Clock, Given: len(round.Opening), Tournament: t.ID, Round: at.Round, Board: at.Board},
		Moves: round.Opening, Created: round.Started, Moved: round.Started, since: round.Started,
	}
	return g.under(t.Sides(at), false, moment{})
}

// under returns the game with its players' seats and names, stopped if the organiser has entered its
// result, and going on if that has been taken back. The turn then begins again, as after a restore.
func (g Game) under(players [2]tournament.Player, entered bool, at moment) Game {
	for side, p := range players {
		g.seats[side], g.Names[side] = p.Seat, p.Name
	}
	switch {
	case entered && !g.Over():
		if g.ticking() {
			g.used = at.elapsed
		}
		g.CalledOff, g.Offer, g.Last = true, Offer{}, Event{Action: Stop}
	case !entered && g.CalledOff:
		g.CalledOff, g.Last, g.since, g.used = false, Event{Action: Resume}, at.now, 0
	}
	return g
}

// hearResult has a tournament settled when one of its games has ended.
func (s *Service) hearResult(entry Entry) {
	var r struct {
		Tournament string
		Outcome    game.Outcome
	}
	if bytes.Contains(entry.Data, []byte(`"tournament"`)) && json.Unmarshal(entry.Data, &r) == nil && r.Outcome.Over() && ValidID(r.Tournament) {
		s.unsettled.soon(r.Tournament)
	}
}
