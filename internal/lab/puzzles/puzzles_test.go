package puzzles

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
)

// sample builds a puzzle from a position and the moves from its setup on.
func sample(t *testing.T, before, moves string) *puzzle.Puzzle {
	t.Helper()
	g, err := game.Replay(before, strings.Fields(moves))
	if err != nil {
		t.Fatal(err)
	}
	return &puzzle.Puzzle{Before: g.At(0), Setup: g.Moves()[0], Line: g.Moves()[1:]}
}

func threeForOne(t *testing.T) *puzzle.Puzzle {
	return sample(t, "B:WK6,K9:B7,K23,K27", "27-24 6-10 7x14 9x18x27x20")
}

func smallMiner() Miner {
	quiet := func(string, int) func() { return func() {} }
	return Miner{Searcher: master.NewSearcher(nil), Games: 9, Nodes: 3000, PerGrade: 2, Progress: quiet}
}

func TestMiningIsRepeatableAndWritesAReadableSet(t *testing.T) {
	var files [2]bytes.Buffer
	for i := range files {
		set, err := smallMiner().Mine(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if err := set.Write(&files[i]); err != nil {
			t.Fatal(err)
		}
	}
	if files[0].String() != files[1].String() {
		t.Errorf("two runs gave\n%s\nand\n%s", &files[0], &files[1])
	}
	if _, err := puzzle.Read(&files[0]); err != nil {
		t.Error(err)
	}
}

func TestMiningPassesOverKnownPuzzles(t *testing.T) {
	miner, found := smallMiner(), []candidate{{Puzzle: threeForOne(t)}}
	found[0].Grade = puzzle.Easy
	if _, err := miner.choose(t.Context(), found); err != nil {
		t.Fatal(err)
	}
	miner.Known = []*puzzle.Puzzle{sample(t, "W:W26,K10,K6:BK27,K24", "6-9 27-23 26x19 24x15x6x13")}
	if set, err := miner.choose(t.Context(), found); err == nil {
		t.Errorf("a known solution came again with the colours changed: %v", set.Puzzles[0].Position())
	}
}

func TestMiningAndRecheckStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := smallMiner().Mine(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Mine: %v", err)
	}
	set := puzzle.NewSet(1000, []*puzzle.Puzzle{threeForOne(t)})
	report := func(*puzzle.Puzzle, error) { t.Error("a search that was cut short was reported") }
	if err := Recheck(ctx, master.NewSearcher(nil), set, report); !errors.Is(err, context.Canceled) {
		t.Errorf("Recheck: %v", err)
	}
}

func TestComposerFindsAShotAndStopsAtItsGain(t *testing.T) {
	want := threeForOne(t)
	got := judge{master.NewSearcher(nil), composeNodes, wide}.compose(t.Context(), slip{want.Before, want.Setup})
	if got == nil || !slices.Equal(got.Whole(), want.Line) || got.Grade != puzzle.Easy || got.Kind != puzzle.Ending {
		t.Errorf("composed %+v", got)
	}
}

func TestRecheckCatchesAFalseAnswerAndASecondWin(t *testing.T) {
	want := map[*puzzle.Puzzle]string{
		threeForOne(t): "",
		sample(t, "B:WK6,K9:B7,K23,K27", "27-24 6-1"):    "the answer 6-1",
		sample(t, "B:WK14,K15,K19,K20:BK1", "1-5 15-10"): "besides 15-10",
	}
	for p, cause := range want {
		reports := 0
		err := Recheck(t.Context(), master.NewSearcher(nil), puzzle.NewSet(2000, []*puzzle.Puzzle{p}), func(_ *puzzle.Puzzle, fault error) {
			reports++
			if (fault == nil) != (cause == "") || fault != nil && !strings.Contains(fault.Error(), cause) {
				t.Errorf("%v: got %v, want %q", p.Position(), fault, cause)
			}
		})
		if err != nil || reports != 1 {
			t.Errorf("%d reports, %v", reports, err)
		}
	}
}

func TestIdeaIsTheSameForEitherColourAndWithOtherBystanders(t *testing.T) {
	for _, twin := range []*puzzle.Puzzle{
		sample(t, "W:W26,K10,K6:BK27,K24", "6-9 27-23 26x19 24x15x6x13"),
		sample(t, "B:WK6,K9,29:B4,7,K23,K28", "28-24 6-10 7x14 9x18x27x20"),
	} {
		if got, want := ideas(twin), ideas(threeForOne(t)); !slices.Equal(got, want) {
			t.Errorf("%v has the ideas %v, want %v", twin.Position(), got, want)
		}
	}
}

func TestEmbeddedSetRepeatsNoSolutionAndIsGradedByDepth(t *testing.T) {
	set, err := puzzle.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	owner := map[string]rules.Position{}
	for i, p := range set.Puzzles {
		if other, taken := owner[solution(p)]; taken {
			t.Errorf("%v repeats %v", p.Position(), other)
		}
		owner[solution(p)] = p.Position()
		if isOverturned(p) {
			t.Errorf("%v has a second win", p.Position())
		}
		if i%10 > 0 {
			continue // grading searches, so a sample must do
		}
		if grade := gradeOf(p); grade != p.Grade {
			t.Errorf("%v is %s, not %s", p.Position(), grade, p.Grade)
		}
	}
}
