package server

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"checkers/internal/pdn"
	section "checkers/web/tournament"
)

const organiserKey = "organiser-key-0123456789abcdef"

func tournamentStateOf(t *testing.T, reply received) (state section.State) {
	t.Helper()
	if reply.Error != nil {
		t.Fatalf("refused: %+v", reply.Error)
	}
	if err := json.Unmarshal(reply.State, &state); err != nil {
		t.Fatal(err)
	}
	return state
}

func (v *visitor) organise(t *testing.T, terms fields) (id string, order func(fields) section.State) {
	terms["type"], terms["key"] = "tournament-create", organiserKey
	id = tournamentStateOf(t, v.ask(terms)[0]).ID
	return id, func(step fields) section.State {
		t.Helper()
		step["type"], step["id"], step["key"] = "tournament-send", id, organiserKey
		return tournamentStateOf(t, v.ask(step)[0])
	}
}

// awaitTournament reads until a request's state is wanted. No reply on the way may be a refusal.
func (v *visitor) awaitTournament(t *testing.T, n int, wanted func(section.State, string) bool) section.State {
	t.Helper()
	for {
		if reply := v.read(); reply.Error != nil || reply.N == n && len(reply.State) > 0 {
			if state := tournamentStateOf(t, reply); wanted(state, reply.HTML) {
				return state
			}
		}
	}
}

func TestAClassOfFortyOnOneAddressMeetsNoLimit(t *testing.T) {
	t.Parallel()
	const pupils, rounds = 40, 4
	s := start(t)
	teacher, projector := s.visit(t), s.visit(t)
	id, order := teacher.organise(t, fields{"name": "Class 4b", "system": "swiss", "ballot": true, "clock": fields{"seconds": 300}})
	shown := projector.send(fields{"type": "tournament-watch", "id": id, "view": "/boards"})
	secret := func(pupil int) string { return fmt.Sprint("the-seat-of-the-pupil-numbered-", pupil) }
	var pages []*visitor
	for pupil := range pupils {
		pages = append(pages, s.visit(t))
		tournamentStateOf(t, pages[pupil].ask(fields{"type": "tournament-send", "id": id, "step": "join", "name": fmt.Sprint(pupil), "secret": secret(pupil)})[0])
	}
	for round := 1; round <= rounds; round++ {
		order(fields{"step": "start", "round": round})
		for _, second := range []bool{false, true} {
			var states []section.State
			for pupil, page := range pages {
				n := page.send(fields{"type": "tournament-follow", "entries": []fields{{"id": id, "secret": secret(pupil)}}})
				states = append(states, page.awaitTournament(t, n, func(state section.State, _ string) bool {
					return state.Game != "" && state.Round == round && state.Second == second
				}))
			}
			for pupil, state := range states {
				if state.Side == "dark" {
					onlineStateOf(t, pages[pupil].ask(fields{"type": "online-send", "id": state.Game, "secret": secret(pupil), "action": "resign"})[0])
				}
			}
		}
		projector.awaitTournament(t, shown, func(_ section.State, html string) bool {
			return strings.Contains(html, fmt.Sprint("Round ", round, " is over.")) && strings.Count(html, "<figure") == pupils/2
		})
	}
}

func TestNamesStayTextOnPagesAndInFiles(t *testing.T) {
	t.Parallel()
	s := start(t)
	page := s.visit(t)
	id, order := page.organise(t, fields{"name": `<i>"Cup"</i>`, "system": "round-robin", "rules": "russian", "realBoards": true})
	if got := fetchURL(t, s.url+"/t/"+id+"/pdn"); got.status != http.StatusConflict {
		t.Errorf("with no round, got %d %q", got.status, got.body)
	}
	names := []string{`=1+1`, `<b>"Zoë"] {\`, `a;@b, -c`}
	for i, name := range names {
		order(fields{"step": "add", "name": name, "secret": fmt.Sprint("the-seat-of-the-player-numbered-", i)})
	}
	for round, result := range []string{"1-0", "0-0", "1/2-1/2"} {
		order(fields{"step": "start", "round": round + 1})
		order(fields{"step": "result", "round": round + 1, "board": 1, "leg": 1, "result": result})
	}
	for _, view := range []string{"", "/table", "/boards"} {
		page.awaitTournament(t, page.send(fields{"type": "tournament-watch", "id": id, "key": organiserKey, "view": view}), func(_ section.State, html string) bool {
			if strings.Contains(html, `<b>"`) || strings.Contains(html, `<i>"`) || !strings.Contains(html, "&lt;b&gt;&#34;Zoë") {
				t.Errorf("%s: got %s", view, html)
			}
			return true
		})
	}

	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(fetchURL(t, s.url+"/t/"+id+"/csv").body, "\ufeff"))).ReadAll()
	want := `[[1 1 <b>"Zoë"] {\ 1  0.5 1 3 light 1 2 dark 0 bye  0] [2 2 '=1+1 0.5  0.25 0 bye  0 1 light 0 3 dark 0.5] [3 2 a;'@b, -c 0.5  0.25 0 1 dark 0 bye  0 2 light 0.5]]`
	if err != nil || fmt.Sprint(lines[1:]) != want {
		t.Errorf("got %v, %v; want %s", lines, err, want)
	}
	reader := pdn.NewReader(strings.NewReader(fetchURL(t, s.url+"/t/"+id+"/pdn").body), pdn.Options{})
	var games []string
	for g, err := reader.Next(); err == nil && g.Err == nil; g, err = reader.Next() {
		games = append(games, strings.Join([]string{g.Tags.Get("Event"), g.Rules.Name, g.Tags.Get("Round"), g.Tags.Get("White"), g.Tags.Get("Black"), g.Tags.Get("Result")}, " | "))
	}
	if len(games) != 3 || games[1] != `<i>"Cup"</i> | russian | 2.1 | =1+1 | <b>"Zoë"] {\ | 0-0` {
		t.Errorf("got %q", games)
	}
}
