package playout

import (
	"cmp"
	"encoding/json"
	"image"
	"image/draw"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/playout"
	"checkers/internal/puzzle"
	"checkers/web/app"
	"checkers/web/app/apptest"

	qr "github.com/piglig/go-qr"
)

type fields = map[string]any

// asker returns a function that sends a request, and reads the last reply's state into one of its arguments.
func asker(t *testing.T) func(kind string, request fields, state any) apptest.Reply {
	s := section{master.NewPool(1, endgame.NewLazy(t.Context(), endgame.DefaultDir(), endgame.MaxPieces)), 20_000}.build()
	return func(kind string, request fields, state any) apptest.Reply {
		t.Helper()
		request = maps.Clone(request)
		request["type"] = kind
		replies := apptest.Ask(t.Context(), s, request)
		last := replies[len(replies)-1]
		if state != nil {
			if err := json.Unmarshal(last.State, state); err != nil {
				t.Fatalf("%v got %v, %v", request, last.Error, err)
			}
		}
		return last
	}
}

func TestEachMoveGetsAVerdictInWords(t *testing.T) {
	ask := asker(t)
	for _, c := range []struct {
		fen, aim, moves string
		hint            int
		want            string
		back            int
	}{
		{"B:WK29:BK10", "win", "", 0, "Dark to move and win\nAny move that keeps the win is right.", 0},
		{"B:WK29:BK10", "win", "", 1, "Look at the piece on 10.", 0},
		{"B:WK29:BK10", "win", "10-14", 0, "That keeps the win\nLight moves 29 to 25.", 0},
		{"B:W31:B10", "win", "10-15 31-27 15-18", 0, "With best play it is now a draw.", 2},
		{"B:WK30:BK18", "win", "18-22 30-26 22x31", 0, "Solved!\nYou have won the game.", 0},
		{"B:WK14:BK6", "win", "", 0, "Dark to move and draw", 0},
		{"B:WK14:BK6", "draw", "6-1", 0, "Moves still to hold: nine.", 0},
		{"B:WK14:BK6", "draw", "6-9", 0, "With best play, the game is now lost.", 0},
		{"", "draw", "11-15", 0, "Master finds no fault", 0},
	} {
		var state playState
		got := ask("playout", fields{"fen": cmp.Or(c.fen, "B:W21-32:B1-12"), "aim": c.aim, "moves": strings.Fields(c.moves), "hint": c.hint}, &state).Status()
		if !strings.Contains(got, c.want) || state.Back != c.back {
			t.Errorf("%+v got %q, %+v", c, got, state)
		}
	}
}

func TestFiftyPuzzlesGoByOneCodeThatScansAndOpens(t *testing.T) {
	const origin, scale, margin = "https://checkers.example.org", 4, 4
	all, err := puzzle.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	set := setView{Title: "Year 5 <Tuesday>"}
	for _, p := range all.Puzzles[len(all.Puzzles)-playout.MaxPuzzles:] {
		set.Puzzles = append(set.Puzzles, viewOf(playout.Puzzle{Start: p.Position(), Aim: playout.Win, Line: p.Whole(), Given: true}))
	}
	ask := asker(t)
	var written writeState
	ask("set-write", fields{"title": set.Title, "puzzles": set.Puzzles, "origin": origin}, &written)
	t.Logf("the link has %d characters, and its code %d modules a side", len(written.Link), written.QR.Size)

	side := (written.QR.Size + 2*margin) * scale
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	for _, module := range regexp.MustCompile(`M(\d+) (\d+)`).FindAllStringSubmatch(written.QR.Path, -1) {
		x, _ := strconv.Atoi(module[1])
		y, _ := strconv.Atoi(module[2])
		draw.Draw(picture, image.Rect(0, 0, scale, scale).Add(image.Pt(x+margin, y+margin).Mul(scale)), image.Black, image.Point{}, draw.Src)
	}
	scanned, err := qr.Decode(picture)
	code, ours := strings.CutPrefix(scanned, origin+pupilPath+"#")
	if err != nil || !ours {
		t.Fatalf("the code says %q, %v", scanned, err)
	}
	var opened setView
	if ask("set-read", fields{"code": code}, &opened); !reflect.DeepEqual(opened, set) {
		t.Errorf("it opens as %+v", opened)
	}
	var state playState
	if ask("playout", fields{"code": code, "index": 49, "moves": set.Puzzles[49].Line}, &state); state.Verdict != playout.Found {
		t.Errorf("the last puzzle's solution got %+v", state)
	}
}

func TestBadRequestsAreRefusedInWords(t *testing.T) {
	ask, sound := asker(t), puzzleView{FEN: "B:WK14:BK6", Aim: playout.Draw}
	var written writeState
	ask("set-write", fields{"puzzles": []puzzleView{sound}}, &written)
	_, code, _ := strings.Cut(written.Link, "#")
	for _, c := range []struct {
		kind    string
		request fields
		want    string
	}{
		{"playout", fields{"fen": "B:W14:B14", "aim": "win"}, "used twice"},
		{"playout", fields{"fen": sound.FEN, "aim": "lose"}, "nothing to win"},
		{"playout", fields{"code": code, "index": 1}, "no such puzzle"},
		{"playout", fields{"code": code, "moves": []string{"6-15"}}, "cannot be played"},
		{"playout-deal", fields{"material": "three-two", "aim": "draw"}, "has no"},
		{"set-read", fields{"code": code[:len(code)-2]}, "cut short"},
		{"set-read", fields{"code": "2.abc"}, "newer release"},
		{"set-check", fields{"fen": "W:W29:B22,25"}, "nothing to win"},
		{"set-check", fields{"result": "1-0"}, "result"},
		{"set-write", fields{"puzzles": slices.Repeat([]puzzleView{sound}, playout.MaxPuzzles+1)}, "1 to 50"},
		{"set-write", fields{"puzzles": []puzzleView{{FEN: sound.FEN, Aim: playout.Win, Line: []string{"1-5"}}}}, "legal"},
	} {
		if got := ask(c.kind, c.request, nil).Error; got == nil || got.Code == app.Internal || !strings.Contains(got.Error(), c.want) {
			t.Errorf("%s %.80v got %v, want %q", c.kind, c.request, got, c.want)
		}
	}
}
