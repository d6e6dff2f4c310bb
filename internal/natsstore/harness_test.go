package natsstore

import (
	"bytes"
	"crypto/rand"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"checkers/internal/online"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/goleak"
)

// patience bounds a wait that should be short, generously enough for a busy machine.
const patience = 60 * time.Second

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// A site is a Service on a Store, with the store's log.
type site struct {
	*online.Service
	t     *testing.T
	store *Store

	mu  sync.Mutex
	log bytes.Buffer
}

func open(t *testing.T, config Config) *site {
	s := &site{t: t}
	config.Logger = slog.New(slog.NewTextHandler(s, nil))
	s.store = New(config)
	s.Service = online.New(s.store, online.Config{CreatesPerHour: -1})
	t.Cleanup(s.Close)
	return s
}

func (s *site) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(line)
}

func (s *site) logged() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.String()
}

func (s *site) wantLogged(text string, times int) {
	s.t.Helper()
	if got := strings.Count(s.logged(), text); got != times {
		s.t.Errorf("%q is logged %d times, want %d:\n%s", text, got, times, s.logged())
	}
}

// A match is a game that has been joined.
type match struct {
	online.Game
	site    *site
	secrets [2]online.Secret
}

func (s *site) begin() (*match, error) {
	m := &match{site: s, secrets: [2]online.Secret{online.Secret(rand.Text()), online.Secret(rand.Text())}}
	g, err := s.Create(s.t.Context(), m.secrets[0], online.Invitation{Side: online.Dark}, "")
	if err == nil {
		m.Game, err = s.Join(s.t.Context(), g.ID, m.secrets[1], "")
	}
	return m, err
}

func (m *match) move(move string) error {
	g, err := m.site.Apply(m.site.t.Context(), online.Change{ID: m.ID, Secret: m.secrets[m.Turn()], Version: m.Version, Action: online.Move, Move: move})
	if err == nil {
		m.Game = g
	}
	return err
}

// await reads updates until one has the version and the error.
func await(t *testing.T, updates <-chan online.Update, version uint64, err error) {
	t.Helper()
	var last online.Update
	for deadline := time.After(patience); last.Game.Version != version || !errors.Is(last.Err, err); {
		select {
		case last = <-updates:
		case <-deadline:
			t.Fatalf("gave up after %+v", last)
		}
	}
}

// outside runs a NATS server on loopback.
func outside(t *testing.T, options *server.Options) *server.Server {
	options.Host, options.Port, options.NoSigs = "127.0.0.1", server.RANDOM_PORT, true
	options.JetStream, options.StoreDir = true, t.TempDir()
	srv := must(server.NewServer(options))
	srv.Start()
	t.Cleanup(func() { srv.Shutdown(); srv.WaitForShutdown() })
	if !srv.ReadyForConnections(patience) {
		t.Fatal("the server did not start")
	}
	return srv
}

// operator reaches a test's server as its operator would.
func operator(t *testing.T, url string) jetstream.JetStream {
	conn := must(nats.Connect(url, nats.Timeout(patience)))
	t.Cleanup(conn.Close)
	return must(jetstream.New(conn))
}
