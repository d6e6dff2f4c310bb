package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"checkers/internal/engine/master"
	"checkers/internal/fair"
	"checkers/internal/match"
	"checkers/internal/online"
	"checkers/web/app"
	"checkers/web/play"

	"github.com/coder/websocket"
	"go.uber.org/goleak"
)

// occupyMaster gives the site a Master who is busy until release is called.
func (s *site) occupyMaster(t *testing.T) (pool *master.Pool, release func()) {
	pool = s.pool
	held, release := context.WithCancel(t.Context())
	taken := make(chan struct{})
	go func() {
		_ = pool.Do(held, &fair.Ticket{Address: "another"}, time.Second, func(*master.Searcher, time.Duration) { close(taken); <-held.Done() })
	}()
	<-taken
	return pool, release
}

// outOfBook is a game in which Master has to search for its answer.
func outOfBook() match.Record {
	return record("master", "11-15", "23-19", "15-18", "22x15", "9-13")
}

// challengeMaster makes a move, and returns once Master's answer is queued.
func (v *visitor) challengeMaster(t *testing.T, pool *master.Pool) (n int) {
	t.Helper()
	before := pool.Waiting()
	n = v.send(fields{"type": "play", "game": outOfBook()})
	if shown := v.read(); shown.N != n || !shown.More {
		t.Fatalf("the move got %+v", shown)
	}
	eventually(t, "the search is queued", func() bool { return pool.Waiting() > before })
	return n
}

func TestSearchIsGivenUpWhenItsPlayerLeavesOrMovesOn(t *testing.T) {
	for name, act := range map[string]func(*visitor){
		"cut off":  func(v *visitor) { _ = v.conn.CloseNow() },
		"closed":   func(v *visitor) { _ = v.conn.Close(websocket.StatusGoingAway, "") },
		"stopped":  func(v *visitor) { v.send(fields{"type": "stop", "lane": "play"}) },
		"replaced": func(v *visitor) { v.ask(fields{"type": "play", "game": record("easy")}) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			pool, _ := s.occupyMaster(t)
			v := s.visit(t)
			v.challengeMaster(t, pool)
			act(v)
			eventually(t, "the search is given up", func() bool { return pool.Waiting() == 0 })
		})
	}
}

func TestReplacedRequestSaysNoMore(t *testing.T) {
	s := start(t)
	pool, release := s.occupyMaster(t)
	v := s.visit(t)
	v.challengeMaster(t, pool)
	v.send(fields{"type": "stop", "lane": "play"})
	for range 2 {
		if n, got := v.send(fields{"type": "play", "game": record("easy")}), v.read(); got.N != n {
			t.Fatalf("got %+v in place of the answer to %d", got, n)
		}
		release()
	}
}

func TestOtherLanesAndPlayersGoOnWhileMasterThinks(t *testing.T) {
	s := start(t)
	pool, release := s.occupyMaster(t)
	v := s.visit(t)
	n := v.challengeMaster(t, pool)
	if got := v.ask(fields{"type": "look", "game": outOfBook(), "ply": 0})[0]; got.Lane != "view" || got.Table == nil {
		t.Errorf("looking back got %+v", got)
	}
	v.ask(fields{"type": "ping"})
	if got := s.visit(t).ask(fields{"type": "play", "game": record("hard", "11-15")}); len(got) != 2 || got[1].Move == "" {
		t.Errorf("a player of Hard got %+v", got)
	}
	release()
	if got := v.read(); got.N != n || got.Move == "" {
		t.Errorf("Master answered %+v", got)
	}
}

func TestPanicEndsOneRequest(t *testing.T) {
	s := start(t)
	s.app = app.New(1, play.New(nil, false)) // so Master panics
	s.router.Get("/panic", func(http.ResponseWriter, *http.Request) { panic("a private detail") })
	const apology = "Something went wrong on the server. Your game is safe; please try again."
	v := s.visit(t)
	if got := v.ask(fields{"type": "play", "game": outOfBook()})[1].Error; got == nil || got.Code != app.Internal || got.Error() != apology {
		t.Errorf("the request got %+v", got)
	}
	if got := v.ask(fields{"type": "play", "game": record("easy", "11-15")})[1]; got.Move == "" {
		t.Errorf("the next request got %+v", got)
	}
	if got := fetchURL(t, s.url+"/panic"); got.status != http.StatusInternalServerError || got.body != apology+"\n" {
		t.Errorf("the page got %d %q", got.status, got.body)
	}
	if log := s.log.String(); strings.Count(log, "a request panicked") != 2 || !strings.Contains(log, "a private detail") {
		t.Errorf("logged %s", log)
	}
}

func TestSilentPeerIsDropped(t *testing.T) {
	s := start(t, func(c *Config, _ *online.Config) { c.quietLimit, c.peerTimeout = 10*time.Millisecond, time.Second })
	conn, _, err := websocket.Dial(t.Context(), s.url+"/ws", &websocket.DialOptions{ //nolint:bodyclose // Dial owns the body
		OnPingReceived: func(context.Context, []byte) (pong bool) { return false },
	})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	for err == nil {
		_, _, err = conn.Read(ctx)
	}
	_ = conn.CloseNow()
	if ctx.Err() != nil {
		t.Error("the socket stayed open")
	}
}

func TestQuietPeerThatAnswersPingsIsKept(t *testing.T) {
	s := start(t, func(c *Config, _ *online.Config) { c.quietLimit = time.Millisecond })
	var pings atomic.Int32
	conn, _, err := websocket.Dial(t.Context(), s.url+"/ws", &websocket.DialOptions{ //nolint:bodyclose // Dial owns the body
		OnPingReceived: func(context.Context, []byte) (pong bool) { pings.Add(1); return true },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.CloseNow() }()
	(&visitor{t: t, conn: conn}).read()
	conn.CloseRead(t.Context())
	eventually(t, "three pings are answered", func() bool { return pings.Load() >= 3 })
	if s.sockets.Held() != 1 {
		t.Error("the socket was dropped")
	}
}

// A narrowListener's connections hold only a few replies that the peer has not read.
type narrowListener struct{ net.Listener }

func (l narrowListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		err = conn.(*net.TCPConn).SetWriteBuffer(1)
	}
	return conn, err
}

func TestPeerThatReadsNothingIsDroppedAndHoldsNobodyUp(t *testing.T) {
	s := start(t, func(c *Config, _ *online.Config) { c.peerTimeout = time.Second })
	narrow := &site{url: serveBeside(t, func(ctx context.Context, l net.Listener) error { return s.Serve(ctx, narrowListener{l}) })}
	slow := narrow.visit(t)
	const request = `{"v":1,"type":"play","game":{"vs":"easy","side":"dark","moves":["11-15"]}}`
	eventually(t, "the slow peer is dropped", func() bool {
		other := s.visit(t)
		defer func() { _ = other.conn.CloseNow() }()
		if got := other.ask(fields{"type": "play", "game": record("easy", "11-15")}); got[len(got)-1].Move == "" {
			t.Fatalf("another player got %+v", got)
		}
		return slow.conn.Write(t.Context(), websocket.MessageText, []byte(request)) != nil
	})
}

func TestUnfinishedHTTPRequestIsDropped(t *testing.T) {
	s := start(t, func(c *Config, _ *online.Config) { c.peerTimeout = 10 * time.Millisecond })
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_, _ = io.WriteString(conn, "GET / HTTP/1.1\r\nHost: slow") // it may be dropped already
	_ = conn.SetDeadline(time.Now().Add(patience))
	if _, err := io.ReadAll(conn); os.IsTimeout(err) {
		t.Error("the connection stayed open")
	}
}

func TestNoGoroutineOutlivesItsConnection(t *testing.T) {
	s := start(t)
	pool, _ := s.occupyMaster(t)
	eventually(t, "the server is up", func() bool { return fetchURL(t, s.url+"/healthz").body == "ok\n" })
	before := goleak.IgnoreCurrent()
	visitors := []*visitor{s.visit(t), s.visit(t), s.visit(t)}
	for _, v := range visitors {
		v.challengeMaster(t, pool)
	}
	for _, v := range visitors {
		v.send(fields{"type": "hint", "game": record("easy")})
		v.send(fields{"type": "look", "game": record("easy", "11-15")})
		_ = v.conn.CloseNow()
	}
	eventually(t, "their goroutines have ended", func() bool { return goleak.Find(before) == nil })
	if s.sockets.Held() != 0 || s.log.String() != "" {
		t.Errorf("left %d and logged %q", s.sockets.Held(), s.log)
	}
}

func TestShutdownSaysGoodbyeAndWaitsForNobody(t *testing.T) {
	s := start(t)
	pool, _ := s.occupyMaster(t)
	v := s.visit(t)
	v.challengeMaster(t, pool)
	s.visit(t) // never answers the goodbye
	closed := make(chan error)
	go func() { _, _, err := v.conn.Read(t.Context()); closed <- err }()
	s.stop()
	if err := <-closed; websocket.CloseStatus(err) != websocket.StatusGoingAway || !strings.Contains(err.Error(), restarting.String()) {
		t.Errorf("the socket ended with %v", err)
	}
	if s.sockets.Held() != 0 || pool.Waiting() != 0 {
		t.Errorf("%d sockets and %d searches are left", s.sockets.Held(), pool.Waiting())
	}
}
