package app

import (
	"context"
	"errors"

	"checkers/internal/fair"
	"checkers/internal/words"
)

// A Refusal tells the player why a request changed nothing.
type Refusal struct {
	Code    Code
	Message words.Phrase
}

// A ToldRefusal is a Refusal as it is sent.
type ToldRefusal struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

// In puts the refusal into the words of ctx's language.
func (r *Refusal) In(ctx context.Context) *ToldRefusal {
	return &ToldRefusal{r.Code, r.Message.In(ctx)}
}

// A Code tells the page's code what kind of refusal it has.
type Code string

// The codes. The page repeats a request that was refused with TooFast, Busy or
// Unavailable. One refused with Unavailable may have taken effect, and is safe to repeat.
const (
	BadRequest  Code = "bad-request"
	BadRecord   Code = "bad-record"
	BadMove     Code = "bad-move"
	NotNow      Code = "not-now"
	Gone        Code = "gone"
	TooLarge    Code = "too-large"
	TooFast     Code = "too-fast"
	Busy        Code = "busy"
	Unavailable Code = "unavailable"
	BadVersion  Code = "version"
	Internal    Code = "internal"
	NoSeat      Code = "no-seat"
	Limit       Code = "limit"
)

// Refuse returns a Refusal that says the phrase under a key.
func Refuse(code Code, key string, args ...any) *Refusal {
	return &Refusal{code, words.Of(key, args...)}
}

func (r *Refusal) Error() string { return r.Message.String() }

// RefusalOf returns what the player is told of err: of a fault in the program, only an apology.
func RefusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if errors.Is(err, fair.ErrBusy) {
		return Refuse(Busy, "request.busy")
	}
	return Refuse(Internal, "request.internal")
}

// Because returns a Refusal that says err, or nil if there is no error.
func Because(code Code, err error) error {
	if err == nil {
		return nil
	}
	return &Refusal{code, words.Why(err)}
}
