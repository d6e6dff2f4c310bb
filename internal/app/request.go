package app

import (
	"context"
	"encoding/json"
	"errors"

	"checkers/internal/fair"

	"github.com/a-h/templ"
)

// Version is the version of the requests and replies.
const Version = 1

// A Lane groups requests of which only the newest counts.
type Lane string

// The lanes that most sections use. A section may name its own.
const (
	LanePlay Lane = "play" // changes the position
	LaneView Lane = "view" // only looks
	LaneHint Lane = "hint"
)

// A Reply is one answer to a request. To send more fields, embed it.
type Reply struct {
	ID    string `json:"id,omitempty"`    // of the game that the request carried
	Rev   int    `json:"rev,omitempty"`   // likewise
	More  bool   `json:"more,omitempty"`  // another reply follows
	State any    `json:"state,omitempty"` // facts for the page's code, as JSON

	// View's outermost elements each name, in data-part, the element of the page that they replace.
	View templ.Component `json:"-"`
}

// A Replier is a Reply, or a struct that embeds one.
type Replier interface{ view() templ.Component }

func (r Reply) view() templ.Component { return r.View }

// A Caller is the page behind a request.
type Caller struct {
	// Ticket holds the request's place, and the address by which places are shared out.
	Ticket *fair.Ticket
	// Busy says that other requests were waiting for a core when this one began.
	Busy bool
	// Send delivers a reply. It fails once the request no longer counts.
	Send func(Replier) error
}

// A Handler answers one type of request.
type Handler struct {
	name  string
	lane  Lane
	waits bool
	run   func(ctx context.Context, caller Caller, message []byte) error
}

// Handle makes a Handler of a function, for which the request's own fields are decoded into a T.
// The function returns once it has sent its last reply or ctx ends.
func Handle[T any](name string, lane Lane, run func(context.Context, Caller, T) error) Handler {
	return Handler{name: name, lane: lane, run: func(ctx context.Context, caller Caller, message []byte) error {
		var fields T
		if err := json.Unmarshal(message, &fields); err != nil {
			return unreadable(err)
		}
		return run(ctx, caller, fields)
	}}
}

// Waits marks a handler that mostly waits for a store, and so does not queue for a core.
func (h Handler) Waits() Handler {
	h.waits = true
	return h
}

// An envelope is the part of a request that is the same for every type.
type envelope struct {
	V    int    `json:"v"`
	N    int    `json:"n"` // the page's number for it, which each reply echoes
	Type string `json:"type"`
	Lane Lane   `json:"lane"` // the one to stop
	Lang string `json:"lang"` // of the replies
	// Spare says that the page has a worker, and would rather be refused than wait for Master.
	Spare bool `json:"spare"`
}

// open reads a message's envelope. Even with an error, it returns whatever could be read.
func (a *App) open(message []byte) (e envelope, h Handler, err error) {
	if err := json.Unmarshal(message, &e); err != nil {
		return e, h, unreadable(err)
	}
	h, known := a.Requests[e.Type]
	switch {
	case e.V != Version:
		return e, Handler{}, Refuse(BadVersion, "request.version", Version, e.V)
	case e.Type == "ping": // the page's heartbeat is in no lane, so it cancels nothing
		h = Handler{waits: true, run: func(_ context.Context, caller Caller, _ []byte) error { return caller.Send(Reply{}) }}
	case e.Type == "stop" && a.hasLane(e.Lane): // it only takes the place of its lane's request
		h = Handler{lane: e.Lane, waits: true, run: func(context.Context, Caller, []byte) error { return nil }}
	case e.Type == "stop":
		err = Refuse(BadRequest, "request.no-lane", e.Lane)
	case !known:
		err = Refuse(BadRequest, "request.no-type", e.Type)
	}
	return e, h, err
}

func (a *App) hasLane(lane Lane) bool {
	for _, h := range a.Requests {
		if h.lane == lane {
			return true
		}
	}
	return false
}

func unreadable(err error) *Refusal {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return Refuse(BadRequest, "request.bad-field", wrong.Field, wrong.Value)
	}
	return Refuse(BadRequest, "request.not-json")
}
