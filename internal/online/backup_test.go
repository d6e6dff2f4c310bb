package online_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
)

func backupOf(t *testing.T, s *online.Service) []byte {
	var file bytes.Buffer
	must(s.Backup(t.Context(), &file))
	return file.Bytes()
}

func wantRestored(t *testing.T, s *online.Service, file []byte, want online.Restoration) {
	t.Helper()
	if got, err := s.Restore(t.Context(), bytes.NewReader(file)); got != want || err != nil {
		t.Fatalf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestBackupOfFormat1IsRestored(t *testing.T) {
	t.Parallel()
	var c clock
	s, file := open(t, setup{Now: c.now}), must(os.ReadFile("testdata/backup1.json.gz"))
	wantRestored(t, s, file, online.Restoration{Restored: 1, Unreadable: 1})
	g := must(s.Get(t.Context(), strings.Repeat("a", 24)))
	if side, seated := g.SeatOf(fixtureSecrets[rules.Light]); strings.Join(g.Moves, " ") != "11-15 22-18 15x22" ||
		g.Outcome != game.Resignation(rules.Light) || !seated || side != rules.Light {
		t.Errorf("got %+v", g)
	}
	c.advance(2 * online.JoinedLife)
	wantRestored(t, s, file, online.Restoration{Expired: 1, Unreadable: 1})
}

func TestRestoreMovesAGameOnAndNeverBack(t *testing.T) {
	t.Parallel()
	var c clock
	s := open(t, setup{Now: c.now})
	g := invite(t, s)
	files, states := [][]byte{backupOf(t, s)}, []online.Game{g.Game}
	for _, script := range []string{"", "11-15", "22-18", "light:request-takeback dark:accept-takeback 24-20", "dark:resign", "dark:offer-rematch light:accept-rematch"} {
		c.advance(time.Second)
		g.join().play(script)
		files, states = append(files, backupOf(t, s)), append(states, g.Game)
	}
	for first := range files {
		for second := range files {
			entry := must(s.Store().Get(t.Context(), g.ID))
			wantError(t, s.Store().Delete(t.Context(), entry), nil)
			must(s.Restore(t.Context(), bytes.NewReader(files[first])))
			must(s.Restore(t.Context(), bytes.NewReader(files[second])))
			got, want := must(g.stored()), states[max(first, second)]
			if strings.Join(got.Moves, " ") != strings.Join(want.Moves, " ") || got.Outcome != want.Outcome || got.Rematch != want.Rematch || got.Joined() != want.Joined() {
				t.Errorf("backup %d, then %d: got %+v", first, second, got)
			}
		}
	}
}

func TestRestoreKeepsWhatWasPlayedAfterALoss(t *testing.T) {
	t.Parallel()
	var c clock
	s, other := open(t, setup{Now: c.now}), open(t, setup{Now: c.now})
	g := invite(t, s).join()
	wantRestored(t, other, backupOf(t, s), online.Restoration{Restored: 1})
	c.advance(time.Second)
	g.play("11-15 22-18 dark:resign")
	c.advance(time.Second)
	g.via = [2]*online.Service{other, other}
	g.Game = must(g.stored())
	g.play("9-13")
	wantRestored(t, other, backupOf(t, s), online.Restoration{Current: 1})
}

func TestNewerBackupOutranksALossOnTimeInAnOlderOne(t *testing.T) {
	t.Parallel()
	var c, later clock
	s, other := openTimed(t, &c, setup{}), openTimed(t, &later, setup{})
	g := &table{tb: t, via: [2]*online.Service{s, s}, secrets: fixtureSecrets}
	g.Game = must(s.Create(t.Context(), g.secrets[rules.Dark], online.Invitation{Side: online.Dark, Clock: tenPlusTwo}, ""))
	g.join().play("11-15 23-19")
	older := backupOf(t, s)
	c.advance(time.Second)
	g.play("8-11 light:resign")

	wantRestored(t, other, older, online.Restoration{Restored: 1})
	later.pass(t, 15*time.Second, other)
	if got := must(other.Get(t.Context(), g.ID)); got.Outcome != darkFlags {
		t.Fatalf("the restored game has the outcome %v", got.Outcome)
	}
	wantRestored(t, other, older, online.Restoration{Current: 1})
	wantRestored(t, other, backupOf(t, s), online.Restoration{Restored: 1})
	if got := must(other.Get(t.Context(), g.ID)); got.Outcome != game.Resignation(rules.Light) || len(got.Moves) != 3 {
		t.Errorf("got %v after %v", got.Outcome, got.Moves)
	}
}

func TestRestoreMendsADamagedRecordAndSparesANewerFormat(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	damaged, newer := invite(t, s), invite(t, s)
	file := backupOf(t, s)
	must(s.Store().Put(t.Context(), online.Entry{Key: damaged.ID, Revision: damaged.Version, Data: []byte("checkers")}))
	must(s.Store().Put(t.Context(), online.Entry{Key: newer.ID, Revision: newer.Version, Data: []byte(`{"format":5}`)}))
	wantRestored(t, s, file, online.Restoration{Restored: 1, Current: 1})
	damaged.join()
	_, err := newer.stored()
	wantError(t, err, online.ErrNewerFormat)
}

func TestBadBackupChangesNothing(t *testing.T) {
	t.Parallel()
	source, s := open(t, setup{}), open(t, setup{})
	g := invite(t, source)
	good := backupOf(t, source)
	packed := func(text string) []byte {
		var file bytes.Buffer
		w := gzip.NewWriter(&file)
		must(w.Write([]byte(text)))
		wantError(t, w.Close(), nil)
		return file.Bytes()
	}
	for _, c := range []struct {
		file []byte
		says string
	}{
		{nil, "damaged"},
		{good[:len(good)-1], "damaged"},
		{packed(`{"format":1}`), "no backup"},
		{packed(`{"kind":"checkers-online-games","format":3,"games":[]}`), "newer release"},
	} {
		_, err := s.Restore(t.Context(), bytes.NewReader(c.file))
		if _, gone := s.Get(t.Context(), g.ID); err == nil || !strings.Contains(err.Error(), c.says) || !errors.Is(gone, online.ErrGone) {
			t.Errorf("got %v and %v, want %q", err, gone, c.says)
		}
	}
}
