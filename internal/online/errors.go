package online

import "errors"

// The ways in which a call is refused; test for them with errors.Is. Every one
// but ErrUnavailable means that nothing changed. They are not written for players.
var (
	// ErrStale means that the game has changed since the version that the player saw, in a way that bears on the change.
	ErrStale = errors.New("the game has changed since that version")
	// ErrRepeated accompanies ErrStale when this very change has been stored.
	ErrRepeated = errors.New("that change is already stored")

	ErrOutOfTurn  = errors.New("it is the other player's turn")
	ErrSpectator  = errors.New("only the two players can change the game")
	ErrNotStarted = errors.New("nobody has joined the game yet")
	ErrOver       = errors.New("the game is over")
	ErrSeatTaken  = errors.New("both seats are taken")
	ErrBadSecret  = errors.New("a seat's secret must be 22 to 128 letters, digits, hyphens or underscores")
	ErrNoAnyone   = errors.New("games between strangers are turned off")

	ErrNotOrganiser = errors.New("only the organiser can do that")
	// ErrTournament comes in a Refusal with a whole sentence on why a tournament cannot be made, or a step taken.
	ErrTournament = errors.New("the tournament does not allow that")

	// ErrBadTerms comes in a Refusal with what is wrong with a clock, a start or a name.
	ErrBadTerms = errors.New("bad terms")
	// ErrIllegal comes in a Refusal with the reason for refusing a move: a rules.Fault, a
	// *rules.AmbiguousError, game.ErrTooLong, or text that is no move.
	ErrIllegal = errors.New("illegal move")
	// ErrNotAllowed, in a Refusal, refuses any other action that does not apply, such as accepting an offer that nobody made.
	ErrNotAllowed = errors.New("not allowed")

	// ErrGone means that the game expired, was cancelled or never existed.
	ErrGone = errors.New("no such game")
	// ErrCancelled accompanies ErrGone until a cancelled game would have expired.
	ErrCancelled = errors.New("its host cancelled it")

	// ErrFull refuses a new game or rematch first, and any change once the store has no room at all.
	ErrFull = errors.New("the store has no room")

	ErrRateLimited = errors.New("too many new games from this address") // in a Refusal
	ErrNewerFormat = errors.New("the game was stored by a newer release")
	ErrDamaged     = errors.New("the stored game is damaged")

	// ErrUnavailable wraps the reason why the store did not answer. A change that
	// fails with it may still have been stored, and is safe to repeat.
	ErrUnavailable = errors.New("online play is unavailable")
	// ErrConflict is a Store's answer to a write that another came before.
	ErrConflict = errors.New("another write came first")
)

// mayPass reports whether an error says nothing of the game, so that the call is worth repeating.
func mayPass(err error) bool { return errors.Is(err, ErrUnavailable) || errors.Is(err, ErrFull) }

// A Refusal is an error of some Kind with a Reason that is written for players.
type Refusal struct{ Kind, Reason error }

func (r *Refusal) Error() string { return r.Kind.Error() + ": " + r.Reason.Error() }

func (r *Refusal) Unwrap() []error { return []error{r.Kind, r.Reason} }
