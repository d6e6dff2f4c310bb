package playout

import (
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// randomSet has full boards, long answers and a title of the widest characters, so its code is about the longest.
func randomSet(random *rand.Rand, count int) Set {
	s := Set{Title: strings.Repeat("😀", MaxTitle)}
	for range count {
		p := Puzzle{Start: scatter(random, "??", "??"), Aim: []Aim{Win, Draw}[random.IntN(2)], Given: random.IntN(2) == 0}
		if random.IntN(4) > 0 || p.Start.MoveCount() == 0 {
			p.Start = rules.Start()
		}
		for g := game.New(p.Start); g.Plies() < MaxLine && len(g.Legal()) > 0; p.Line = g.Moves() {
			g.Play(g.Legal()[random.IntN(len(g.Legal()))])
		}
		s.Puzzles = append(s.Puzzles, p)
	}
	return s
}

func TestASetComesBackFromItsCode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, count := range []int{1, 2, 17, MaxPuzzles} {
		set := randomSet(random, count)
		if got, err := ReadSet(set.Code()); err != nil || !reflect.DeepEqual(got, set) {
			t.Errorf("%d puzzles came back as %+v, %v", count, got, err)
		}
	}
}

func TestVersionOneOpens(t *testing.T) {
	code, err := os.ReadFile("testdata/set-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := Set{"Mañana <b>", []Puzzle{
		{gameOf(t, shot, "").Position(), Win, gameOf(t, shot, "25-22 18x25 30x21x14").Moves(), true},
		{gameOf(t, "B:WK14:BK6", "").Position(), Draw, gameOf(t, "B:WK14:BK6", "6-1 14-10").Moves(), false},
	}}
	if got, err := ReadSet(strings.TrimSpace(string(code))); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want the set whose code is %s", got, err, want.Code())
	}
}

func TestACodeThatIsCutOrChangedIsRefused(t *testing.T) {
	code := randomSet(rand.New(rand.NewPCG(3, 4)), 2).Code()
	for i := range len(code) - 1 {
		for _, bad := range []string{code[:i], code[:i] + code[i+1:]} {
			if _, err := ReadSet(bad); !errors.Is(err, ErrDamaged) {
				t.Fatalf("%q got %v", bad, err)
			}
		}
	}
	if _, err := ReadSet("2" + code[1:]); !errors.Is(err, ErrNewer) {
		t.Errorf("a later version got %v", err)
	}
}
