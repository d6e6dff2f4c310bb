package app

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"checkers/internal/fair"
	"checkers/internal/words"
	"checkers/static"
)

// slowPeer is how long a request can keep a core while its reply is being taken.
const slowPeer = 10 * time.Millisecond

// Refusing costs a good part of what answering does. So for busyPause after a page has
// been told that the server is busy, its requests try again every busyRetry instead.
const (
	busyPause = 4 * time.Second
	busyRetry = 250 * time.Millisecond
)

var errPeerGone = errors.New("the peer has gone")

// A Peer is the transport's side of a Session. Its methods are called from many goroutines.
type Peer interface {
	// Write delivers a message, which it must not keep. After an error the peer is gone.
	Write(message []byte) error
	// Answered and Failed tell how each request went.
	Answered(lane Lane, took time.Duration)
	Failed(err error)
}

// A PanicError is a panic that ended one request.
type PanicError struct{ Cause, Stack string }

// Recovered wraps what recover returned.
func Recovered(cause any) *PanicError { return &PanicError{fmt.Sprint(cause), string(debug.Stack())} }

func (p *PanicError) Error() string { return p.Cause }

// A Session is one page's conversation: it takes bytes and gives bytes. Its
// methods are for one goroutine.
type Session struct {
	app     *App
	ctx     context.Context
	address string
	peer    Peer
	lanes   map[Lane]func() // ends each lane's request and waits for it
	// toldBusy is when it was last refused a core, in Unix nanoseconds.
	toldBusy atomic.Int64
}

// Open greets a page. Its requests end with ctx, or at Close.
func (a *App) Open(ctx context.Context, address string, peer Peer) *Session {
	s := &Session{app: a, ctx: ctx, address: address, peer: peer, lanes: map[Lane]func(){}}
	_ = peer.Write(fmt.Appendf(nil, `{"v":%d,"build":%q}`, Version, static.Hash())) // a peer that has gone sends nothing
	return s
}

// Close ends every request, and outlasts their work.
func (s *Session) Close() {
	for _, end := range s.lanes {
		end()
	}
}

// A request is a message whose envelope has been read.
type request struct {
	Handler
	n       int
	spare   bool
	message []byte
	session context.Context // the session's, in the request's language
}

func (s *Session) open(message []byte) (request, error) {
	e, h, err := s.app.open(message)
	return request{h, e.N, e.Spare, message, words.With(s.ctx, words.Match(e.Lang))}, err
}

// Receive starts a request once the one before it in its lane has ended. So a session
// has at most one request in each lane, and a peer that reads nothing is not read either.
func (s *Session) Receive(message []byte) {
	r, err := s.open(message)
	switch {
	case err != nil:
		s.refuse(r, err)
	case r.lane == "":
		s.run(r.session, r)
	default:
		if endEarlier := s.lanes[r.lane]; endEarlier != nil {
			endEarlier()
		}
		ctx, cancel := context.WithCancel(r.session)
		done := make(chan struct{})
		s.lanes[r.lane] = func() { cancel(); <-done }
		go func() {
			growStack()
			defer close(done)
			defer cancel()
			s.run(ctx, r)
		}()
	}
}

// Refuse answers a message that is over one of the transport's limits.
func (s *Session) Refuse(message []byte, why *Refusal) {
	r, _ := s.open(message) // the limit is the first thing wrong with it
	s.refuse(r, why)
}

func (s *Session) run(ctx context.Context, r request) {
	began := time.Now()
	if err := s.answer(ctx, r); err != nil && ctx.Err() == nil && !errors.Is(err, errPeerGone) {
		s.refuse(r, err)
	}
	s.peer.Answered(r.lane, time.Since(began))
}

// answer runs a handler once there is a core for it, or fails before any work is done.
func (s *Session) answer(ctx context.Context, r request) (err error) {
	ticket := &fair.Ticket{Address: s.address, Spare: r.spare}
	defer ticket.Leave()
	defer func() {
		if cause := recover(); cause != nil {
			err = Recovered(cause)
		}
	}()
	if !r.waits {
		if err := s.enter(ctx, ticket); err != nil {
			return err
		}
	}
	return r.run(ctx, Caller{ticket, s.app.cores.Waiting() > 0, func(reply Replier) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return s.send(ctx, ticket, r, reply)
	}}, r.message)
}

// enter gets a core. A page with a worker of its own is always refused at once.
func (s *Session) enter(ctx context.Context, ticket *fair.Ticket) error {
	for {
		err := ticket.Enter(ctx, s.app.cores)
		if !errors.Is(err, fair.ErrBusy) {
			return err
		}
		if now := time.Now().UnixNano(); ticket.Spare || now > s.toldBusy.Load()+int64(busyPause) {
			s.toldBusy.Store(now)
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(busyRetry):
		}
	}
}

func (s *Session) refuse(r request, err error) {
	s.peer.Failed(err)
	_ = s.send(r.session, &fair.Ticket{}, r, struct { // there is nobody else to tell
		Reply
		Error *ToldRefusal `json:"error"`
	}{Error: RefusalOf(err).In(r.session)})
}

// send writes one object: the envelope, the reply's own fields, and last its HTML.
func (s *Session) send(ctx context.Context, ticket *fair.Ticket, r request, reply Replier) error {
	html, message := buffers.Get().(*bytes.Buffer), buffers.Get().(*bytes.Buffer)
	defer recycle(html, message)
	if view := reply.view(); view != nil {
		if err := view.Render(ctx, html); err != nil {
			return err
		}
	}
	head := struct {
		V    int  `json:"v"`
		N    int  `json:"n,omitempty"`
		Lane Lane `json:"lane,omitempty"`
	}{Version, r.n, r.lane}
	tail := struct {
		HTML text `json:"html,omitempty"`
	}{html.Bytes()}
	if err := merge(message, head, reply, tail); err != nil {
		return err
	}
	return ticket.Idle(ctx, slowPeer, func() error {
		if s.peer.Write(message.Bytes()) != nil {
			return errPeerGone
		}
		return nil
	})
}

// merge writes the fields of several JSON objects as one. The first must have a field.
func merge(out *bytes.Buffer, objects ...any) error {
	const end = len("}\n")
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for _, object := range objects {
		start := out.Len()
		if err := encoder.Encode(object); err != nil {
			return err
		}
		if out.Truncate(out.Len() - end); out.Len() == start+len("{") {
			out.Truncate(start)
		} else if start > 0 {
			out.Bytes()[start] = ','
		}
	}
	return out.WriteByte('}')
}

// A text goes into JSON as a string, without first being copied into one.
type text []byte

func (t text) MarshalText() ([]byte, error) { return t, nil }

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func recycle(used ...*bytes.Buffer) {
	for _, buffer := range used {
		buffer.Reset()
		buffers.Put(buffer)
	}
}
