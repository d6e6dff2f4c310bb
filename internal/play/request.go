// Package play turns a page's request into views. The browser owns the game
// record and sends it each time, so nothing is kept between requests. The
// package knows nothing of HTTP or sockets.
package play

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
)

// Version is the version of the requests and replies.
const Version = 1

// A Lane groups requests of which only the newest counts.
type Lane string

// The lanes.
const (
	LanePlay     Lane = "play"
	LaneView     Lane = "view"
	LaneHint     Lane = "hint"
	LaneAnalysis Lane = "analysis"
	LaneReview   Lane = "review"
	LaneOnline   Lane = "online"
)

// A Request is a message whose envelope has been read.
type Request struct {
	N    int // the page's number for it, which each reply echoes
	Lane Lane

	message []byte
	run     runner
	queues  bool // false for those that do no work, or mostly wait for the store
}

// A Reply is one answer to a request.
type Reply struct {
	ID    string `json:"id,omitempty"`    // of the game that the request carried
	Rev   int    `json:"rev,omitempty"`   // likewise
	More  bool   `json:"more,omitempty"`  // another reply follows
	State any    `json:"state,omitempty"` // facts for the page's code

	// Game is the record as it now stands, if the request changed it.
	Game *Record `json:"game,omitempty"`
	// Move is the computer's answer.
	Move string `json:"move,omitempty"`

	// Views are rendered in order, and sent as HTML.
	Views []any `json:"-"`
}

// A Caller is the page behind a request.
type Caller struct {
	// Address is the caller's network address, by which limits are shared out.
	Address string
	// Send delivers a reply. It fails once the request no longer counts.
	Send func(Reply) error
}

type runner func(s *Service, ctx context.Context, caller Caller, message []byte) error

type kind struct {
	lane Lane
	run  runner
}

// kinds holds each type of request, as registered by the file that answers it.
var kinds = map[string]kind{}

// register adds a type of request, whose own fields are decoded into a T.
func register[T any](name string, lane Lane, run func(*Service, context.Context, Caller, T) error) {
	kinds[name] = kind{lane, func(s *Service, ctx context.Context, caller Caller, message []byte) error {
		var fields T
		if err := json.Unmarshal(message, &fields); err != nil {
			return unreadable(err)
		}
		return run(s, ctx, caller, fields)
	}}
}

func init() {
	// A ping is the page's heartbeat. It is in no lane, so it cancels nothing.
	register("ping", "", func(_ *Service, _ context.Context, caller Caller, _ struct{}) error {
		return caller.Send(Reply{})
	})
	// A stop only takes the place of its lane's request.
	register("stop", "", func(*Service, context.Context, Caller, struct{}) error { return nil })
}

// Parse reads a message's envelope. Even with an error, which is a *Refusal,
// the Request holds whatever number could be read.
func Parse(message []byte) (Request, error) {
	var envelope struct {
		V    int    `json:"v"`
		N    int    `json:"n"`
		Type string `json:"type"`
		Lane Lane   `json:"lane"`
	}
	err := json.Unmarshal(message, &envelope)
	request := Request{N: envelope.N, message: message}
	if err != nil {
		return request, unreadable(err)
	}
	if envelope.V != Version {
		return request, Refuse(CodeVersion, "This server reads version %d of the messages, not %d. Reload the page.", Version, envelope.V)
	}
	kind, known := kinds[envelope.Type]
	if !known {
		return request, Refuse(CodeBadRequest, "There is no request of type %.40q.", envelope.Type)
	}
	request.Lane, request.run = kind.lane, kind.run
	request.queues = kind.lane != "" && !strings.HasPrefix(envelope.Type, "online-")
	if envelope.Type == "stop" {
		switch envelope.Lane {
		case LanePlay, LaneView, LaneHint, LaneAnalysis, LaneReview, LaneOnline:
			request.Lane = envelope.Lane
		default:
			return request, Refuse(CodeBadRequest, "There is no lane %.40q to stop.", envelope.Lane)
		}
	}
	return request, nil
}

// Answer sends a parsed request's replies, and returns when it has sent the
// last or ctx ends. An error that is a *Refusal is meant for the player.
func (s *Service) Answer(ctx context.Context, caller Caller, request Request) error {
	if request.queues {
		return s.inTurn(ctx, caller, request)
	}
	return request.run(s, ctx, caller, request.message)
}

func unreadable(err error) *Refusal {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return Refuse(CodeBadRequest, "The request's field %q cannot hold that %.40s.", wrong.Field, wrong.Value)
	}
	return Refuse(CodeBadRequest, "The request is not a JSON object.")
}
