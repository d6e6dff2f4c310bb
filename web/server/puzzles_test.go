package server

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"checkers/internal/puzzle"
	"checkers/internal/rules"
	"checkers/web/app"
)

// twoMovePuzzle returns an embedded puzzle that ends with the solver's second move.
func twoMovePuzzle(t *testing.T) *puzzle.Puzzle {
	t.Helper()
	set, err := puzzle.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range set.Puzzles {
		if len(p.Whole()) == 3 && p.Moves() == 2 {
			return p
		}
	}
	t.Fatal("the set has no puzzle of two moves")
	return nil
}

func TestPuzzleAddresses(t *testing.T) {
	s, p := start(t), twoMovePuzzle(t)
	for _, c := range []struct {
		path   string
		status int
		has    string
	}{
		{"/puzzles", http.StatusOK, "Puzzle of the day"},
		{"/puzzles/" + p.ID(), http.StatusOK, `data-fen="` + p.Position().FEN()},
		{"/puzzles/" + puzzle.IDOf(rules.Start()), http.StatusOK, "Play it against Master"},
		{"/puzzles?theme=ending", http.StatusOK, `value="ending" selected`},
		{"/puzzles?theme=skewer", http.StatusOK, "There is no puzzle theme"},
		{"/puzzles/your-mistakes", http.StatusOK, "puzzles/mistakes-screen.js"},
		{"/puzzles/no-such", http.StatusNotFound, "There is no such page"},
	} {
		response, err := http.Get(s.url + c.path)
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if err != nil || response.StatusCode != c.status || !strings.Contains(string(body), c.has) {
			t.Errorf("%s: got %d, %v; want %d with %q", c.path, response.StatusCode, err, c.status, c.has)
		}
	}
	http.DefaultClient.CloseIdleConnections()
}

func TestPuzzleIsSolvedOverTheSocketWithNoStateOnTheServer(t *testing.T) {
	p := twoMovePuzzle(t)
	for turn, want := range []string{"right solving", "finished"} {
		var phases []string
		for _, reply := range start(t).visit(t).ask(fields{"type": "puzzle", "puzzle": p.ID(), "turn": turn, "move": p.Answer(turn).String()}) {
			var state struct{ Phase string }
			if err := json.Unmarshal(reply.State, &state); err != nil {
				t.Fatalf("%v in %+v", err, reply)
			}
			phases = append(phases, state.Phase)
		}
		if got := strings.Join(phases, " "); got != want {
			t.Errorf("turn %d went %q, want %q", turn, got, want)
		}
	}
}

func TestNextPuzzleIsTheOneThatAPlayerHasNotSeenOfAllTheSet(t *testing.T) {
	set, err := puzzle.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	var seen []string
	for _, p := range set.Puzzles[1:] {
		seen = append(seen, p.ID())
	}
	v := start(t).visit(t)
	if reply := v.ask(fields{"type": "puzzle-next", "rating": 1 << 62, "seen": seen})[0]; !strings.Contains(string(reply.State), set.Puzzles[0].ID()) {
		t.Errorf("got %s, %v", reply.State, reply.Error)
	}
	if got := v.ask(fields{"type": "puzzle-next", "theme": "skewer"})[0].Error; got == nil || got.Code != app.BadRequest {
		t.Errorf("an unknown theme got %v", got)
	}
}

func TestBadPuzzleRequestsAreRefusedWithTheirCause(t *testing.T) {
	v, id := start(t).visit(t), twoMovePuzzle(t).ID()
	for cause, request := range map[string]fields{
		`no puzzle "x"`:        {"puzzle": "x"},
		"no turn -1":           {"puzzle": id, "turn": -1},
		"no turn 2":            {"puzzle": id, "turn": 2},
		"hint is 1 or 2":       {"puzzle": id, "hint": 3},
		"without a move":       {"puzzle": id, "hint": 1, "move": "11-15"},
		`"1-32" cannot be`:     {"puzzle": id, "move": "1-32"},
		`"<b>" cannot be`:      {"puzzle": id, "move": "<b>"},
		`field "turn" cannot `: {"puzzle": id, "turn": "one"},
	} {
		request["type"] = "puzzle"
		if got := v.ask(request)[0].Error; got == nil || got.Code == app.Internal || !strings.Contains(got.Error(), cause) {
			t.Errorf("got %+v, want a refusal with %s", got, cause)
		}
	}
}
