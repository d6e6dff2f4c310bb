package online

import (
	"errors"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/web/app"
)

// stale is the code that only online games have.
const stale app.Code = "stale"

var errNoAnyone = app.Refuse(app.NotNow, "online.no-anyone")

// refusals tells each of the store's errors to a player. The first match counts.
var refusals = []struct {
	cause   error
	refusal *app.Refusal
}{
	{online.ErrUnavailable, app.Refuse(app.Unavailable, "online.outage")},
	{online.ErrStale, app.Refuse(stale, "online.stale")},
	{online.ErrOutOfTurn, app.Refuse(app.NotNow, "online.not-yours")},
	{online.ErrNotStarted, app.Refuse(app.NotNow, "online.not-started")},
	{online.ErrOver, app.Refuse(app.NotNow, "action.over")},
	{online.ErrSpectator, app.Refuse(app.NoSeat, "online.spectator")},
	{online.ErrSeatTaken, app.Refuse(app.NoSeat, "online.seat-taken")},
	{online.ErrBadSecret, app.Refuse(app.BadRequest, "online.secret")},
	{online.ErrNoAnyone, errNoAnyone},
	{online.ErrCancelled, app.Refuse(app.Gone, "online.taken-back")},
	{online.ErrGone, app.Refuse(app.Gone, "online.lifetime")},
	{online.ErrFull, app.Refuse(app.Limit, "online.full")},
	{online.ErrNewerFormat, app.Refuse(app.BadRecord, "online.newer")},
	{online.ErrDamaged, app.Refuse(app.BadRecord, "online.damaged")},
	{game.ErrTooLong, app.Refuse(app.BadMove, "online.too-long", game.MaxPlies)},
}

// refusal turns an error of the store into a *app.Refusal, if it is one that a player can meet.
func refusal(err error) error {
	for _, known := range refusals {
		if errors.Is(err, known.cause) {
			return known.refusal
		}
	}
	refused, reasoned := errors.AsType[*online.Refusal](err)
	switch fault, broken := errors.AsType[rules.Fault](err); {
	case !reasoned:
		return err
	case broken:
		return &app.Refusal{Code: app.BadMove, Message: fault.Advice()}
	case errors.Is(err, online.ErrIllegal):
		return app.Refuse(app.BadMove, "online.illegal", refused.Reason)
	case errors.Is(err, online.ErrBadTerms):
		return app.Refuse(app.BadRequest, "online.bad-terms", refused.Reason)
	case errors.Is(err, online.ErrRateLimited):
		return app.Refuse(app.Limit, "online.too-many", refused.Reason)
	}
	return app.Refuse(app.NotNow, "online.not-allowed", refused.Reason)
}
