package natsstore

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats-server/v2/server"

	"checkers/internal/online"
)

// limitedAccount runs a server whose one account has these JetStream limits.
func limitedAccount(t *testing.T, limits string) string {
	path := filepath.Join(t.TempDir(), "nats.conf")
	text := fmt.Sprintf("accounts { A { users: [{user: a, password: b}], jetstream { %s } } }\nno_auth_user: a", limits)
	wantError(t, os.WriteFile(path, []byte(text), 0o600), nil)
	return outside(t, must(server.ProcessConfigFile(path))).ClientURL()
}

// fill begins games until it is refused, and returns the refusal.
func (s *site) fill() (err error) {
	for games := 0; err == nil && games < 1000; games++ {
		_, err = s.begin()
	}
	return err
}

func TestNearlyFullAccountRefusesOnlyNewGames(t *testing.T) {
	t.Parallel()
	for _, limits := range []string{
		"max_file: 40000",
		"max_file: 40000, max_bytes_required: true",
		"disk_max_stream_bytes: 40000, max_bytes_required: true",
	} {
		t.Run(limits, func(t *testing.T) {
			s := open(t, Config{URL: limitedAccount(t, limits)})
			running, err := s.begin()
			wantError(t, err, nil)
			wantError(t, s.fill(), online.ErrFull)
			wantError(t, s.fill(), online.ErrFull)
			wantError(t, errors.Join(running.move("11-15"), running.move("22-18")), nil)
			s.wantLogged("online store is full", 1)
			s.wantLogged("online store lost", 0)
		})
	}
}

func TestWriteThatNATSHasNoRoomForIsNoOutage(t *testing.T) {
	t.Parallel()
	for name, url := range map[string]string{
		"server":  outside(t, &server.Options{JetStreamMaxStore: 40000}).ClientURL(),
		"account": limitedAccount(t, "max_file: 40000"),
		"bucket":  limitedAccount(t, "disk_max_stream_bytes: 40000, max_bytes_required: true"),
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t, Config{URL: url})
			running := must(s.begin())
			var err error
			for key := 0; err == nil && key < 100; key++ {
				_, err = s.store.Put(t.Context(), online.Entry{Key: fmt.Sprint(key), Data: make([]byte, 1000)})
			}
			if !errors.Is(err, online.ErrFull) || errors.Is(err, online.ErrUnavailable) {
				t.Errorf("got %v", err)
			}
			await(t, s.Watch(t.Context(), running.ID, ""), running.Version, nil)
			s.wantLogged("online store is full", 1)
			s.wantLogged("online store lost", 0)
		})
	}
}
