package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func chart(event *Tournament) string {
	var lines []string
	for _, row := range event.Standings() {
		lines = append(lines, fmt.Sprint(row.Rank, " ", row.Name, " ", row.Points, " ", row.Buchholz, " ", row.Berger, " ", row.Wins))
	}
	return strings.Join(lines, "; ")
}

func pairOf(first, second int, results ...Result) Pair {
	pair := Pair{First: first, Second: second}
	for _, result := range results {
		pair.Games = append(pair.Games, Game{Played: result})
	}
	return pair
}

func TestPointsAndTieBreaks(t *testing.T) {
	rounds := []Round{
		{Pairs: []Pair{pairOf(1, 2, FirstWins), pairOf(3, 4, Drawn)}, Idle: []int{5}},
		{Pairs: []Pair{pairOf(5, 1, Drawn), pairOf(2, 3, BothLose)}, Idle: []int{4}},
	}
	for _, c := range []struct {
		terms  Terms
		rounds []Round
		want   string
	}{
		{Terms{System: Swiss}, rounds, "1 P1 1½ 1½ ¾ 1; 2 P5 1½ 1½ ¾ 0; 3 P4 1½ ½ ¼ 0; 4 P3 ½ 1½ ¾ 0; 5 P2 0 2 0 0"},
		{Terms{System: RoundRobin}, rounds, "1 P1 1½ 0 ¼ 1; 2 P5 ½ 0 ¾ 0; 3 P3 ½ 0 ¼ 0; 3 P4 ½ 0 ¼ 0; 5 P2 0 0 0 0"},
		{
			Terms{System: Swiss, Ballot: true}, []Round{{Pairs: []Pair{pairOf(1, 2, FirstWins, SecondWins), pairOf(3, 4, FirstWins, FirstWins)}, Idle: []int{5}}},
			"1 P1 2 0 0 2; 2 P5 2 0 0 0; 3 P3 1 1 1 1; 3 P4 1 1 1 1; 5 P2 0 2 0 0",
		},
	} {
		event := begin(t, c.terms, 5, 1)
		if event.Rounds = c.rounds; chart(event) != c.want {
			t.Errorf("%+v: got\n%s\nwant\n%s", c.terms, chart(event), c.want)
		}
	}
}

func TestWhatCannotBeDoneIsRefusedInWords(t *testing.T) {
	event := begin(t, Terms{System: RoundRobin}, 1, 1)
	refused := func(err error, want string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	refused(event.StartRound(time.Time{}), "two players")
	refused(event.Add("p1", "other"), "already")
	refused(event.Add("", "other"), "name")
	arrive(t, event)
	refused(event.Rename(2, "P1"), "already")
	refused(event.Reseat(2, "P1"), "another player")
	succeed(t, event.StartRound(time.Time{}))
	refused(event.StartRound(time.Time{}), "needs a result")
	refused(event.Finish(), "needs a result")
	refused(event.Enter(Place{1, 1, 2}, Drawn), "no such")
	refused(event.Enter(Place{1, 1, 1}, "2-0"), "no such")
	succeed(t, event.Enter(Place{1, 1, 1}, Drawn))
	refused(event.StartRound(time.Time{}), "has met")
	for len(event.Players) < MaxPlayers {
		arrive(t, event)
	}
	refused(event.Add("One more", "other"), "64")
	event.Remove(1)
	event.Remove(3)
	if !event.Player(1).Out || event.Player(3) != nil {
		t.Errorf("only one who has played should stay listed: %+v", event.Players[:3])
	}
	succeed(t, event.Finish())
	refused(event.Add("One more", "other"), "finished")
	refused(event.Enter(Place{1, 1, 1}, ""), "another result")
	succeed(t, event.Enter(Place{1, 1, 1}, FirstWins))
}

func TestNoOpeningIsDrawnTwice(t *testing.T) {
	event, random := begin(t, Terms{System: Swiss, Ballot: true}, 2, 7), rand.New(rand.NewPCG(1, 2))
	var openings []string
	for range 30 {
		openings = append(openings, strings.Join(playRound(t, event, random).Opening, " "))
	}
	if slices.Sort(openings); len(slices.Compact(openings)) != 30 {
		t.Errorf("got %q", openings)
	}
}
