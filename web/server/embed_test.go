package server

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"checkers/internal/puzzle"
	"checkers/static"
)

func TestOnlyTheViewerMayBeFramedAndItReadsNoCookie(t *testing.T) {
	s := start(t)
	got := fetchURL(t, s.url+"/embed", "Cookie", "lang=de; set=boxed", "Accept-Language", "fr")
	if policy := got.header.Get("Content-Security-Policy"); got.header.Get("X-Frame-Options") != "" || strings.Contains(policy, "frame-ancestors") ||
		!strings.HasPrefix(policy, "default-src 'none'") || !strings.Contains(got.body, `<html lang="fr" data-set="">`) {
		t.Errorf("got %v %.200s", got.header, got.body)
	}
	id := strings.Repeat("a", 24)
	for path := range s.app.Pages {
		if got := fetchURL(t, s.url+strings.Replace(path, "{id}", id, 1)); got.header.Get("X-Frame-Options") != "DENY" {
			t.Errorf("%s may be framed", path)
		}
	}
	code := fetchURL(t, s.url+static.URL("js/embed.js"))
	for _, word := range []string{"Storage", "indexedDB", "cookie", "caches", "serviceWorker", "import"} {
		if code.status != http.StatusOK || strings.Contains(code.body, word) {
			t.Errorf("the viewer's code has %q, or is missing", word)
		}
	}
}

func TestTheViewerReadsGamesAndPuzzlesOrSaysWhyNot(t *testing.T) {
	s := start(t)
	puzzles, err := puzzle.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ as, body, want string }{
		{"pdn", `[Black "Ann"] 1. 11-15! {<b>[%clk 0:01:00]} 22-18 (23-19 8-11) 15x22 *`, `Ann v Light: 0 1 2 1.0.1 1.0.2 3`},
		{"pdn", `1. 11-15! {<b>[%clk 0:01:00]} 22-18 *`, `1. 11-15!</button> <p data-after="1">&lt;b&gt;</p>`},
		{"fields", "rules=russian&moves=c3-d4,f6-e5", "1. c3-d4"},
		{"fields", "puzzle=" + puzzles.Puzzles[0].ID(), "to play and win: 0 1"},
		{"fields", "puzzle=!", "no such puzzle"},
		{"fields", "moves=11-19", "cannot be shown"},
		{"pdn", "", "cannot be shown"},
		{"pdn", "1. 11-15 " + strings.Repeat("(9-13 22-18) ", 2600) + "*", "at most 5000 moves"},
	} {
		response, err := http.Post(s.url+"/embed/read?as="+c.as, "text/plain", strings.NewReader(c.body))
		if err != nil {
			t.Fatal(err)
		}
		var shown struct {
			Title, HTML string
			Steps       []struct{ At string }
			Error       struct{ Message string }
		}
		err = json.NewDecoder(response.Body).Decode(&shown)
		_ = response.Body.Close() // It has been read.
		got := shown.Title + ":"
		for _, step := range shown.Steps {
			got += " " + step.At
		}
		if got += shown.HTML + shown.Error.Message; err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%.40s: got %.400s, %v; want %s", c.body, got, err, c.want)
		}
	}
}
