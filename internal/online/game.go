package online

import (
	"crypto/subtle"
	"fmt"
	"time"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// How long a game is kept.
const (
	unjoinedLife = 24 * time.Hour      // from its creation
	JoinedLife   = 30 * 24 * time.Hour // from its last move, or from the join before any
)

// A Game is the whole state of an online game at one version. Watchers share it,
// so Moves and Times must not be changed.
type Game struct {
	ID string
	// Version grows with each change, not always by one. It is 0 only in the zero Game.
	Version uint64
	Host    rules.Side
	Terms
	Names   [2]string    // by side; either may be empty
	Moves   []string     // with every landing square
	Times   game.Times   // empty without a clock
	Outcome game.Outcome // zero while the game goes on
	// CalledOff says that the game is over with no result, since a stranger never moved or an organiser entered one.
	CalledOff bool
	Offer     Offer  // zero when none is open
	Last      Event  // the change that made this version; zero in a new game
	Rematch   string // the next game's id, once both have agreed; that game exists by then
	Created   time.Time
	Moved     time.Time // the last move; before any, the join; before that, the creation

	seats   [2]string // each side's hashed secret, empty while the seat is free
	history *game.Game
	earlier Score         // of the pair's games before this one
	since   time.Time     // when the turn began, in a timed game
	used    time.Duration // of the turn in which a timed game ended
}

// An Offer awaits the other player's answer.
type Offer struct {
	Kind Action // OfferDraw, RequestTakeback or OfferRematch
	By   rules.Side
}

// An Event is a change that was stored.
type Event struct {
	Action Action
	By     rules.Side
	// On is the version that it was sent on, or 0 if that is unknown. In a run of
	// offers and refusals it is the first one's, since when the position has stood.
	On uint64
}

// Joined reports whether both seats are taken.
func (g Game) Joined() bool { return g.seats[g.Host.Other()] != "" }

// SeatOf returns the side that secret holds, or false for a spectator.
func (g Game) SeatOf(secret Secret) (rules.Side, bool) { return g.seatOfHash(secret.hash()) }

func (g Game) seatOfHash(hash string) (rules.Side, bool) {
	for side, seat := range g.seats {
		if subtle.ConstantTimeCompare([]byte(seat), []byte(hash)) == 1 {
			return rules.Side(side), true
		}
	}
	return 0, false
}

// History returns the moves replayed. The caller may play on in it.
func (g Game) History() *game.Game {
	if g.history == nil {
		return game.New(rules.Start())
	}
	return g.history.Until(g.history.Plies())
}

// Turn returns the side to move.
func (g Game) Turn() rules.Side { return g.History().Position().Turn }

// Over reports whether the game has a result or was called off.
func (g Game) Over() bool { return g.Outcome.Over() || g.CalledOff }

// canTakeBack reports whether side has a move that it could ask to take back.
func (g Game) canTakeBack(side rules.Side) bool {
	return !g.Over() && (g.Begun() || len(g.Moves) > g.Given && g.Turn() != side)
}

// expires returns the time from which the game is gone, unless somebody joins or moves first.
func (g Game) expires() time.Time {
	if g.Joined() {
		return g.Moved.Add(JoinedLife)
	}
	return g.Moved.Add(unjoinedLife)
}

// expired is never true of a tournament's game, which lasts as long as that does.
func (g Game) expired(now time.Time) bool { return g.Tournament == "" && !now.Before(g.expires()) }

// gone returns the reason why a stored game can no longer be seen, or nil.
func (g Game) gone(now time.Time) error {
	switch {
	case g.expired(now):
		return ErrGone
	case g.Last.Action == Cancel:
		return fmt.Errorf("%w: %w", ErrGone, ErrCancelled)
	}
	return nil
}

// nextGame returns the rematch. Its id follows from the seats, which no player
// or spectator sees, so an acceptance that was cut short finds it again.
func (g Game) nextGame(now time.Time) Game {
	score := g.Score()
	return Game{
		ID:      deriveID(fmt.Sprint(g.ID, g.seats, g.Created.UnixMilli())),
		Host:    g.Host.Other(),
		Terms:   g.forRematch(g.History()),
		Names:   [2]string{g.Names[rules.Light], g.Names[rules.Dark]},
		Moves:   g.Moves[:g.Given],
		Created: now,
		Moved:   now,
		seats:   [2]string{g.seats[rules.Light], g.seats[rules.Dark]},
		earlier: Score{score.Light, score.Dark, score.Draws},
		since:   now,
	}
}
