package play

import "fmt"

// A Refusal tells the player why a request changed nothing.
type Refusal struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

// A Code tells the page's code what kind of refusal it has.
type Code string

// The codes. The page repeats a request that was refused with CodeBusy or CodeTooFast.
const (
	CodeBadRequest Code = "bad-request"
	CodeBadRecord  Code = "bad-record"
	CodeBadMove    Code = "bad-move"
	CodeNotNow     Code = "not-now"
	CodeTooLarge   Code = "too-large"
	CodeTooFast    Code = "too-fast"
	CodeBusy       Code = "busy"
	CodeVersion    Code = "version"
	CodeInternal   Code = "internal"
)

// ErrBusy refuses work for which the server has no room just now.
var ErrBusy = Refuse(CodeBusy, "The server is busy. Trying again…")

// Refuse writes a Refusal.
func Refuse(code Code, format string, args ...any) *Refusal {
	return &Refusal{code, fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string { return r.Message }
