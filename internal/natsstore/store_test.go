package natsstore

import (
	"path/filepath"
	"strings"
	"testing"

	"checkers/internal/online"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
)

func TestPasswordIsUsedAndNeverShown(t *testing.T) {
	t.Parallel()
	host := outside(t, &server.Options{Username: "checkers", Password: "sesame"}).Addr().String()
	must(open(t, Config{URL: "nats://checkers:sesame@" + host}).begin())

	for _, config := range []Config{
		{URL: "nats://nobody:sesame@" + host},
		{URL: "nats://checkers:sesame%@" + host},
		{URL: "nats://checkers:sesame@" + host, Credentials: filepath.Join(t.TempDir(), "missing.creds")},
	} {
		s := open(t, config)
		_, err := s.begin()
		wantError(t, err, online.ErrUnavailable)
		if said := s.logged() + err.Error(); strings.Contains(said, "sesame") {
			t.Error("the password is in", said)
		}
		s.wantLogged("online store lost", 1)
	}
}

func TestWatcherCatchesUpWithAMissedAnnouncement(t *testing.T) {
	t.Parallel()
	url := outside(t, &server.Options{}).ClientURL()
	s, js := open(t, Config{URL: url}), operator(t, url)
	g, other := must(s.begin()), must(s.begin())
	updates := s.Watch(t.Context(), g.ID, "")
	await(t, updates, g.Version, nil)

	announced := must(js.Stream(t.Context(), Stream)).CachedInfo().Config
	silent := announced
	silent.RePublish = &jetstream.RePublish{Source: announced.RePublish.Source, Destination: "unheard.>"}
	must(js.UpdateStream(t.Context(), silent))
	wantError(t, g.move("11-15"), nil)
	await(t, updates, g.Version, nil)

	// A later announcement, of another game, must not hide the gap.
	wantError(t, g.move("22-18"), nil)
	must(js.UpdateStream(t.Context(), announced))
	wantError(t, other.move("11-15"), nil)
	await(t, updates, g.Version, nil)
}

func TestWatcherFollowsAReplacedBucket(t *testing.T) {
	t.Parallel()
	url := outside(t, &server.Options{}).ClientURL()
	s := open(t, Config{URL: url})
	g := must(s.begin())
	updates := s.Watch(t.Context(), g.ID, "")
	await(t, updates, g.Version, nil)

	wantError(t, operator(t, url).DeleteKeyValue(t.Context(), bucketName), nil)
	await(t, updates, 0, online.ErrGone)
	await(t, updates, must(s.Create(t.Context(), g.secrets[0], online.Invitation{Side: online.Dark}, "")).Version, nil)
}

// Instances of different releases share a cluster during an upgrade.
func TestPresenceKeepsItsSubject(t *testing.T) {
	t.Parallel()
	url := outside(t, &server.Options{}).ClientURL()
	conn := operator(t, url).Conn()
	notices := must(conn.SubscribeSync("checkers.presence.v1"))
	wantError(t, conn.Flush(), nil)
	must(open(t, Config{URL: url}).begin())
	if first := must(notices.NextMsg(patience)); !strings.Contains(string(first.Data), `"hello":true`) {
		t.Errorf("the first notice is %s", first.Data)
	}
}
