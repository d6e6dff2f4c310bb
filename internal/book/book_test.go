package book

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"checkers/internal/game"
	"checkers/internal/rules"
)

func after(t *testing.T, moves string) *game.Game {
	t.Helper()
	g, err := game.Replay("", strings.Fields(moves))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// add gives every move of a position one score.
func add(t *testing.T, b *Book, moves string, score int) {
	t.Helper()
	p := after(t, moves).Position()
	b.Add(p, slices.Repeat([]int{score}, p.MoveCount()))
}

func TestValuesAreBackedUpThroughEveryOrderOfMoves(t *testing.T) {
	b := New(1)
	for _, line := range []string{"", "9-13", "9-13 24-20", "11-15", "11-15 24-20"} {
		add(t, b, line, -100)
	}
	add(t, b, "9-13 24-20 11-15", -25)
	b.BackUp()
	for _, line := range []string{"9-13 24-20 11-15", "11-15 24-20 9-13"} {
		if e, _ := b.Last(after(t, line)); e.Score != 25 || e.Verdict != Best || !e.Stays {
			t.Errorf("%s: %+v", line, e)
		}
	}
	if first := b.At(after(t, ""))[0]; first.Score != 25 || b.Len() != 6 {
		t.Errorf("the best first move is %+v, of %d positions", first, b.Len())
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		score, best int
		want        string
	}{{10, 10, "best"}, {-40, 10, "sound"}, {-41, 10, "weak"}, {-165, 10, "losing"}, {-170, -160, "losing"}, {-300, -300, "best"}} {
		if got := Judge(c.score, c.best).String(); got != c.want {
			t.Errorf("%d beside %d is %s, not %s", c.score, c.best, got, c.want)
		}
	}
}

func TestAScoreIsRoundedOnlyOnce(t *testing.T) {
	for score := -31000; score <= 31000; score++ {
		if kept := expand(compress(score)); expand(compress(int(kept))) != kept || max(score, -score) < 50 && max(int(kept)-score, score-int(kept)) > 2 {
			t.Fatalf("%d is kept as %d", score, kept)
		}
	}
}

func TestOurBookIsLargeSmallAndWhole(t *testing.T) {
	var file bytes.Buffer
	if err := Ours().Write(&file); err != nil {
		t.Fatal(err)
	}
	again, err := Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range again.BackUp() {
		if !slices.Equal(again.Scores(p), Ours().Scores(p)) {
			t.Fatalf("%s has %v, and had %v", p.FEN(), again.Scores(p), Ours().Scores(p))
		}
	}
	if Ours().Len() < 50_000 || len(embedded) > 1_000_000 {
		t.Errorf("%d positions take %d bytes", Ours().Len(), len(embedded))
	}
	for _, ballot := range game.Ballots() {
		if g := after(t, strings.Join(ballot, " ")); Ours().Departure(g) != nil || len(Ours().MainLine(g.Position(), 4)) < 4 {
			t.Errorf("the book has too little of %v", ballot)
		}
	}
}

func TestADamagedBookIsRefused(t *testing.T) {
	flipped := slices.Clone(embedded)
	flipped[len(flipped)/2] ^= 1
	for name, file := range map[string][]byte{"empty": nil, "text": []byte("11-15 23-19"), "cut": embedded[:len(embedded)/2], "flipped": flipped} {
		if _, err := Read(bytes.NewReader(file)); err == nil {
			t.Errorf("the %s file was read", name)
		}
	}
}

func TestOnlyAnEnglishGameThatBeganInTheBookLeavesIt(t *testing.T) {
	if left := Ours().Departure(after(t, "11-15 23-19 15-18 22x15 9-13")); left == nil || left.Plies() != 3 {
		t.Errorf("giving a man away left the book at %v", left)
	}
	house, _ := rules.ParseVariant("house-optional")
	ending, _ := game.Replay("B:WK30:BK1", []string{"1-5"})
	if Ours().At(game.NewUnder(house, rules.Start())) != nil || Ours().Departure(ending) != nil {
		t.Error("the book speaks of a game that it knows nothing of")
	}
}
