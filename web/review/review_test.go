package review

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"checkers/internal/coach"
	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/web/app"
	"checkers/web/app/apptest"
	"checkers/web/tell"
)

func quick(tables *endgame.Lazy) app.Section {
	return section{master.NewPool(1, tables), coach.Effort{Shallow: 500, Deep: 5000}}.build()
}

// ask names a line in which Dark walks into a two-for-one, and Light misses it.
func ask(t *testing.T, kind string, facts []byte) apptest.Reply {
	replies := apptest.Ask(t.Context(), quick(nil), map[string]any{
		"type": kind, "fen": "B:WK4,24,25,26,30,32:B1,2,3,14,16,18", "moves": []string{"14-17", "24-19"}, "facts": json.RawMessage(facts),
	})
	return replies[len(replies)-1]
}

func storedFacts(t *testing.T) []byte {
	facts, err := os.ReadFile("testdata/facts-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return facts
}

func TestFactsAreToldAsTheReviewWas(t *testing.T) {
	last := ask(t, "review", nil)
	var state struct{ Facts json.RawMessage }
	if err := json.Unmarshal(last.State, &state); err != nil {
		t.Fatal(err)
	}
	if again := ask(t, "review-tell", state.Facts); again.More || !bytes.Equal(again.State, last.State) {
		t.Errorf("got %s, %v; want %s", again.State, again.Error, last.State)
	}
}

func TestStoredFactsAreTold(t *testing.T) {
	var told tell.ToldReview
	if reply := ask(t, "review-tell", storedFacts(t)); json.Unmarshal(reply.State, &told) != nil || len(told.Marks) != 2 {
		t.Fatalf("got %s, %v", reply.State, reply.Error)
	}
	for want, got := range map[string]string{
		"This walks into a two-for-one: Dark's men on 17 and 18 fall. The game was even; now Light is winning. In the game, Light missed it.": told.Marks[0].Why.Text,
		"This misses a two-for-one, in which Dark's men on 17 and 18 fall. Light was winning; now Dark is ahead.":                             told.Marks[1].Why.Text,
		"Better was 25 to 22. It sets up a two-for-one: Dark's men on 17 and 18 fall. Light would still be winning.":                          told.Marks[1].Better.Text,
		"At the start the game was even. From move 1 Light was winning. From move 1 Dark was ahead.":                                          told.Story,
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDamagedFactsAreRefused(t *testing.T) {
	facts := string(storedFacts(t))
	for _, damage := range [][2]string{
		{facts, `null`}, {facts, `"text"`}, {facts, `{"v":1}`}, {`"v":1`, `"v":2`}, {`"progress":100`, `"progress":5`},
		{`[50,`, `[`}, {`[50,`, `[101,`}, {`"moments":[1`, `"moments":[0`}, {`"ply":1`, `"ply":0`}, {`"ply":1`, `"ply":2`}, {`"ply":2`, `"ply":3`},
		{`"mistake"`, `"<b>"`}, {`"shot"`, `"%s"`}, {`"shot"`, `"saves"`}, {`"men":2`, `"men":-2`}, {`"men":1`, `"men":9`},
		{`"after":-2`, `"after":-3`}, {`"standing":2`, `"standing":9223372036854775807`}, {`"kind"`, `"piece":{"square":33},"kind"`},
		{`"marks"`, `"topic":"../x","marks"`}, {`"marks"`, `"turn":{"kind":"slid","ply":3,"loser":"dark"},"marks"`}, {`"marks"`, `"turn":{"kind":"x","loser":"dark"},"marks"`},
		{`"better":{`, `"better":{"sign":{"kind":"cramped"},`}, {`"why":{`, `"why":{"sign":{"kind":"cramped","now":-1},`}, {`"why":{`, `"why":{"sequel":{"kind":"gain","moves":9},`},
		{`["2-7"]`, `[]`}, {`["2-7"]`, `["2-9"]`}, {`["24-19"]`, `["24-20"]`},
	} {
		reply := ask(t, "review-tell", []byte(strings.Replace(facts, damage[0], damage[1], 1)))
		if reply.Error == nil || reply.Error.Code != app.BadRequest {
			t.Errorf("%.40s as %s: got %s, %v", damage[0], damage[1], reply.State, reply.Error)
		}
	}
}

func TestReviewWaitsForTheEndingTables(t *testing.T) {
	cold := quick(endgame.NewLazy(t.Context(), "", 3))
	request := map[string]any{"type": "review", "fen": "B:WK14:BK6", "moves": []string{"6-2"}}
	for _, when := range []string{"first", "again"} {
		replies := apptest.Ask(t.Context(), cold, request)
		if last := replies[len(replies)-1].State; !bytes.Contains(replies[0].State, []byte(`"chances":[50]`)) || !bytes.Contains(last, []byte("a drawn ending into a lost one")) {
			t.Errorf("%s: got %s and at last %s", when, replies[0].State, last)
		}
	}
}

func TestReviewsBytesGrowInProportionToTheGame(t *testing.T) {
	for _, plies := range []int{20, 200, 2000} {
		moves := slices.Repeat([]string{"1-5", "32-28", "5-1", "28-32"}, plies/4)
		replies := apptest.Ask(t.Context(), quick(nil), map[string]any{"type": "review", "fen": "B:WK32:BK1", "moves": moves})
		sent, last := 0, replies[len(replies)-1]
		for _, reply := range replies {
			var soFar tell.ToldReview
			if sent += len(reply.State); json.Unmarshal(reply.State, &soFar) != nil || len(soFar.Chances) == 0 || reply.More != (soFar.Progress < 100) {
				t.Fatalf("%d plies: got %s, %v", plies, reply.State, reply.Error)
			}
		}
		if len(replies) < 3 || len(replies) > 11 || sent > 11*len(last.State) {
			t.Errorf("%d plies: %d replies of %d bytes, for a review of %d", plies, len(replies), sent, len(last.State))
		}
	}
}
