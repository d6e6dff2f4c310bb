package online_test

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"checkers/internal/natsstore"
	"checkers/internal/online"
	"checkers/internal/rules"

	"go.uber.org/goleak"
)

// patience bounds a wait that should be short, generously enough for a busy machine.
const patience = 90 * time.Second

func TestMain(m *testing.M) {
	if dir := os.Getenv(playerVariable); dir != "" {
		playUntilKilled(dir)
	}
	goleak.VerifyTestMain(m)
}

// A clock stands still until it is moved.
type clock struct{ elapsed atomic.Int64 }

func (c *clock) now() time.Time {
	return time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

func (c *clock) advance(d time.Duration) { c.elapsed.Add(int64(d)) }

// A setup is a Service's settings and its store's.
type setup struct {
	DataDir, URL             string
	Replicas, CreatesPerHour int
	MaxBytes                 int64
	Now                      func() time.Time
	Logger                   *slog.Logger
	Pusher                   online.Pusher
}

func newService(c setup) *online.Service {
	store := natsstore.New(natsstore.Config{DataDir: c.DataDir, URL: c.URL, Replicas: c.Replicas, Logger: c.Logger})
	return online.New(store, online.Config{MaxBytes: c.MaxBytes, CreatesPerHour: c.CreatesPerHour, Now: c.Now, Pusher: c.Pusher, Logger: c.Logger})
}

// ready returns nil if the store answers.
func ready(ctx context.Context, s *online.Service) error {
	if _, err := s.Get(ctx, strings.Repeat("7", 24)); !errors.Is(err, online.ErrGone) {
		return err
	}
	return nil
}

// open returns a Service that is ready, on a folder of its own unless config names a store.
func open(tb testing.TB, config setup) *online.Service {
	tb.Helper()
	if config.URL == "" && config.DataDir == "" {
		config.DataDir = tb.TempDir()
	}
	s := newService(config)
	tb.Cleanup(s.Close)
	eventually(tb, func() error { return ready(tb.Context(), s) })
	return s
}

// eventually polls for something that the Service does in its own time.
func eventually(tb testing.TB, check func() error) {
	tb.Helper()
	deadline, poll := time.After(patience), time.Tick(20*time.Millisecond)
	for {
		err := check()
		if err == nil {
			return
		}
		select {
		case <-deadline:
			tb.Fatal("gave up:", err)
		case <-poll:
		}
	}
}

func wantError(tb testing.TB, got, want error) {
	tb.Helper()
	if !errors.Is(got, want) {
		tb.Fatalf("got error %v, want %v", got, want)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// await reads updates until one is wanted.
func await(tb testing.TB, updates <-chan online.Update, wanted func(online.Update) bool) online.Update {
	tb.Helper()
	var last online.Update
	for deadline := time.After(patience); ; {
		select {
		case u, ok := <-updates:
			if !ok {
				tb.Fatalf("the watch ended after %+v", last)
			}
			if last = u; wanted(u) {
				return u
			}
		case <-deadline:
			tb.Fatalf("gave up after %+v", last)
		}
	}
}

func at(g online.Game) func(online.Update) bool {
	return func(u online.Update) bool { return u.Err == nil && u.Game.Version == g.Version }
}

func failing(want error) func(online.Update) bool {
	return func(u online.Update) bool { return errors.Is(u.Err, want) }
}

func present(dark, light bool) func(online.Update) bool {
	return func(u online.Update) bool { return u.Err == nil && u.Present == [2]bool{dark, light} }
}

// A table is a game with both secrets, at the last version that its players saw.
type table struct {
	online.Game
	tb      testing.TB
	via     [2]*online.Service // each side's instance
	secrets [2]online.Secret
}

func invite(tb testing.TB, s *online.Service) *table {
	tb.Helper()
	return inviteTo(tb, s, online.Invitation{})
}

// inviteTo makes a game whose host is Dark.
func inviteTo(tb testing.TB, s *online.Service, invitation online.Invitation) *table {
	tb.Helper()
	invitation.Side = online.Dark
	t := &table{tb: tb, via: [2]*online.Service{s, s}, secrets: [2]online.Secret{newSecret(), newSecret()}}
	var err error
	t.Game, err = s.Create(tb.Context(), t.secrets[rules.Dark], invitation, "192.0.2.1")
	wantError(tb, err, nil)
	return t
}

func (t *table) join() *table {
	t.tb.Helper()
	var err error
	t.Game, err = t.via[rules.Light].Join(t.tb.Context(), t.ID, t.secrets[rules.Light], "")
	wantError(t.tb, err, nil)
	return t
}

func (t *table) change(side rules.Side, action online.Action, move string) online.Change {
	return online.Change{ID: t.ID, Secret: t.secrets[side], Version: t.Version, Action: action, Move: move, Address: "192.0.2.1"}
}

func (t *table) try(side rules.Side, action online.Action, move string) error {
	g, err := t.via[side].Apply(t.tb.Context(), t.change(side, action, move))
	if err == nil || errors.Is(err, online.ErrRepeated) {
		t.Game = g
	}
	return err
}

// step reads "11-15", a move by the side whose turn it is, or "light:resign", or "light:11-15".
func (t *table) step(text string) error {
	side := t.Turn()
	if word, rest, ok := strings.Cut(text, ":"); ok {
		side, _ = rules.ParseSide(word)
		text = rest
	}
	if text != "" && text[0] <= '9' {
		return t.try(side, online.Move, text)
	}
	return t.try(side, online.Action(text), "")
}

func (t *table) play(script string) *table {
	t.tb.Helper()
	for text := range strings.FieldsSeq(script) {
		if err := t.step(text); err != nil {
			t.tb.Fatalf("%s: %v", text, err)
		}
	}
	return t
}

// insist repeats a step through an outage, as a page does.
func (t *table) insist(text string) {
	t.tb.Helper()
	eventually(t.tb, func() error {
		err := t.step(text)
		if err == nil || errors.Is(err, online.ErrRepeated) {
			return nil
		}
		wantError(t.tb, err, online.ErrUnavailable)
		return err
	})
}

func (t *table) watch(ctx context.Context, side rules.Side) <-chan online.Update {
	return t.via[side].Watch(ctx, t.ID, t.secrets[side])
}

func (t *table) stored() (online.Game, error) { return t.via[0].Get(t.tb.Context(), t.ID) }

func newSecret() online.Secret { return online.Secret(rand.Text()) }
