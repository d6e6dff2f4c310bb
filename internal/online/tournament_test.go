package online_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"checkers/internal/natsstore/onlinetest"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/internal/tournament"
)

const organiserKey online.Secret = "the-key-of-the-fixtures-organiser"

var firstGame = tournament.Place{Round: 1, Board: 1, Leg: 1}

func seatOf(player int) online.Secret {
	return online.Secret(fmt.Sprint("the-seat-of-the-player-numbered-", player))
}

// An evening is a tournament as it stood after its organiser's last step.
type evening struct {
	online.Tournament
	t *testing.T
	s *online.Service
}

func organise(t *testing.T, s *online.Service, terms tournament.Terms, players int) *evening {
	t.Helper()
	terms.Name = "Club night"
	e := &evening{must(s.CreateTournament(t.Context(), organiserKey, terms, "")), t, s}
	for player := 1; player <= players; player++ {
		e.do(online.Order{Step: online.JoinTournament, Secret: seatOf(player), Name: fmt.Sprint("P", player)})
	}
	return e
}

func (e *evening) do(o online.Order) *evening {
	e.t.Helper()
	o.ID, o.Key = e.ID, organiserKey
	_, err := e.s.Direct(e.t.Context(), o, "")
	wantError(e.t, err, nil)
	return e.settled()
}

func (e *evening) settled() *evening {
	e.t.Helper()
	wantError(e.t, e.s.Settle(e.t.Context(), e.ID), nil)
	e.Tournament = must(e.s.Tournament(e.t.Context(), e.ID))
	return e
}

func (e *evening) start(round int) *evening {
	e.t.Helper()
	return e.do(online.Order{Step: online.StartRound, Place: tournament.Place{Round: round}})
}

func (e *evening) enter(at tournament.Place, result tournament.Result) *evening {
	e.t.Helper()
	return e.do(online.Order{Step: online.EnterResult, Place: at, Result: result})
}

func (e *evening) table(at tournament.Place) *table {
	sides := e.Sides(at)
	return &table{must(e.s.Get(e.t.Context(), e.GameID(at))), e.t, [2]*online.Service{e.s, e.s}, [2]online.Secret{seatOf(sides[0].Number), seatOf(sides[1].Number)}}
}

// awaitTournament reads updates until one is wanted.
func awaitTournament(t *testing.T, updates <-chan online.TournamentUpdate, wanted func(online.Tournament) bool) online.Tournament {
	t.Helper()
	for deadline := time.After(patience); ; {
		select {
		case u := <-updates:
			if u.Err == nil && wanted(u.Tournament) {
				return u.Tournament
			}
		case <-deadline:
			t.Fatal("gave up")
		}
	}
}

func TestInstancesShareATournamentAndPairARoundOnce(t *testing.T) {
	t.Parallel()
	cluster := onlinetest.New(t, 1)
	here, there := open(t, setup{URL: cluster.URL()}), open(t, setup{URL: cluster.URL()})
	e := organise(t, here, tournament.Terms{System: tournament.Swiss, Rules: "russian"}, 4)
	updates := there.WatchTournament(t.Context(), e.ID)
	var starting sync.WaitGroup
	for _, s := range []*online.Service{here, there, here, there} {
		starting.Go(func() {
			if _, err := s.Direct(t.Context(), online.Order{ID: e.ID, Key: organiserKey, Step: online.StartRound, Place: firstGame}, ""); err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
	e.Tournament = awaitTournament(t, updates, func(u online.Tournament) bool { return len(u.Rounds) > 0 && u.Game(firstGame).Online != "" })
	g := e.table(firstGame).play("dark:resign")
	wantError(t, g.step("dark:offer-rematch"), online.ErrNotAllowed)
	seen := awaitTournament(t, updates, func(u online.Tournament) bool { return u.Game(firstGame).Played != "" })
	// Light moves first under these rules.
	if len(seen.Rounds) != 1 || seen.Game(firstGame).Played != tournament.FirstWins || seen.Standings()[0].Name != g.Names[rules.Light] {
		t.Errorf("got %+v after %+v", seen, g.Game)
	}
}

func TestOnlyTheOrganiserDirectsAndNoSecretIsStored(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	e := organise(t, s, tournament.Terms{System: tournament.Swiss}, 3).start(1)
	for _, step := range []online.Step{online.AddPlayer, online.RenamePlayer, online.RemovePlayer, online.BringBack, online.Reseat, online.StartRound, online.EnterResult, online.Finish, online.Reopen} {
		_, err := s.Direct(t.Context(), online.Order{ID: e.ID, Step: step, Key: seatOf(1), Secret: seatOf(1), Player: 2}, "")
		wantError(t, err, online.ErrNotOrganiser)
	}
	_, err := s.Rename(t.Context(), e.GameID(firstGame), e.table(firstGame).secrets[0], "Another")
	wantError(t, err, online.ErrNotAllowed)
	if e.do(online.Order{Step: online.LeaveTournament, Secret: seatOf(2)}); !e.Player(2).Out {
		t.Error("a player could not leave")
	}
	stored := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(backupOf(t, s))))))
	if !bytes.Contains(stored, []byte("Club night")) || bytes.Contains(stored, []byte("the-key")) || bytes.Contains(stored, []byte("the-seat")) {
		t.Errorf("the store holds %s", stored)
	}
}

func TestAGameFollowsItsOrganiser(t *testing.T) {
	t.Parallel()
	var c clock
	s := openTimed(t, &c, setup{})
	e := organise(t, s, tournament.Terms{System: tournament.RoundRobin, Clock: tenPlusTwo}, 2).start(1)
	g, dark := e.table(firstGame).play("11-15 23-19"), e.Sides(firstGame)[rules.Dark].Number
	c.pass(t, 3*time.Second, s)

	// A lost phone is replaced, and its owner renamed.
	spare := newSecret()
	e.do(online.Order{Step: online.Reseat, Player: dark, Secret: spare}).do(online.Order{Step: online.RenamePlayer, Player: dark, Name: "Ann"})
	g.Game = must(g.stored())
	wantError(t, g.step("8-11"), online.ErrSpectator)
	g.secrets[rules.Dark] = spare

	// A result is entered by mistake, and taken back.
	e.enter(firstGame, tournament.Drawn)
	g.Game = must(g.stored())
	wantError(t, g.step("8-11"), online.ErrOver)
	c.pass(t, 12*time.Second, s)
	e.enter(firstGame, "")
	if g.Game = must(g.stored()); s.Clocks(g.Game).Left[rules.Dark] != 10*time.Second || g.Names[rules.Dark] != "Ann" {
		t.Errorf("got %+v with %+v", g.Game, s.Clocks(g.Game))
	}

	g.play("8-11")
	c.pass(t, 12*time.Second, s)
	if got := e.settled().Game(firstGame).Result(); got != tournament.FirstWins {
		t.Errorf("a loss on time is %q", got)
	}
	if e.enter(firstGame, tournament.BothLose).Game(firstGame).Result() != tournament.BothLose || e.enter(firstGame, "").Game(firstGame).Result() != tournament.FirstWins {
		t.Errorf("a correction left %+v", e.Game(firstGame))
	}
}

func TestABallotIsPlayedFromBothSidesInTurn(t *testing.T) {
	t.Parallel()
	e := organise(t, open(t, setup{}), tournament.Terms{System: tournament.Swiss, Ballot: true}, 2).start(1)
	secondGame := tournament.Place{Round: 1, Board: 1, Leg: 2}
	_, err := e.s.Get(t.Context(), e.GameID(secondGame))
	wantError(t, err, online.ErrGone)
	first := e.table(firstGame).play("dark:resign")
	second := e.settled().table(secondGame).play("light:resign")
	if first.Given != 3 || fmt.Sprint(first.Moves) != fmt.Sprint(second.Moves) || first.Names[0] != second.Names[1] ||
		e.settled().Standings()[0].Points != 2*tournament.Win {
		t.Errorf("got %+v, %+v and %+v", first.Game, second.Game, e.Standings())
	}
}

func TestATournamentAndItsGamesExpireTogether(t *testing.T) {
	t.Parallel()
	var c clock
	s := open(t, setup{Now: c.now})
	e := organise(t, s, tournament.Terms{System: tournament.Swiss}, 2).start(1)
	g := e.table(firstGame)
	// A slow game keeps its tournament alive.
	for _, move := range []string{"11-15", "23-19", "8-11"} {
		c.advance(online.TournamentLife / 2)
		g.play(move)
		wantError(t, s.Sweep(t.Context()), nil)
	}
	e.settled()
	c.advance(online.TournamentLife)
	_, err := s.Tournament(t.Context(), e.ID)
	wantError(t, err, online.ErrGone)
	for range 2 {
		wantError(t, s.Sweep(t.Context()), nil)
	}
	_, err = s.Store().Next(t.Context(), 0)
	wantError(t, err, online.ErrGone)
}

func TestABackupCarriesATournamentOnAndNeverBack(t *testing.T) {
	t.Parallel()
	s, other := open(t, setup{}), open(t, setup{})
	e := organise(t, s, tournament.Terms{System: tournament.Swiss}, 4).start(1)
	g := e.table(firstGame).play("11-15")
	older := backupOf(t, s)
	g.play("light:resign")
	e.settled().enter(tournament.Place{Round: 1, Board: 2, Leg: 1}, tournament.Drawn).start(2)
	wantRestored(t, other, older, online.Restoration{Restored: 2, Tournaments: 1})
	wantRestored(t, other, backupOf(t, s), online.Restoration{Restored: 4, Tournaments: 1})
	wantRestored(t, other, older, online.Restoration{Current: 2})
	want := fmt.Sprint(e.Standings())
	e.s = other
	if e.settled().table(tournament.Place{Round: 2, Board: 1, Leg: 1}).play("11-15"); fmt.Sprint(e.Standings()) != want {
		t.Errorf("got %v, want %v", e.Standings(), want)
	}
}

// The backup holds a Swiss of three with ballots, in its second round, and one subscriber to the game that is running.
func TestABackupOfFormat2AndItsRecordsAreRead(t *testing.T) {
	t.Parallel()
	var c clock
	s := open(t, setup{Now: c.now})
	file := must(os.ReadFile("testdata/backup2.json.gz"))
	wantRestored(t, s, file, online.Restoration{Restored: 3, Tournaments: 1})
	e := (&evening{must(s.CreateTournament(t.Context(), organiserKey, tournament.Terms{Name: "Another", System: tournament.Swiss}, "")), t, s}).settled()
	g := e.table(tournament.Place{Round: 2, Board: 1, Leg: 1})
	if e.Name != "Club night" || e.Clock.Days() != 3 || !e.Player(3).Out || e.Game(firstGame).Played != tournament.SecondWins || g.Tournament != e.ID || g.Round != 2 ||
		!must(s.Subscribed(t.Context(), g.ID, g.secrets[rules.Dark], "https://fcm.googleapis.com/send/fixture")) {
		t.Errorf("got %+v and %+v", e.Tournament, g.Game)
	}
	// Each record is still written as it is in its own fixture, but for what counts writes.
	for name, key := range map[string]string{"tournament-1.json": "tournament-" + e.ID, "format4.jsonl": g.ID, "push-1.json": "push-" + g.ID, "vapid-1.json": "vapid-1"} {
		if got, want := withoutCounts(must(s.Store().Get(t.Context(), key)).Data), withoutCounts(must(os.ReadFile("testdata/"+name))); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func withoutCounts(record []byte) string {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(record, &fields); err != nil {
		panic(err)
	}
	delete(fields, "edition")
	return string(must(json.Marshal(fields)))
}

func TestAnUnreadableTournamentIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	var c clock
	s, sound := open(t, setup{Now: c.now}), string(must(os.ReadFile("testdata/tournament-1.json")))
	c.advance(2 * online.TournamentLife)
	for i, c := range []struct {
		record string
		want   error
	}{
		{`{"format":2,"rounds":7}`, online.ErrNewerFormat},
		{strings.Replace(sound, `"first":`, `"first":9`, 1), online.ErrDamaged},
		{strings.Replace(sound, `"ballot":true,`, ``, 1), online.ErrDamaged},
		{sound[:99], online.ErrDamaged},
	} {
		id := strings.Repeat(fmt.Sprintf("%c", 'a'+i), 24)
		must(s.Store().Put(t.Context(), online.Entry{Key: "tournament-" + id, Data: []byte(c.record)}))
		wantError(t, s.Sweep(t.Context()), nil)
		_, err := s.Direct(t.Context(), online.Order{ID: id, Key: organiserKey, Step: online.Reopen}, "")
		wantError(t, err, c.want)
	}
}
