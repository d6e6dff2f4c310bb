package game

import (
	"slices"
	"strings"
	"sync"

	"checkers/internal/rules"
)

// barred gives, for the first two moves, the third moves that make an opening too
// one-sided for the American Checker Federation.
var barred = map[string]string{
	"9-13 21-17":  "10-14",
	"9-13 22-18":  "5-9 13-17",
	"9-13 23-18":  "10-14 13-17",
	"9-13 23-19":  "12-16 13-17",
	"9-13 24-19":  "10-15 12-16 13-17",
	"9-13 24-20":  "12-16 13-17",
	"9-14 21-17":  "14x21",
	"9-14 22-17":  "10-15 12-16 14-18",
	"9-14 22-18":  "12-16",
	"9-14 23-19":  "10-15 12-16",
	"9-14 24-19":  "10-15 12-16 14-18",
	"9-14 24-20":  "12-16 14-18",
	"10-14 21-17": "14x21",
	"10-14 22-17": "12-16",
	"10-14 22-18": "14-17",
	"10-14 23-19": "12-16 14-17",
	"10-14 24-19": "11-15 12-16 14-17",
	"10-14 24-20": "12-16 14-17",
	"10-15 21-17": "9-14 12-16 15-19",
	"10-15 22-17": "12-16",
	"10-15 23-18": "15-19",
	"10-15 23-19": "12-16",
	"10-15 24-20": "11-16",
	"11-15 21-17": "10-14 12-16 15-18",
	"11-15 22-17": "12-16",
	"11-15 23-19": "12-16 15-18",
	"11-16 21-17": "10-14",
	"11-16 22-18": "10-15",
	"11-16 24-19": "10-15",
	"12-16 21-17": "10-14",
	"12-16 22-17": "9-13",
	"12-16 22-18": "10-15 11-15",
	"12-16 23-18": "9-14 10-14",
	"12-16 23-19": "16x23",
	"12-16 24-19": "10-15 11-15",
	"12-16 24-20": "16-19",
}

// Ballots returns the 156 three-move openings that the American Checker Federation
// accepts, each as moves for Replay, in order of their squares. Where two orders of
// moves reach one position, the first stands for both.
func Ballots() (ballots [][]string) {
	seen := make(map[rules.Position]bool)
	for _, g := range continuations(continuations(continuations([]*Game{New(rules.Start())}))) {
		moves := g.Written()
		if !seen[g.Position()] && !slices.Contains(strings.Fields(barred[moves[0]+" "+moves[1]]), moves[2]) {
			ballots = append(ballots, moves)
		}
		seen[g.Position()] = true
	}
	return ballots
}

// continuations returns each game with each of its next moves, in order of their squares.
func continuations(games []*Game) (longer []*Game) {
	for _, g := range games {
		moves := g.Position().Moves(nil)
		slices.SortFunc(moves, func(a, b rules.Move) int { return slices.Compare(a.Path(), b.Path()) })
		for _, m := range moves {
			next := g.Until(g.Plies())
			next.Play(m)
			longer = append(longer, next)
		}
	}
	return longer
}

var ballots = sync.OnceValue(Ballots)

// DrawBallot returns the opening that a seed picks. The caller must not change it.
func DrawBallot(seed uint64) []string { return ballots()[seed%uint64(len(ballots()))] }

// IsBallot reports whether g's three moves reach the position of a ballot, in any order.
func (g *Game) IsBallot() bool {
	return g.rules == rules.English && g.At(0) == rules.Start() && slices.ContainsFunc(ballots(), func(moves []string) bool {
		ballot, err := Replay("", moves)
		return err == nil && ballot.Plies() == g.Plies() && ballot.Position() == g.Position()
	})
}
