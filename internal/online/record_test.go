package online_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
)

var fixtureSecrets = [2]online.Secret{"dark-secret-of-the-fixture", "light-secret-of-the-fixture"}

// The fixture holds a record after each script, one a line.
var fixtureScripts = []string{"11-15 22-18 15x22 light:resign dark:offer-rematch", "light:accept-rematch"}

func fixture() []string { return recordsIn("testdata/format1.jsonl") }

func recordsIn(file string) []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile(file)))), "\n")
}

func TestRecordsAreWrittenAsInTheFixture(t *testing.T) {
	t.Parallel()
	var c clock
	s := open(t, setup{Now: c.now})
	g := &table{tb: t, via: [2]*online.Service{s, s}, secrets: fixtureSecrets}
	g.Game = must(s.Create(t.Context(), g.secrets[rules.Dark], online.Invitation{Side: online.Dark}, ""))
	c.advance(time.Minute)
	g.join()
	for i, want := range fixture() {
		g.play(fixtureScripts[i])
		want = strings.Replace(want, `"format":1`, `"format":4`, 1)
		if got := must(s.Store().Get(t.Context(), g.ID)).Data; string(got) != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestTimedGamesAreWrittenAsInTheirFixture(t *testing.T) {
	t.Parallel()
	var c clock
	s := openTimed(t, &c, setup{})
	g := &table{tb: t, via: [2]*online.Service{s, s}, secrets: fixtureSecrets}
	invitation := online.Invitation{Side: online.Dark, Name: "Ann", Clock: tenPlusTwo, FEN: "B:W21-32:B1-11"}
	g.Game = must(s.Create(t.Context(), g.secrets[rules.Dark], invitation, ""))
	var got []string
	keep := func(id string) { got = append(got, string(must(s.Store().Get(t.Context(), id)).Data)) }
	g.join().play("11-15 23-19")
	c.pass(t, time.Second/2, s)
	keep(g.play("8-11").ID)
	c.pass(t, 12*time.Second, s)
	keep(g.ID)
	g.Game = must(g.stored())
	keep(g.play("dark:offer-rematch light:accept-rematch").Rematch)
	versions := regexp.MustCompile(`,"on":\d+`) // which each pulse moves on
	fixture := recordsIn("testdata/format2.jsonl")
	// The fixture's rematch left the handicap with its side. It now goes with its player.
	fixture[2] = strings.Replace(fixture[2], game.Handicap(rules.English, rules.Dark, 1).FEN(), game.Handicap(rules.English, rules.Light, 1).FEN(), 1)
	for i, record := range got {
		if want := strings.Replace(fixture[i], `"format":2`, `"format":4`, 1); versions.ReplaceAllString(record, "") != versions.ReplaceAllString(want, "") {
			t.Errorf("got\n%s\nwant\n%s", record, want)
		}
	}
}

func TestRecordsAlreadyStored(t *testing.T) {
	t.Parallel()
	var c clock
	s := open(t, setup{Now: c.now})
	ids := 0
	plant := func(t *testing.T, record string) *table {
		g := &table{tb: t, via: [2]*online.Service{s, s}, secrets: fixtureSecrets}
		g.ID = strings.Repeat(fmt.Sprintf("%c", 'a'+ids), 24)
		g.Version = must(s.Store().Put(t.Context(), online.Entry{Key: g.ID, Data: []byte(record)}))
		ids++
		return g
	}

	t.Run("format 1 is read", func(t *testing.T) {
		g := must(plant(t, fixture()[0]).stored())
		side, seated := g.SeatOf(fixtureSecrets[rules.Light])
		if strings.Join(g.Moves, " ") != "11-15 22-18 15x22" || g.Outcome != game.Resignation(rules.Light) ||
			g.Offer != (online.Offer{Kind: online.OfferRematch, By: rules.Dark}) || !seated || side != rules.Light ||
			!g.Moved.Equal(c.now().Add(time.Minute)) {
			t.Errorf("got %+v", g)
		}
	})

	t.Run("format 1 plays on with no clock", func(t *testing.T) {
		running := regexp.MustCompile(`"outcome".*"created"`).ReplaceAllString(fixture()[0], `"created"`)
		g := plant(t, running).play("light:25x18")
		if record := must(s.Store().Get(t.Context(), g.ID)).Data; g.Clock.Timed() || !bytes.HasPrefix(record, []byte(`{"format":4,`)) {
			t.Errorf("got %s", record)
		}
	})

	t.Run("a rematch cut short is finished", func(t *testing.T) {
		g := plant(t, fixture()[0]).play("light:accept-rematch")
		first := must(s.Get(t.Context(), g.Rematch))
		// As if the second write had never happened.
		g.Version = must(s.Store().Put(t.Context(), online.Entry{Key: g.ID, Revision: g.Version, Data: []byte(fixture()[0])}))
		if second := must(s.Get(t.Context(), g.play("light:accept-rematch").Rematch)); second.Version != first.Version {
			t.Errorf("the rematch was made twice: %s and %s", first.ID, second.ID)
		}
	})

	t.Run("what cannot be read is refused and kept", func(t *testing.T) {
		unreadable := map[string]error{
			`{"format":5,"moves":[1,2]}`:                                 online.ErrNewerFormat,
			strings.Replace(fixture()[0], `"format":1`, `"format":5`, 1): online.ErrNewerFormat,
			strings.Replace(fixture()[0], "15x22", "15x29", 1):           online.ErrDamaged,
			`{"format":1}`: online.ErrDamaged,
			`checkers`:     online.ErrDamaged,
		}
		for record, want := range unreadable {
			g := plant(t, record)
			wantError(t, g.step("light:accept-rematch"), want)
			_, err := s.Join(t.Context(), g.ID, newSecret(), "")
			wantError(t, err, want)
			await(t, s.Watch(t.Context(), g.ID, ""), failing(want))
			c.advance(2 * online.JoinedLife)
			wantError(t, s.Sweep(t.Context()), nil)
			if !bytes.Equal(must(s.Store().Get(t.Context(), g.ID)).Data, []byte(record)) {
				t.Errorf("%s was overwritten", record)
			}
		}
		left := 0
		for e, err := s.Store().Next(t.Context(), 0); err == nil; e, err = s.Store().Next(t.Context(), e.Revision) {
			left++
		}
		if left != len(unreadable) {
			t.Errorf("%d records or markers are left, want only the %d unreadable ones", left, len(unreadable))
		}
	})
}

func TestFormat2IsRead(t *testing.T) {
	t.Parallel()
	var c clock
	s := openTimed(t, &c, setup{})
	var games []online.Game
	for i, record := range recordsIn("testdata/format2.jsonl") {
		id := strings.Repeat(fmt.Sprintf("%c", 'a'+i), 24)
		must(s.Store().Put(t.Context(), online.Entry{Key: id, Data: []byte(record)}))
		games = append(games, must(s.Get(t.Context(), id)))
	}
	running, lost, rematch, calledOff := games[0], games[1], games[2], games[3]
	if running.Clock != tenPlusTwo || running.Names[rules.Dark] != "Ann" || s.Clocks(running).Left[rules.Dark] != 12*time.Second ||
		lost.Outcome.Reason != game.OutOfTime || s.Clocks(lost).Left[rules.Light] != 0 ||
		rematch.Score() != (online.Score{Light: 1}) || rematch.History().At(0) != game.Handicap(rules.English, rules.Dark, 1) ||
		!calledOff.CalledOff || !calledOff.Anyone || games[4].Given != 3 {
		t.Errorf("got %+v", games)
	}
}

func TestFormat3IsRead(t *testing.T) {
	t.Parallel()
	var c clock
	s, id := openTimed(t, &c, setup{}), strings.Repeat("a", 24)
	must(s.Store().Put(t.Context(), online.Entry{Key: id, Data: []byte(recordsIn("testdata/format3.jsonl")[0])}))
	if g := must(s.Get(t.Context(), id)); g.History().Rules() != rules.Russian || g.Turn() != rules.Dark || len(g.Moves) != 3 {
		t.Errorf("got %+v", g)
	}
}
