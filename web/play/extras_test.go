package play

import (
	"encoding/json"
	"strings"
	"testing"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/web/app"
	"checkers/web/app/apptest"

	"golang.org/x/time/rate"
)

func TestEveryBallotCanBeDrawnAndIsNamed(t *testing.T) {
	drawn := map[string]bool{}
	for seed := range 156 {
		var state ballotState
		reply := apptest.Ask(t.Context(), New(nil, true), map[string]any{"type": "ballot", "seed": seed})[0]
		if err := json.Unmarshal(reply.State, &state); err != nil {
			t.Fatal(err)
		}
		moves := strings.Join(state.Moves, " ")
		if name := state.Name; !strings.Contains(name, moves) || strings.HasSuffix(name, " .") {
			t.Errorf("%s is named %q", moves, name)
		}
		drawn[moves] = true
	}
	if len(drawn) != 156 {
		t.Errorf("drew %d openings", len(drawn))
	}
}

func TestDrawnOpeningCannotBeTakenBack(t *testing.T) {
	record := recordOf("friend", "dark", "", "11-15 23-19 8-11 22-17")
	record.Given = 3
	replies, refusal := askToPlay(t, record, map[string]any{"action": "undo", "steps": 9})
	if refusal != nil || len(replies[0].Game.Moves) != 3 || !strings.Contains(replies[0].Table.Moves.Title, "ballot 11-15 23-19 8-11") {
		t.Errorf("got %+v, %v", replies, refusal)
	}
}

func TestNamesStayTextAndAreBounded(t *testing.T) {
	record := recordOf("friend", "dark", "", "")
	record.Names = []string{"<b>100%s", ""}
	if replies, refusal := askToPlay(t, record, nil); refusal != nil || replies[0].Table.Dark.Name != "<b>100%s" {
		t.Errorf("got %+v, %v", replies, refusal)
	}
	record.Names[1] = strings.Repeat("é", 25)
	if _, refusal := askToPlay(t, record, nil); refusal == nil || refusal.Code != app.BadRecord {
		t.Errorf("a long name got %v", refusal)
	}
}

func TestHandicapTakesMenFromOneSideAndKeepsItsBackRow(t *testing.T) {
	for _, side := range rules.Sides {
		for men := 1; men <= game.MaxHandicap; men++ {
			p := game.Handicap(rules.English, side, men)
			if p.Pieces(side).Count() != 12-men || p.Pieces(side.Other()).Count() != 12 || side.Other().CrownRow()&^p.Pieces(side) != 0 {
				t.Errorf("%v less %d is %v", side, men, p)
			}
		}
	}
}

func TestAccuracyIsLeftOutWhenManyGamesEnd(t *testing.T) {
	s, replies := section{accuracies: rate.NewLimiter(0, 0)}, 0
	request := accuracyRequest{recordOf("easy", "dark", "", "11-15 23-19 8-11 22-17 9-13 17-14")}
	err := s.accuracy(t.Context(), app.Caller{Send: func(reply app.Reply) error {
		if replies++; reply.State != nil {
			t.Errorf("got %+v", reply)
		}
		return nil
	}}, request)
	if err != nil || replies != 1 {
		t.Errorf("got %d replies and %v", replies, err)
	}
}
