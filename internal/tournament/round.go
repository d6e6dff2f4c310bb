package tournament

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A Result is a game's score as PDN writes it, with the side that the rules have move first on the left.
type Result string

// The results. A game that goes on has the empty one.
const (
	FirstWins  Result = "1-0"
	Drawn      Result = "1/2-1/2"
	SecondWins Result = "0-1"
	BothLose   Result = "0-0"
)

var scores = map[Result][2]Points{FirstWins: {Win, 0}, Drawn: {Win / 2, Win / 2}, SecondWins: {0, Win}, BothLose: {}}

// Points returns what each side scores, the first mover's first.
func (r Result) Points() [2]Points { return scores[r] }

// A Round is paired once, and then only its results change.
type Round struct {
	Started time.Time `json:"started"`
	Opening []string  `json:"opening,omitempty"` // of a ballot
	Pairs   []Pair    `json:"pairs"`             // by board
	Idle    []int     `json:"idle,omitempty"`    // the players with no opponent, which in a Swiss is the bye
}

// A Pair is two players at a board. They change sides for a second game.
type Pair struct {
	First  int    `json:"first"`
	Second int    `json:"second"`
	Games  []Game `json:"games"`
}

// PointsOf returns what one of the pair has scored in its games.
func (p Pair) PointsOf(number int) (points Points) {
	for leg, g := range p.Games {
		if (number == p.First) == (leg == 0) {
			points += g.Result().Points()[0]
		} else {
			points += g.Result().Points()[1]
		}
	}
	return points
}

// A Game is what the tournament knows of one.
type Game struct {
	Played  Result `json:"played,omitempty"`  // on the site
	Entered Result `json:"entered,omitempty"` // by the organiser, whose word counts
	Online  Stage  `json:"online,omitempty"`
}

// A Stage says how far a game on the site has come. It is empty until there is one.
type Stage string

// The stages.
const (
	Running Stage = "running"
	Ended   Stage = "ended"
)

// Result returns the result that counts.
func (g Game) Result() Result { return cmp.Or(g.Entered, g.Played) }

// A Place names a game. Each part counts from 1.
type Place struct {
	Round int `json:"round"`
	Board int `json:"board"`
	Leg   int `json:"leg"`
}

var errUnfinished = words.Error("tournament.refused.unfinished")

// field returns everybody who took part in the round, in order of their numbers.
func (r Round) field() []int {
	field := slices.Clone(r.Idle)
	for _, p := range r.Pairs {
		field = append(field, p.First, p.Second)
	}
	slices.Sort(field)
	return field
}

// Games visits the games of the rounds from one on, in order.
func (t *Tournament) Games(fromRound int) iter.Seq2[Place, *Game] {
	return func(yield func(Place, *Game) bool) {
		for round := max(fromRound, 1); round <= len(t.Rounds); round++ {
			for board, pair := range t.Rounds[round-1].Pairs {
				for leg := range pair.Games {
					if !yield(Place{round, board + 1, leg + 1}, &pair.Games[leg]) {
						return
					}
				}
			}
		}
	}
}

// Game returns the game at a place, or nil.
func (t *Tournament) Game(at Place) *Game {
	if at.Round < 1 || at.Round > len(t.Rounds) || at.Board < 1 || at.Board > len(t.Rounds[at.Round-1].Pairs) || at.Leg < 1 || at.Leg > t.Legs() {
		return nil
	}
	return &t.Rounds[at.Round-1].Pairs[at.Board-1].Games[at.Leg-1]
}

// Opponents returns the players of a game, the first mover first.
func (t *Tournament) Opponents(at Place) [2]Player {
	pair := t.Rounds[at.Round-1].Pairs[at.Board-1]
	if at.Leg == 2 {
		pair.First, pair.Second = pair.Second, pair.First
	}
	return [2]Player{*t.Player(pair.First), *t.Player(pair.Second)}
}

// Sides returns the players of a game by rules.Side.
func (t *Tournament) Sides(at Place) [2]Player {
	players := t.Opponents(at)
	if t.Variant().First != rules.Dark {
		slices.Reverse(players[:])
	}
	return players
}

// Awaits returns the first game of the latest round in which a player has no result yet.
func (t *Tournament) Awaits(number int) (Place, bool) {
	for at, g := range t.Games(len(t.Rounds)) {
		if pair := t.Rounds[at.Round-1].Pairs[at.Board-1]; g.Result() == "" && (pair.First == number || pair.Second == number) {
			return at, true
		}
	}
	return Place{}, false
}

// Unfinished counts the games that have no result. Only the latest round can have any.
func (t *Tournament) Unfinished() (count int) {
	for _, g := range t.Games(len(t.Rounds)) {
		if g.Result() == "" {
			count++
		}
	}
	return count
}

// MayWithdraw reports whether a game has an entered result that can be taken back. An earlier round must keep one.
func (t *Tournament) MayWithdraw(at Place) bool {
	g := t.Game(at)
	return g.Entered != "" && (g.Played != "" || at.Round == len(t.Rounds) && !t.Finished)
}

// Enter sets or corrects a result. The empty one takes back what was entered.
func (t *Tournament) Enter(at Place, result Result) error {
	g := t.Game(at)
	switch _, known := scores[result]; {
	case g == nil || !known && result != "":
		return words.Error("tournament.refused.no-game")
	case result == "" && g.Entered != "" && !t.MayWithdraw(at):
		return words.Error("tournament.refused.needs-result")
	}
	g.Entered = result
	return nil
}

// CanStart says why no further round can be paired now, or nil.
func (t *Tournament) CanStart() error {
	switch field := t.entrants(); {
	case t.Finished:
		return errFinished
	case t.Unfinished() > 0:
		return errUnfinished
	case len(field) < 2:
		return words.Error("tournament.refused.too-few")
	case len(t.Rounds) >= MaxRounds:
		return words.Error("tournament.refused.last-round", MaxRounds)
	case t.System == RoundRobin && !slices.ContainsFunc(strangers(field), func(edges uint64) bool { return edges != 0 }):
		return words.Error("tournament.refused.all-met")
	}
	return nil
}

// StartRound pairs the next round.
func (t *Tournament) StartRound(now time.Time) error {
	if err := t.CanStart(); err != nil {
		return err
	}
	round, field := Round{Started: now.UTC()}, t.entrants()
	if t.System == Swiss {
		rand.New(rand.NewPCG(t.Seed, uint64(len(t.Rounds)))).Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] })
		round.Pairs = pairSwiss(field)
	} else {
		round.Pairs = t.pairRoundRobin(field)
	}
	for i := range round.Pairs {
		round.Pairs[i].Games = make([]Game, t.Legs())
	}
	paired := round.field()
	for _, p := range t.Players {
		if !p.Out && !slices.Contains(paired, p.Number) {
			round.Idle = append(round.Idle, p.Number)
		}
	}
	if t.Ballot {
		// One shuffled deck serves every round, so no opening comes twice.
		deck := rand.New(rand.NewPCG(t.Seed, MaxRounds)).Perm(len(game.Ballots()))
		round.Opening = game.DrawBallot(uint64(deck[len(t.Rounds)]))
	}
	t.Rounds = append(t.Rounds, round)
	return nil
}
