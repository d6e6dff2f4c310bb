package tournament

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"checkers/internal/game"
	"checkers/internal/match"
	"checkers/internal/online"
	"checkers/internal/pdn"
	"checkers/internal/rules"
	"checkers/internal/tournament"
	"checkers/web/app"
)

// formulaStart matches where a spreadsheet would begin a formula in a name. Some split a line at each semicolon.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// asText puts the apostrophe that marks text before anything that could be taken for a formula.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }

// downloadCSV writes the standings and the cross-table. Like PDN's tags, its headings are English in every language.
func (s section) downloadCSV(ctx context.Context, visit app.Visit) ([]byte, error) {
	t, err := s.store.Tournament(ctx, visit.ID)
	if err != nil {
		return nil, refusal(err)
	}
	head := []string{"No.", "Rank", "Name", "Points", "Buchholz", "Sonneborn-Berger", "Wins"}
	for round := range t.Rounds {
		for _, column := range []string{"opponent", "side", "points"} {
			head = append(head, fmt.Sprint("Round ", round+1, " ", column))
		}
	}
	lines, rows := [][]string{head}, t.Standings()
	places := placesOf(rows)
	for i, row := range rows {
		var buchholz string
		if t.System == tournament.Swiss {
			buchholz = row.Buchholz.Decimal()
		}
		line := []string{strconv.Itoa(i + 1), strconv.Itoa(row.Rank), asText(row.Name), row.Points.Decimal(), buchholz, row.Berger.Decimal(), strconv.Itoa(row.Wins)}
		for _, m := range row.Rounds {
			line = append(line, cellsOf(t.Variant(), m, places[m.Opponent])...)
		}
		lines = append(lines, line)
	}
	file := bytes.NewBufferString("\ufeff") // Without this mark, Excel garbles accents.
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	err = writer.WriteAll(lines)
	return file.Bytes(), err
}

func cellsOf(v *rules.Variant, m tournament.Meeting, opponent int) []string {
	side, points := v.First, m.Points.Decimal()
	if !m.First {
		side = side.Other()
	}
	if m.Open {
		points = ""
	}
	switch {
	case m.Idle:
		return []string{"bye", "", points}
	case m.Opponent == 0:
		return []string{"", "", ""}
	}
	return []string{strconv.Itoa(opponent), side.Word(), points}
}

// downloadPDN writes every game with the result that counts, and with its moves if it was played here.
func (s section) downloadPDN(ctx context.Context, visit app.Visit) (file []byte, err error) {
	t, err := s.store.Tournament(ctx, visit.ID)
	if err != nil {
		return nil, refusal(err)
	}
	if len(t.Rounds) == 0 {
		return nil, app.Refuse(app.NotNow, "tournament.no-games")
	}
	for at, known := range t.Games(1) {
		round, players := t.Rounds[at.Round-1], t.Sides(at)
		record := match.Record{Rules: t.Rules, Moves: round.Opening, Names: []string{players[0].Name, players[1].Name}}
		if known.Online != "" {
			g, err := s.store.Get(ctx, t.GameID(at))
			if errors.Is(err, online.ErrUnavailable) {
				return nil, refusal(err)
			}
			// A game that is lost or damaged still has its result.
			if err == nil {
				record.Moves, record.Given, record.Clock, record.Times = g.Moves, g.Given, g.Clock, g.Times
			}
			if known.Result() == known.Played {
				record.End = &g.Outcome
			}
		}
		tree := record.Tree(round.Started.Format("2006.01.02"), "")
		for i, tag := range tree.Tags {
			if tag.Name == "Event" {
				tree.Tags[i].Value = t.Name
			} else if tag.Name == "Result" && known.Result() != "" {
				tree.Tags[i].Value = string(known.Result())
			}
		}
		tree.Tags = append(tree.Tags, game.Tag{Name: "Round", Value: fmt.Sprint(at.Round, ".", at.Board)})
		text, err := pdn.Marshal(tree)
		if err != nil {
			return nil, err
		}
		file = append(file, text...)
	}
	return file, nil
}
