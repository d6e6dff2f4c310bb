package site

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/match"
	"checkers/internal/natsstore"
	"checkers/internal/online"
	"checkers/internal/playout"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
	"checkers/internal/tournament"
	"checkers/web/app"
	"checkers/web/app/apptest"
)

// soundMessages returns the site, and for each type of request a message that it
// answers. The messages share their fields, so a new type may need one added here.
func soundMessages(t testing.TB) (*app.App, map[string][]byte) {
	games := online.New(natsstore.New(natsstore.Config{DataDir: t.TempDir()}), online.Config{CreatesPerHour: -1})
	t.Cleanup(games.Close)
	const host, guest = "the-secret-of-the-hosts-seat", "the-secret-of-the-guests-seat"
	joined, err := games.Create(t.Context(), host, online.Invitation{Side: online.Light}, "")
	if err == nil {
		joined, err = games.Join(t.Context(), joined.ID, guest, "")
	}
	puzzles, noPuzzles := puzzle.Embedded()
	club, noClub := games.CreateTournament(t.Context(), host, tournament.Terms{Name: "Club", System: tournament.Swiss}, "")
	if err := errors.Join(err, noPuzzles, noClub); err != nil {
		t.Fatal(err)
	}
	moves := []string{"11-15", "22-18", "15x22", "25x18"}
	shared := map[string]any{
		"seed": 3, "v": app.Version, "n": 1, "lane": app.LanePlay,
		"game": match.Record{ID: "g", Rev: 5, FEN: "B:W21-32:B1-12", Moves: moves, Vs: "medium", Side: "dark", Seed: 7},
		"fen":  "B:W21-32:B1-12", "moves": moves, "ply": 0, "move": "11-15", "bottom": "light", "side": "light", "dark": "<b>Ann</b>",
		"id": joined.ID, "secret": guest, "version": joined.Version,
	}
	own := map[string]map[string]any{
		"play":        {"action": "undo", "steps": 1},
		"lesson":      {"lesson": "step", "moves": []string{}},
		"puzzle":      {"puzzle": puzzles.Puzzles[0].ID(), "turn": 0, "move": "", "hint": 1},
		"review-look": {"branch": []string{"9-14"}, "open": true},
		"review-try":  {"move": "9-14", "better": "11-15"},
		"review-tell": {"facts": json.RawMessage(`{"v":1,"chances":[50,50,50,50,50],"progress":100,"moments":[2],"marks":[{"ply":2,"grade":"slip",` +
			`"why":{"deed":{"kind":"takes","turns":1,"took":{"men":1},"piece":{"square":18}},"after":-1,"line":["22-18","15x22"]},"better":{"line":["23-19"]}}]}`)},
		"online-create":     {"side": "dark"},
		"playout":           {"aim": "draw", "moves": []string{}},
		"playout-deal":      {"material": "one-one", "aim": "win"},
		"set-check":         {"line": moves, "result": "draw"},
		"set-read":          {"code": playout.Set{Puzzles: []playout.Puzzle{{Start: rules.Start(), Aim: playout.Draw}}}.Code()},
		"set-write":         {"puzzles": []map[string]any{{"fen": "B:W21-32:B1-12", "aim": "draw", "line": moves}}},
		"explain":           {"from": "1", "to": "5"},
		"online-send":       {"action": "move"},
		"online-follow":     {"seats": []map[string]string{{"id": joined.ID, "secret": guest}}},
		"online-qr":         {"link": "http://example.org/g/" + joined.ID},
		"online-say":        {"remark": "thanks"},
		"tournament-create": {"key": host, "name": "Club", "system": "swiss"},
		"tournament-send":   {"id": club.ID, "key": host, "step": "join", "name": "Ann", "player": 1, "round": 1, "board": 1, "leg": 1},
		"tournament-watch":  {"id": club.ID, "key": host, "view": "/boards"},
		"tournament-follow": {"entries": []map[string]string{{"id": club.ID, "secret": guest}}},
	}
	tables := endgame.LazyFrom(func() (*endgame.Tables, error) { return endgame.Build(context.Background(), 2) })
	site := New(1, master.NewPool(1, tables), games)
	messages := map[string][]byte{}
	for _, name := range append(slices.Collect(maps.Keys(site.Requests)), "ping", "stop") {
		fields := maps.Clone(shared)
		maps.Copy(fields, own[name])
		fields["type"] = name
		if messages[name], err = json.Marshal(fields); err != nil {
			t.Fatal(err)
		}
	}
	return site, messages
}

func TestFuzzSeedsReachEveryTypeOfRequest(t *testing.T) {
	s, messages := soundMessages(t)
	for name, message := range messages {
		if replies := apptest.Send(t.Context(), s, message, 1); (len(replies) == 0) != (name == "stop") || len(replies) > 0 && replies[0].Error != nil {
			t.Errorf("%s got %+v; give it a sound message in soundMessages", name, replies)
		}
	}
}

// Whatever a page sends, it gets replies or a refusal in words: never a panic or an internal error.
func FuzzSocketMessage(f *testing.F) {
	s, messages := soundMessages(f)
	for _, name := range slices.Sorted(maps.Keys(messages)) {
		f.Add(messages[name])
		f.Add([]byte(`{"v":1,"type":"` + name + `"}`))
		for _, fen := range []string{"W:W:B1", "B:W:B", "B:W5:B", "W:WK32:BK1", "W:W29:B22,25"} {
			f.Add([]byte(`{"v":1,"type":"` + name + `","fen":"` + fen + `","game":{"vs":"hard","side":"dark","fen":"` + fen + `"}}`))
		}
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond) // ends searches and watches
		defer cancel()
		for _, reply := range apptest.Send(ctx, s, message, 4) {
			if refusal := reply.Error; refusal != nil && (refusal.Code == app.Internal || refusal.Error() == "" || strings.Contains(refusal.Error(), "%!") && !bytes.Contains(message, []byte("%"))) {
				t.Errorf("%s got %v", message, refusal)
			}
		}
	})
}
