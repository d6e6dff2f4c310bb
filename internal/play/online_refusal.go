package play

import (
	"errors"
	"strings"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
)

// The codes of online play. A request refused with CodeUnavailable may have taken effect, and is safe to repeat.
const (
	CodeStale       Code = "stale"
	CodeNoSeat      Code = "no-seat"
	CodeGone        Code = "gone"
	CodeLimit       Code = "limit"
	CodeUnavailable Code = "unavailable"
)

// onlineRefusals tells each of the store's errors to a player. The first match counts.
var onlineRefusals = []struct {
	cause   error
	refusal *Refusal
}{
	{online.ErrUnavailable, Refuse(CodeUnavailable, "The server cannot reach its online games. This page keeps trying.")},
	{online.ErrStale, Refuse(CodeStale, "The game changed just before that arrived, so nothing was done.")},
	{online.ErrOutOfTurn, Refuse(CodeNotNow, "It is your friend's move.")},
	{online.ErrNotStarted, Refuse(CodeNotNow, "Nobody has joined the game yet.")},
	{online.ErrOver, errGameOver},
	{online.ErrSpectator, Refuse(CodeNoSeat, idleWatching)},
	{online.ErrSeatTaken, Refuse(CodeNoSeat, "Somebody else took the seat first. You can watch.")},
	{online.ErrBadSecret, Refuse(CodeBadRequest, "A seat's secret must be 22 to 128 letters, digits, hyphens or underscores.")},
	{online.ErrCancelled, Refuse(CodeGone, "Its host took the invitation back.")},
	{online.ErrGone, Refuse(CodeGone, "Invitations last a day, and games 30 days from the last move.")},
	{online.ErrFull, Refuse(CodeLimit, "The server has no room for another online game. Running games go on.")},
	{online.ErrNewerFormat, Refuse(CodeBadRecord, "A newer release stored it. It is kept as it is.")},
	{online.ErrDamaged, Refuse(CodeBadRecord, "Its stored record is damaged. It is kept as it is.")},
	{game.ErrTooLong, Refuse(CodeBadMove, "A game holds at most %d plies.", game.MaxPlies)},
}

// onlineRefusal turns an error of the store into a *Refusal, if it is one that a player can meet.
func onlineRefusal(err error) error {
	for _, known := range onlineRefusals {
		if errors.Is(err, known.cause) {
			return known.refusal
		}
	}
	switch {
	case errors.Is(err, online.ErrIllegal):
		if fault, ok := errors.AsType[rules.Fault](err); ok && refusals[fault] != "" {
			return Refuse(CodeBadMove, "%s", refusals[fault])
		}
		return Refuse(CodeBadMove, "That move cannot be played: %.200s.", reasonAfter(err, online.ErrIllegal))
	case errors.Is(err, online.ErrNotAllowed):
		return Refuse(CodeNotNow, "That cannot be done: %s.", reasonAfter(err, online.ErrNotAllowed))
	case errors.Is(err, online.ErrRateLimited):
		return Refuse(CodeLimit, "Your network has made too many online games: %s.", reasonAfter(err, online.ErrRateLimited))
	}
	return err
}

// reasonAfter returns what err adds to the error that it wraps.
func reasonAfter(err, kind error) string {
	return strings.TrimPrefix(err.Error(), kind.Error()+": ")
}
