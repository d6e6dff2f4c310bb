package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"checkers/internal/play"
	"checkers/static"
	"checkers/web"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"
)

const (
	maxMessage = 64 << 10
	// maxDiscard is how much of an oversized message is read in order to keep the socket.
	maxDiscard = 1 << 20

	requestsPerSecond = 20
	requestBurst      = 60
	// floodPause follows each request over that limit, so that refusing a flood costs little.
	floodPause = 10 * time.Millisecond

	// A peer that has sent nothing for quietLimit is pinged, and one that takes
	// longer than peerTimeout to answer that or to accept a reply is dropped.
	quietLimit  = 45 * time.Second
	peerTimeout = 10 * time.Second
)

var (
	errTooLarge = play.Refuse(play.CodeTooLarge, "That message is over the limit of %d KiB.", maxMessage>>10)
	errTooFast  = play.Refuse(play.CodeTooFast, "That is over the limit of %d requests a second. Trying again…", requestsPerSecond)
)

// A message is what the server sends: a greeting, a reply or a refusal.
type message struct {
	V     int       `json:"v"`
	N     int       `json:"n,omitempty"`
	Lane  play.Lane `json:"lane,omitempty"`
	Build string    `json:"build,omitempty"`
	play.Reply
	HTML  text          `json:"html,omitempty"`
	Error *play.Refusal `json:"error,omitempty"`
}

// A text goes into JSON as a string, without first being copied into one.
type text []byte

func (t text) MarshalText() ([]byte, error) { return t, nil }

// A socket is one page's connection.
type socket struct {
	server  *Server
	conn    *websocket.Conn
	wire    net.Conn // what conn runs on
	address string

	lanes map[play.Lane]func() // ends each lane's request and waits for it; used by the reader alone
}

// wireKey finds, in a request's context, the connection that it came on.
type wireKey struct{}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	// Accept refuses a page of any other origin.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{CompressionMode: websocket.CompressionNoContextTakeover})
	if err != nil {
		return
	}
	c := &socket{server: s, conn: conn, wire: r.Context().Value(wireKey{}).(net.Conn), address: addressOf(r)}
	if code, refusal := s.sockets.admit(c.address); refusal != "" {
		// A browser shows a page the reason for a close, but not for a refused handshake.
		s.metrics.refusedSockets.Inc()
		c.goodbye(code, refusal)
		return
	}
	// Returning frees the HTTP request and this goroutine's deep stack.
	go func() {
		defer s.sockets.release(c.address)
		defer s.survive(func() {})
		c.serve()
	}()
}

// serve answers requests until the peer leaves, and outlasts all their work.
func (c *socket) serve() {
	c.lanes = map[play.Lane]func(){}
	defer func() {
		c.drop()
		for _, end := range c.lanes {
			end()
		}
	}()
	defer context.AfterFunc(c.server.sockets.leaving, func() { c.goodbye(websocket.StatusGoingAway, restarting) })()
	probe := c.watch()
	defer probe.Stop()

	c.conn.SetReadLimit(maxDiscard)
	_ = c.send(message{Build: static.Hash()})
	limiter := rate.NewLimiter(requestsPerSecond, requestBurst)
	for {
		data, err := c.read()
		if err != nil && !errors.Is(err, errTooLarge) {
			return
		}
		probe.Reset(c.server.config.quietLimit)
		var request play.Request
		if err == nil {
			request, err = play.Parse(data)
		}
		switch {
		case !limiter.Allow():
			c.refuse(request, errTooFast)
			time.Sleep(floodPause)
		case err != nil:
			c.refuse(request, err)
		default:
			c.start(request)
		}
	}
}

// watch returns a timer that pings the peer, and drops it if it does not answer.
func (c *socket) watch() *time.Timer {
	var probe atomic.Pointer[time.Timer]
	config := &c.server.config
	probe.Store(time.AfterFunc(math.MaxInt64, func() {
		ctx, cancel := context.WithTimeout(context.Background(), config.peerTimeout)
		defer cancel()
		if c.conn.Ping(ctx) != nil {
			c.drop()
			return
		}
		probe.Load().Reset(config.quietLimit)
	}))
	probe.Load().Reset(config.quietLimit)
	return probe.Load()
}

// goodbye closes the socket with a reason, and cuts off a peer that is slow to agree.
func (c *socket) goodbye(code websocket.StatusCode, reason string) {
	defer time.AfterFunc(shutdownGrace, c.drop).Stop()
	_ = c.conn.Close(code, reason)
}

// drop closes the wire first, because CloseNow waits for any Close under way.
func (c *socket) drop() {
	_ = c.wire.Close()
	_ = c.conn.CloseNow()
}

func (c *socket) read() ([]byte, error) {
	_, reader, err := c.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxMessage+1))
	if err != nil || len(data) <= maxMessage {
		return data, err
	}
	if _, err := io.Copy(io.Discard, reader); err != nil {
		return nil, err
	}
	return nil, errTooLarge
}

// start runs a request once the one before it in its lane has ended. So a socket
// has at most one request in each lane, and a peer that reads nothing is not read either.
func (c *socket) start(request play.Request) {
	if request.Lane == "" {
		c.run(context.Background(), request)
		return
	}
	if endEarlier := c.lanes[request.Lane]; endEarlier != nil {
		endEarlier()
	}
	ctx, cancel := context.WithCancel(c.server.sockets.leaving)
	done := make(chan struct{})
	c.lanes[request.Lane] = func() { cancel(); <-done }
	go func() {
		defer close(done)
		defer cancel()
		c.run(ctx, request)
	}()
}

func (c *socket) run(ctx context.Context, request play.Request) {
	defer c.server.metrics.time(request.Lane)()
	defer c.server.survive(func() { c.refuse(request, errInternal) })
	if err := c.answer(ctx, request); err != nil && ctx.Err() == nil && !errors.Is(err, errPeerGone) {
		c.refuse(request, err)
	}
}

func (c *socket) answer(ctx context.Context, request play.Request) error {
	return c.server.play.Answer(ctx, play.Caller{Address: c.address, Send: func(reply play.Reply) error {
		html := buffers.Get().(*bytes.Buffer)
		defer recycle(html)
		if err := errors.Join(ctx.Err(), web.Render(ctx, html, reply.Views)); err != nil {
			return err
		}
		return c.send(message{N: request.N, Lane: request.Lane, Reply: reply, HTML: html.Bytes()})
	}}, request)
}

func (c *socket) refuse(request play.Request, err error) {
	refusal := c.server.refusal(err)
	c.server.metrics.refusals.WithLabelValues(string(refusal.Code)).Inc()
	_ = c.send(message{N: request.N, Lane: request.Lane, Error: refusal})
}

var (
	errPeerGone = errors.New("the peer has gone")
	errInternal = play.Refuse(play.CodeInternal, apology)
)

// send writes a message. If that fails, the socket is closed.
func (c *socket) send(m message) error {
	m.V = play.Version
	data := buffers.Get().(*bytes.Buffer)
	defer recycle(data)
	encoder := json.NewEncoder(data)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(m); err != nil {
		return err
	}
	// This is not the request's context, because a cancelled write closes the socket.
	ctx, cancel := context.WithTimeout(context.Background(), c.server.config.peerTimeout)
	defer cancel()
	if c.conn.Write(ctx, websocket.MessageText, data.Bytes()) != nil {
		c.drop()
		return errPeerGone
	}
	return nil
}

// refusal returns what the player is told of err. Anything not meant for a player is logged.
func (s *Server) refusal(err error) *play.Refusal {
	if refusal, ok := errors.AsType[*play.Refusal](err); ok {
		return refusal
	}
	s.config.Log.Error("a request failed", "cause", err)
	return errInternal
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func recycle(buffer *bytes.Buffer) {
	buffer.Reset()
	buffers.Put(buffer)
}
