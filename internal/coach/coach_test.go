package coach_test

import (
	"context"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"checkers/internal/coach"
	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/web/tell"
)

var smallTables = sync.OnceValues(func() (*endgame.Tables, error) { return endgame.Build(context.Background(), 3) })

var quick = coach.Effort{Shallow: 2000, Deep: 20_000, Hint: 20_000}

func testCoach(t *testing.T, effort coach.Effort) coach.Coach {
	t.Helper()
	tables, err := smallTables()
	if err != nil {
		t.Fatal(err)
	}
	return coach.Coach{Lend: coach.Alone(master.NewSearcher(tables)), Effort: effort}
}

func gameOf(t *testing.T, fen, moves string) *game.Game {
	t.Helper()
	g, err := game.Replay(fen, strings.Fields(moves))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func reviewOf(t *testing.T, g *game.Game) tell.ToldReview {
	t.Helper()
	review, err := testCoach(t, quick).Review(t.Context(), g, nil, func(coach.Review) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	return tell.Review(t.Context(), g, review)
}

// In shotFEN, Dark's 14-17 walks into a two-for-one, by 25-22 or 26-22.
const (
	shotFEN  = "B:WK4,24,25,26,30,32:B1,2,3,14,16,18"
	shotGame = "14-17 25-22 18x25 30x21x14"
)

func TestHintGivesAConcreteReason(t *testing.T) {
	for fen, want := range map[string]string{
		"B:W18,32:B1,14":                       `^Look at the man on 14. Press Hint again for the move. Jump 14 to 23. It is the only legal move.$`,
		"W:WK4,24,25,26,30,32:B1,2,3,16,17,18": `Move 2[56] to 22. It sets up a two-for-one: Dark's men on 17 and 18 fall.$`,
		"B:W17,18:B11,K26":                     `It sets up a fork: Light's men on 17 and 18 are attacked at once, and a piece is lost.$`,
		"B:W21-32:B1-12":                       `Move \d+ to \d+. It is a sound move.$`,
		shotFEN:                                `Avoid 14 to 17, which walks into a two-for-one.$`,
		"B:W29:B1,18,21":                       `It forces a win in two moves.`,
		"B:W29:B18,21,25":                      `It wins the game at once, by leaving Light with no move.`,
	} {
		hint, err := testCoach(t, quick).Hint(t.Context(), gameOf(t, fen, ""))
		if got := tell.HintPiece(hint).String() + " " + tell.HintAdvice(hint, gameOf(t, fen, "").Position().Turn).String(); err != nil || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: got %q, %v; want %s", fen, got, err, want)
		}
	}
}

func TestOnlyMoveHintsAgreeWithTheTables(t *testing.T) {
	c, only := testCoach(t, quick), 0
	tables, _ := smallTables()
	for dark := range rules.Board.All() {
		for light := range (rules.Board &^ dark.Set()).All() {
			p := rules.NewPosition(dark.Set(), light.Set(), dark.Set()|light.Set(), rules.Dark)
			holding := slices.DeleteFunc(p.Moves(nil), func(m rules.Move) bool {
				v, _ := tables.Probe(p.Play(m))
				return v.Outcome == endgame.Win
			})
			v, _ := tables.Probe(p)
			want := v.Outcome == endgame.Draw && len(holding) == 1 && p.MoveCount() > 1
			hint, err := c.Hint(t.Context(), game.New(p))
			if got := hint.Reason.Kind == coach.OnlyDraw; err != nil || got != want || got && hint.Move != holding[0] {
				t.Errorf("%v: %v %v, %v; the moves that hold are %v", p, hint.Move, hint.Reason, err, holding)
			}
			if want {
				only++
			}
		}
	}
	if only == 0 {
		t.Error("no position had just one drawing move")
	}
}

func TestHintNeedsAMove(t *testing.T) {
	if _, err := testCoach(t, quick).Hint(t.Context(), gameOf(t, "B:W18:B14", "14x23")); !errors.Is(err, coach.ErrNoMove) {
		t.Errorf("got %v, want ErrNoMove", err)
	}
}

func TestReviewLeadsWithTheTurningPoint(t *testing.T) {
	review := reviewOf(t, gameOf(t, shotFEN, shotGame))
	if !slices.Equal(review.Moments, []int{1}) || len(review.Marks) != 1 || len(review.Chances) != 5 {
		t.Fatalf("got %+v, want one mark, on the first move", review)
	}
	mark := review.Marks[0]
	if mark.Grade != coach.Mistake || mark.Side != "dark" || !strings.HasPrefix(mark.Why.Text, "This walks into a two-for-one: Dark's men on 17 and 18 fall.") {
		t.Errorf("got %s by %s: %s", mark.Grade, mark.Side, mark.Why.Text)
	}
	if idea := mark.Why.Idea; idea.Href != "/learn#two-for-one" || !slices.Equal(idea.Squares, []string{"17", "18"}) || idea.Route[len(idea.Route)-1] != "14" {
		t.Errorf("the idea is %+v", idea)
	}
	if got := mark.Why.Line; len(got) != 4 || got[0] != "14-17" || mark.Better.Line[0] == "14-17" {
		t.Errorf("the punishment is %s and the advice %v", got, mark.Better.Line)
	}
	if !strings.HasSuffix(review.Story, "From move 1 Light was winning.") || review.Chances[1] > 12 {
		t.Errorf("the story is %q and the chances %v", review.Story, review.Chances)
	}
}

func TestReviewTellsOfAPunishmentThatWasMissed(t *testing.T) {
	marks := reviewOf(t, gameOf(t, shotFEN, "14-17 24-19")).Marks
	if len(marks) != 2 || !strings.HasSuffix(marks[0].Why.Text, "In the game, Light missed it.") || !marks[1].Missed {
		t.Errorf("got %+v", marks)
	}
}

func TestReviewCountsWhatTheWrongJumpTook(t *testing.T) {
	marks := reviewOf(t, gameOf(t, "B:W17,18,26,30,32:B1,2,3,14,16", "14x23")).Marks
	if len(marks) != 1 || !strings.HasPrefix(marks[0].Why.Text, "This walks into a two-for-one: Dark's men on 16 and 23 fall.") {
		t.Errorf("got %+v", marks)
	}
}

func TestForcedMoveIsNeverMarked(t *testing.T) {
	g := gameOf(t, shotFEN, shotGame)
	forced := game.New(g.At(2))
	forced.Play(g.Moves()[2])
	if marks := reviewOf(t, forced).Marks; len(marks) > 0 {
		t.Errorf("got %+v", marks)
	}
}

func TestSlowerSureWinIsNeverMarked(t *testing.T) {
	const shuffle = "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32"
	for _, fen := range []string{"B:WK32:BK1,K2", "B:WK32:BK1,K2,K3,K4"} { // in the tables, and not
		if review := reviewOf(t, gameOf(t, fen, shuffle)); len(review.Marks) > 0 || review.Story != "From start to finish Dark was winning." {
			t.Errorf("%s: got %+v", fen, review)
		}
	}
}

func TestDrawCountBindsAGameButNotALine(t *testing.T) {
	g := gameOf(t, "B:WK32:BK1,K2", strings.Repeat("1-5 32-28 5-1 28-32 ", 20))
	review := reviewOf(t, g)
	if len(review.Marks) == 0 || !strings.Contains(review.Marks[0].Why.Text, "turned a won ending into a drawn one") || review.Chances[80] != 50 {
		t.Errorf("the game: got %+v", review)
	}
	c := testCoach(t, quick)
	c.Endless = true
	if review, err := c.Review(t.Context(), g, nil, func(coach.Review) error { return nil }); err != nil || len(review.Marks) > 0 {
		t.Errorf("the line: got %+v, %v", review.Marks, err)
	}
}

// blunders has mistakes by both sides.
const blunders = "12-16 24-20 8-12 27-24 4-8 23-19 16x23 26x19 9-13 19-15 11x18 22x15 10x19 24x15 5-9 15-11 8x15 21-17 13x22 " +
	"25x18x11 7x16 20x11 9-14 11-8 12-16 8-4 14-18 28-24 6-10 31-26 10-14 29-25 " + shotGame

func TestReviewStreamsInShortJobsAndPicksFewMoments(t *testing.T) {
	g, c := gameOf(t, "", blunders), testCoach(t, quick)
	alone, jobs := c.Lend, 0
	c.Lend = func(want time.Duration, job func(*master.Searcher, time.Duration)) error {
		if jobs++; want > time.Second/4 {
			t.Errorf("a job wants %v", want)
		}
		return alone(want, job)
	}
	var progress []int
	review, err := c.Review(t.Context(), g, []rules.Side{rules.Dark}, func(soFar coach.Review) error {
		progress = append(progress, soFar.Progress)
		return nil
	})
	if err != nil || jobs <= g.Plies() || len(progress) <= g.Plies() || !slices.IsSorted(progress) || slices.Max(progress) >= 100 || review.Progress != 100 {
		t.Fatalf("%d jobs, progress %v then %d, %v", jobs, progress, review.Progress, err)
	}
	if len(review.Moments) < 2 || len(review.Moments) > 3 || review.Moments[0]%2 != 1 {
		t.Errorf("the moments are %v, want two or three, led by a move of the loser's", review.Moments)
	}
}

func TestReviewStopsWhenThePlayerLeaves(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	reports := 0
	_, err := testCoach(t, quick).Review(ctx, gameOf(t, "", blunders), nil, func(coach.Review) error {
		reports++
		leave()
		return nil
	})
	leave()
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

func TestOneGameGetsOneReview(t *testing.T) {
	g, c := gameOf(t, "", blunders), testCoach(t, quick)
	want, alone := reviewOf(t, g), c.Lend
	// Between jobs the searcher serves someone else, and each job is given no time at all.
	c.Lend = func(wanted time.Duration, job func(*master.Searcher, time.Duration)) error {
		return alone(wanted, func(s *master.Searcher, _ time.Duration) {
			s.Search(t.Context(), g.Until(20), master.Limits{Nodes: 30_000}, nil)
			job(s, time.Nanosecond)
		})
	}
	got, err := c.Review(t.Context(), g, nil, func(coach.Review) error { return nil })
	if err != nil || len(got.Marks) == 0 || !reflect.DeepEqual(&got, want.Facts) {
		t.Errorf("got %+v, %v; want %+v", got, err, want.Facts)
	}
}

func TestJudge(t *testing.T) {
	g := gameOf(t, shotFEN, "14-17")
	move := func(text string) rules.Move {
		m, err := g.Position().ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	for attempt, want := range map[string][]any{
		"25-22": {true, "That's it!"},
		"24-19": {false, "That is the move from the game"},
		"26-23": {false, "Not that one"},
	} {
		verdict, err := testCoach(t, quick).Judge(t.Context(), g, move(attempt), move("24-19"), move("25-22"))
		v := tell.Verdict(t.Context(), verdict, rules.Light)
		if err != nil || !reflect.DeepEqual([]any{v.Good, v.Title}, want) || v.Line[0] != attempt {
			t.Errorf("%s: got %v %q %v, %v; want %v", attempt, v.Good, v.Title, v.Lesson, err, want)
		}
	}
}
