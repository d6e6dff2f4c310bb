package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync"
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
	HTML  string        `json:"html,omitempty"`
	Error *play.Refusal `json:"error,omitempty"`
}

// A socket is one page's connection.
type socket struct {
	server  *Server
	conn    *websocket.Conn
	address string

	lanes    map[play.Lane]context.CancelFunc // used by the reader alone
	requests sync.WaitGroup
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	// Accept refuses a page of any other origin.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{CompressionMode: websocket.CompressionNoContextTakeover})
	if err != nil {
		return
	}
	address := addressOf(r)
	if refusal := s.sockets.admit(address); refusal != "" {
		// A browser shows a page the reason for a close, but not for a refused handshake.
		s.metrics.refusedSockets.Inc()
		_ = conn.Close(websocket.StatusTryAgainLater, refusal)
		return
	}
	defer s.sockets.release(address)
	(&socket{server: s, conn: conn, address: address, lanes: map[play.Lane]context.CancelFunc{}}).serve()
}

// serve answers requests until the peer leaves, and outlasts all their work.
func (c *socket) serve() {
	ctx, cancel := context.WithCancel(c.server.sockets.gone)
	defer c.requests.Wait()
	defer cancel()
	defer c.drop()
	defer context.AfterFunc(c.server.sockets.leaving, func() {
		_ = c.conn.Close(websocket.StatusGoingAway, "The server is restarting.")
	})()
	quiet := time.NewTicker(quietLimit)
	defer quiet.Stop()
	c.requests.Go(func() { c.watch(ctx, quiet.C) })

	c.conn.SetReadLimit(maxDiscard)
	_ = c.send(message{Build: static.Hash()})
	limiter := rate.NewLimiter(requestsPerSecond, requestBurst)
	for {
		data, err := c.read(ctx)
		if err != nil && !errors.Is(err, errTooLarge) {
			return
		}
		quiet.Reset(quietLimit)
		var request play.Request
		if err == nil {
			request, err = play.Parse(data)
		}
		if !limiter.Allow() {
			err = errTooFast
		}
		if err != nil {
			c.refuse(request, err)
			continue
		}
		c.start(ctx, request)
	}
}

// watch drops a peer that has gone quiet and does not answer a ping.
func (c *socket) watch(ctx context.Context, quiet <-chan time.Time) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-quiet:
			patience, cancel := context.WithTimeout(ctx, peerTimeout)
			if c.conn.Ping(patience) != nil {
				c.drop()
			}
			cancel()
		}
	}
}

func (c *socket) drop() { _ = c.conn.CloseNow() }

func (c *socket) read(ctx context.Context) ([]byte, error) {
	_, reader, err := c.conn.Reader(ctx)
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

// start runs a request in place of the one before it in its lane.
func (c *socket) start(ctx context.Context, request play.Request) {
	ctx, cancel := context.WithCancel(ctx)
	if request.Lane != "" {
		if cancelEarlier := c.lanes[request.Lane]; cancelEarlier != nil {
			cancelEarlier()
		}
		c.lanes[request.Lane] = cancel
	}
	c.requests.Go(func() {
		defer cancel()
		defer c.server.metrics.time(request.Lane)()
		if err := c.answer(ctx, request); err != nil && ctx.Err() == nil && !errors.Is(err, errPeerGone) {
			c.refuse(request, err)
		}
	})
}

func (c *socket) answer(ctx context.Context, request play.Request) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			c.server.logPanic(cause)
			err = errInternal
		}
	}()
	return c.server.play.Answer(ctx, play.Caller{Address: c.address, Send: func(reply play.Reply) error {
		html := buffers.Get().(*bytes.Buffer)
		defer recycle(html)
		if err := errors.Join(ctx.Err(), web.Render(ctx, html, reply.Views)); err != nil {
			return err
		}
		return c.send(message{N: request.N, Lane: request.Lane, Reply: reply, HTML: html.String()})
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
	ctx, cancel := context.WithTimeout(context.Background(), peerTimeout)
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
