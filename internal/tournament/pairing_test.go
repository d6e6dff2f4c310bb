package tournament

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func begin(t testing.TB, terms Terms, players int, seed uint64) *Tournament {
	t.Helper()
	terms.Name = "Club night"
	event := &Tournament{Terms: terms, Seed: seed}
	for range players {
		arrive(t, event)
	}
	return event
}

func arrive(t testing.TB, event *Tournament) {
	t.Helper()
	name := fmt.Sprint("P", event.Numbers+1)
	succeed(t, event.Add(name, name))
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playRound pairs a round and gives it random results.
func playRound(t testing.TB, event *Tournament, random *rand.Rand) Round {
	t.Helper()
	succeed(t, event.StartRound(time.Time{}))
	for at := range event.Games(len(event.Rounds)) {
		succeed(t, event.Enter(at, []Result{FirstWins, FirstWins, Drawn, SecondWins, SecondWins}[random.IntN(5)]))
	}
	return event.Rounds[len(event.Rounds)-1]
}

// fewestRepeats tries every pairing of a set of players, leaving out one who may have the bye if they are odd.
func fewestRepeats(field []entrant, left uint64, fewestByes int, known map[uint64]int) int {
	if fewest, found := known[left]; found || left == 0 {
		return fewest
	}
	fewest, a := len(field), bits.TrailingZeros64(left)
	for b, e := range field {
		switch odd := bits.OnesCount64(left)%2 == 1; {
		case left>>b&1 == 0:
		case odd && e.byes == fewestByes:
			fewest = min(fewest, fewestRepeats(field, left&^(1<<b), fewestByes, known))
		case !odd && a != b:
			fewest = min(fewest, min(e.met[field[a].number], 1)+fewestRepeats(field, left&^(1<<a|1<<b), fewestByes, known))
		}
	}
	known[left] = fewest
	return fewest
}

// sidesOf returns how many more times a player has moved first than second, and their longest run of one side.
func sidesOf(row Row) (balance, longest int) {
	run, last := 0, false
	for _, m := range row.Rounds {
		if m.Opponent == 0 {
			continue
		}
		if m.First != last {
			run = 0
		}
		if run, last, balance = run+1, m.First, balance-1; m.First {
			balance += 2
		}
		longest = max(longest, run)
	}
	return max(balance, -balance), longest
}

// A swissTally counts what came of the rounds in which the field was at least four times their number.
type swissTally struct{ rounds, pairs, level, withinAWin int }

// checkSwissRound plays a round, and holds it to what pairSwiss promises.
func checkSwissRound(t *testing.T, event *Tournament, random *rand.Rand, tally *swissTally) {
	field, before := event.entrants(), map[int]entrant{}
	var numbers []int
	for _, e := range field {
		before[e.number], numbers = e, append(numbers, e.number)
	}
	round := playRound(t, event, random)
	where := fmt.Sprintf("seed %d, %d players, round %d", event.Seed, len(field), len(event.Rounds))
	if !slices.Equal(round.field(), numbers) || len(round.Idle) != len(field)%2 {
		t.Fatalf("%s: %+v does not seat each of %v once", where, round, numbers)
	}
	fewestByes := slices.MinFunc(field, func(a, b entrant) int { return a.byes - b.byes }).byes
	if len(round.Idle) == 1 && before[round.Idle[0]].byes > fewestByes {
		t.Fatalf("%s: %d has another bye before everybody has had one", where, round.Idle[0])
	}
	repeats, roomy := 0, 4*len(event.Rounds) <= len(field)
	for _, pair := range round.Pairs {
		a, b := before[pair.First], before[pair.Second]
		repeats += min(a.met[b.number], 1)
		if gap := max(a.points-b.points, b.points-a.points); roomy {
			if tally.pairs++; gap == 0 {
				tally.level++
			}
			if gap <= Win*Points(event.Legs()) {
				tally.withinAWin++
			}
		}
	}
	// A large field has played too few rounds to need a repeat, by Dirac's theorem.
	want := 0
	if len(field) <= 18 {
		want = fewestRepeats(field, 1<<len(field)-1, fewestByes, map[uint64]int{})
	}
	if tally.rounds++; repeats != want {
		t.Fatalf("%s: %d pairs meet again, where %d had to", where, repeats, want)
	}
	for _, row := range event.Standings() {
		if balance, run := sidesOf(row); roomy && !event.Ballot && max(balance, run) > 2 {
			t.Fatalf("%s: %s has the sides %+v", where, row.Name, row.Rounds)
		}
	}
}

func TestSwissKeepsItsPromisesAsPlayersComeAndGo(t *testing.T) {
	t.Parallel()
	var tally swissTally
	for players := 3; players <= MaxPlayers; players++ {
		for run := range 2 + 160/players/players*4 + 48/players {
			seed := uint64(1000*players + run)
			random := rand.New(rand.NewPCG(seed, 0))
			event := begin(t, Terms{System: Swiss, Ballot: run%4 == 3}, players, seed)
			for range min(players+2, 9) {
				checkSwissRound(t, event, random, &tally)
				switch p := event.Players[random.IntN(len(event.Players))]; random.IntN(6) {
				case 0, 1:
					if len(event.entrants()) > 2 {
						event.Remove(p.Number)
					}
				case 2:
					succeed(t, event.BringBack(p.Number))
				case 3:
					if len(event.Players) < MaxPlayers {
						arrive(t, event)
					}
				}
			}
		}
	}
	t.Logf("%+v", tally)
	if tally.level*100 < tally.pairs*75 || tally.withinAWin*100 < tally.pairs*99 {
		t.Errorf("scores are not close: %+v", tally)
	}
}

func TestASmallSwissCanGoOnUntilAllHaveMet(t *testing.T) {
	t.Parallel()
	for players := 3; players <= 8; players++ {
		for seed := range uint64(40) {
			event, random := begin(t, Terms{System: Swiss}, players, seed), rand.New(rand.NewPCG(seed, 1))
			for range players - 1 + players%2 {
				playRound(t, event, random)
			}
			for _, e := range event.entrants() {
				if len(e.met) != players-1 {
					t.Fatalf("seed %d: of %d players, %d met only %v", seed, players, e.number, e.met)
				}
			}
		}
	}
}

func TestALatecomerPlaysAndTheLowestSitsOut(t *testing.T) {
	event := begin(t, Terms{System: Swiss}, 4, 1)
	succeed(t, event.StartRound(time.Time{}))
	succeed(t, event.Enter(Place{1, 1, 1}, Drawn))
	succeed(t, event.Enter(Place{1, 2, 1}, FirstWins))
	arrive(t, event)
	succeed(t, event.StartRound(time.Time{}))
	if got, loser := event.Rounds[1].Idle, event.Rounds[0].Pairs[1].Second; !slices.Equal(got, []int{loser}) {
		t.Errorf("%v sits out, want %d", got, loser)
	}
}

func TestMatchingsAreAsLargeAsAnyThatCanBeFound(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for range 1500 {
		field := make([]entrant, 2+2*random.IntN(7))
		for i := range field {
			field[i] = entrant{number: i, met: map[int]int{}}
			for j := range i {
				if random.IntN(len(field)) >= 3 {
					field[i].met[j], field[j].met[i] = 1, 1
				}
			}
		}
		g := strangers(field)
		if got, want := g.mostPairs(g.all()), len(field)/2-fewestRepeats(field, g.all(), 0, map[uint64]int{}); got != want {
			t.Fatalf("%b has %d pairs, want %d", g, got, want)
		}
	}
}

func TestARoundRobinTakesTheFewestRoundsAndBalancesSides(t *testing.T) {
	t.Parallel()
	for _, players := range []int{2, 3, 4, 5, 6, 7, 8, 11, 12, 17, 40, MaxPlayers} {
		event, random := begin(t, Terms{System: RoundRobin}, players, 1), rand.New(rand.NewPCG(1, 2))
		for range players - 1 + players%2 {
			playRound(t, event, random)
		}
		if event.CanStart() == nil {
			t.Fatalf("%d players have yet to meet", players)
		}
		for _, row := range event.Standings() {
			if balance, run := sidesOf(row); balance > 1 || run > 2 {
				t.Fatalf("of %d players, %s has the sides %+v", players, row.Name, row.Rounds)
			}
		}
	}
}

func TestARoundRobinLetsAllMeetOnceAsPlayersComeAndGo(t *testing.T) {
	t.Parallel()
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 2))
		event := begin(t, Terms{System: RoundRobin}, 4+random.IntN(12), seed)
		playRound(t, event, random)
		playRound(t, event, random)
		if seed%3 != 0 {
			arrive(t, event)
		}
		if seed%3 != 1 {
			event.Remove(1 + random.IntN(4))
		}
		for event.CanStart() == nil {
			playRound(t, event, random)
		}
		field := event.entrants()
		for _, a := range field {
			for _, b := range field {
				if a.number != b.number && a.met[b.number] != 1 {
					t.Fatalf("seed %d: %d met %d %d times", seed, a.number, b.number, a.met[b.number])
				}
			}
		}
		if len(event.Rounds) > len(field)+4 {
			t.Errorf("seed %d: %d players took %d rounds", seed, len(field), len(event.Rounds))
		}
	}
}

func BenchmarkSwissOf64(b *testing.B) {
	event, random := begin(b, Terms{System: Swiss}, MaxPlayers, 1), rand.New(rand.NewPCG(1, 2))
	for range 8 {
		playRound(b, event, random)
	}
	for b.Loop() {
		succeed(b, event.StartRound(time.Time{}))
		event.Rounds = event.Rounds[:8]
	}
}
