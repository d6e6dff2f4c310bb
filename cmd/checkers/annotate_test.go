package main

import (
	"context"
	"strings"
	"testing"

	"checkers/internal/coach"
	"checkers/internal/engine/master"
)

const (
	blundered = `[Event "Café"] {Before.} 1. 11-15 23-18 2. 8-11 21-17 {Mine.} $14 (2... 27-23 {Usual.}) 3. 9-14 18x9 4. 5x21 *` + "\n"
	illegal   = "[Event \"Bad\"]\n1. 11-19 {Kept.} *\n"
	marked    = `[Event "Marked"] 1. 11-15 23-18 2. 8-11 21-17!? *` + "\n"
)

func annotateText(ctx context.Context, t *testing.T, file string) (out, remarks string, err error) {
	t.Helper()
	records, err := readRecords(strings.NewReader(file), nil)
	if err != nil {
		t.Fatal(err)
	}
	var o, r strings.Builder
	err = annotateAll(ctx, records, &o, &r, func() coach.Coach {
		return coach.Coach{Lend: coach.Alone(master.NewSearcher(nil)), Effort: coach.Effort{Shallow: 2000, Deep: 10_000}, Endless: true}
	})
	return strings.Join(strings.Fields(o.String()), " "), r.String(), err
}

func TestAnnotateAddsTheReviewKeepsTheRestAndNamesABadGame(t *testing.T) {
	out, remarks, err := annotateText(t.Context(), t, blundered+illegal+marked)
	rest := out
	for _, want := range []string{`"Café"`, "{Before. ", "21-17?? $14 {Mine. The game left the opening book at move 2, with 21-17.", "{Usual.", `[Event "Bad"] 1. 11-19 {Kept.} *`, "21-17!? {", "(2... 21-17 3. 9-14"} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing or out of order in %s", want, out)
		}
	}
	if err == nil || !strings.Contains(err.Error(), "1 of 3") || !strings.Contains(remarks, "error: game 2") || !strings.Contains(remarks, "annotated 2 of 3") {
		t.Errorf("it said %q, and %v", remarks, err)
	}
}

func TestAnnotatingTwiceOrAFileSavedOtherwiseChangesNothing(t *testing.T) {
	once, _, err := annotateText(t.Context(), t, blundered+marked)
	if err != nil {
		t.Fatal(err)
	}
	western := strings.NewReplacer("é", "\xe9", "\n", "\r\n").Replace(blundered + marked)
	for _, file := range []string{strings.ReplaceAll(once, "* [", "*\n["), western, "\ufeff" + blundered + marked} {
		if again, _, err := annotateText(t.Context(), t, file); again != once || err != nil {
			t.Errorf("%q gave\n%s, not\n%s: %v", file, again, once, err)
		}
	}
}

func TestAStoppedAnnotateStillWritesEveryGame(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	out, _, err := annotateText(ctx, t, blundered+marked)
	if out != strings.Join(strings.Fields(blundered+marked), " ") || err == nil || !strings.Contains(err.Error(), "stopped") {
		t.Errorf("got %s, %v", out, err)
	}
}
