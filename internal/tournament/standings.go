package tournament

import (
	"cmp"
	"slices"
	"strconv"
)

// Points are counted in quarters, since a tie-break can halve a half.
type Points int

// Win is what a won game scores. A draw scores half of it.
const Win Points = 4

// String writes points as a wall chart does: "3½".
func (p Points) String() string {
	fraction := [...]string{"", "¼", "½", "¾"}[p%Win]
	if p < Win && fraction != "" {
		return fraction
	}
	return strconv.Itoa(int(p/Win)) + fraction
}

// Decimal writes points for a spreadsheet: "3.5".
func (p Points) Decimal() string { return strconv.FormatFloat(float64(p)/float64(Win), 'f', -1, 64) }

// A Meeting is one player's part in one round. It is zero for a round that they missed.
type Meeting struct {
	Opponent int  // 0 with none
	First    bool // the player had the side that moves first, in the first game
	Idle     bool
	Points   Points
	Open     bool // a game has no result yet
}

// A Row is a player's line in the standings.
type Row struct {
	Player
	Rank   int // shared by players whom no tie-break parts
	Points Points
	// Buchholz sums the opponents' points, once for each meeting. It is 0 in a round robin.
	Buchholz Points
	// Berger, the Sonneborn-Berger score, sums each opponent's points times what was scored against them.
	Berger Points
	Wins   int
	Rounds []Meeting
}

// Standings returns every player's row, the leader's first.
func (t *Tournament) Standings() []Row {
	rows, byNumber := make([]Row, len(t.Players)), map[int]*Row{}
	for i, p := range t.Players {
		rows[i] = Row{Player: p, Rounds: make([]Meeting, len(t.Rounds))}
		byNumber[p.Number] = &rows[i]
	}
	for r, round := range t.Rounds {
		for _, number := range round.Idle {
			row := byNumber[number]
			if row.Rounds[r].Idle = true; t.System == Swiss {
				row.score(r, Win*Points(t.Legs()))
			}
		}
		for _, pair := range round.Pairs {
			byNumber[pair.First].meet(r, pair.Second, 0, pair.Games)
			byNumber[pair.Second].meet(r, pair.First, 1, pair.Games)
		}
	}
	for i := range rows {
		for _, m := range rows[i].Rounds {
			if m.Opponent == 0 {
				continue
			}
			theirs := byNumber[m.Opponent].Points
			if rows[i].Berger += theirs * m.Points / Win; t.System == Swiss && !m.Open {
				rows[i].Buchholz += theirs
			}
		}
	}
	slices.SortStableFunc(rows, ahead)
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && ahead(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func ahead(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Buchholz, a.Buchholz), cmp.Compare(b.Berger, a.Berger), cmp.Compare(b.Wins, a.Wins))
}

// meet counts a round's games for the player whose score stands at an index of the first game's result.
func (row *Row) meet(round, opponent, index int, games []Game) {
	m := &row.Rounds[round]
	m.Opponent, m.First = opponent, index == 0
	for leg, g := range games {
		points := g.Result().Points()[index^leg]
		if row.score(round, points); points == Win {
			row.Wins++
		}
		m.Open = m.Open || g.Result() == ""
	}
}

func (row *Row) score(round int, points Points) {
	row.Rounds[round].Points += points
	row.Points += points
}
