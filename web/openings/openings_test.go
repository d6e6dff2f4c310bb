package openings

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"checkers/web/app"
	"checkers/web/app/apptest"
)

func ask(t *testing.T, side, moves string) (state drillState, reply apptest.Reply) {
	t.Helper()
	reply = apptest.Ask(t.Context(), New(), map[string]any{"type": "drill", "side": side, "moves": strings.Fields(moves)})[0]
	if reply.Error == nil && json.Unmarshal(reply.State, &state) != nil {
		t.Fatalf("the state is %s", reply.State)
	}
	return state, reply
}

func TestADrillGivesTheBookAndTakesOnlyThePlayersMoves(t *testing.T) {
	state, reply := ask(t, "light", "11-15")
	if state.Legal != 7 || len(state.Book) != 7 || state.Book[0].Verdict != "best" || len(reply.Table.Board.Paths) != 7 {
		t.Errorf("got %+v", state)
	}
	if _, reply = ask(t, "dark", "11-15"); len(reply.Table.Board.Paths) != 0 {
		t.Error("Dark may move for Light")
	}
	for _, bad := range [][2]string{{"red", "11-15"}, {"dark", "11-19"}} {
		if _, reply := ask(t, bad[0], bad[1]); reply.Error == nil {
			t.Errorf("%v was taken", bad)
		}
	}
}

func TestALosingMoveComesWithItsPunishment(t *testing.T) {
	if state, _ := ask(t, "light", "11-15 23-18 8-11 21-17"); !slices.Equal(state.Punishment, []string{"9-14", "18x9", "5x14x21"}) {
		t.Errorf("got %+v", state)
	}
}

func TestAnOpeningsPageSaysWhatItIs(t *testing.T) {
	site := app.New(1, New())
	for address, wanted := range map[string][]string{
		"/openings":                  {"The 156 ballots", "Laird and Lady", "/openings/9-13_21-17_5-9", "estimates"},
		"/openings/11-15_23-18_8-11": {"Cross", "Play this ballot", "Trap for ", "estimates"},
		"/openings/11-19":            {"no such page"},
	} {
		var page strings.Builder
		if err := site.Fetch(t.Context(), address, nil, &page); err != nil {
			t.Fatal(err)
		}
		for _, text := range wanted {
			if !strings.Contains(page.String(), text) {
				t.Errorf("%s lacks %q", address, text)
			}
		}
	}
}
