package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"checkers/internal/game"
	"checkers/internal/rules"
)

func replayed(t *testing.T, fen string, moves ...string) *game.Game {
	t.Helper()
	g, err := game.Replay(fen, strings.Fields(strings.Join(moves, " ")))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// cornerKings has a king in each double corner, and a man each that can move.
const cornerKings = "B:W21,K32:BK1,4"

// shuttles returns that many plies of cornerKings going to and fro.
func shuttles(plies int) string {
	return strings.Join(slices.Repeat([]string{"1-5", "32-28", "5-1", "28-32"}, plies/4+1)[:plies], " ")
}

func TestReplayKeepsEveryPositionAndWritesMovesInFull(t *testing.T) {
	g := replayed(t, "B:W14,23,32:B1,9", "9-27 32x23")
	if got := g.Written(); !slices.Equal(got, []string{"9x18x27", "32x23"}) || g.Plies() != 2 {
		t.Errorf("%d plies: %v", g.Plies(), got)
	}
	for ply, want := range []string{"B:W14,23,32:B1,9", "W:W32:B1,27", "B:W23:B1"} {
		if got := g.At(ply).FEN(); got != want {
			t.Errorf("after %d plies: %s, want %s", ply, got, want)
		}
	}
}

func TestEmptyFENIsTheStart(t *testing.T) {
	if got := replayed(t, "").Position(); got != rules.Start() {
		t.Errorf("got %s", got)
	}
}

func TestBadRecordIsRefusedWithItsPlace(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"", "11-15 22-18 9-14", "move 2: 9-14 cannot be played: a jump is compulsory"},
		{"", "11-15 pass", `move 1: "pass" is not a move`},
		{"W:W21:B1", "21-17 1-10", "move 2: 1-10 cannot be played"},
		{"B:W14:B9", "9x18 18-22", "move 1: 18-22 cannot be played: it is the other side's turn"},
		{"B:W14:B14", "", "square 14 is used twice"},
	} {
		if _, err := game.Replay(c.fen, strings.Fields(c.moves)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s %s: error %v, want %s", c.fen, c.moves, err, c.want)
		}
	}
}

func TestReplayStopsOnePlyPastTheLimit(t *testing.T) {
	if got := replayed(t, cornerKings, shuttles(game.MaxPlies)).Plies(); got != 2000 {
		t.Errorf("got %d plies", got)
	}
	if _, err := game.Replay(cornerKings, strings.Fields(shuttles(game.MaxPlies+1))); !errors.Is(err, game.ErrTooLong) {
		t.Errorf("got %v", err)
	}
}

func TestPlayingOnFromAnEarlierPlyLeavesTheGameAlone(t *testing.T) {
	g := replayed(t, "", "11-15 23-19 8-11")
	second := g.At(2)
	branch := g.Until(1)
	other, err := branch.Position().ParseMove("22-18")
	if err != nil {
		t.Fatal(err)
	}
	branch.Play(other)
	if g.At(2) != second || !slices.Equal(g.Written(), []string{"11-15", "23-19", "8-11"}) ||
		!slices.Equal(branch.Written(), []string{"11-15", "22-18"}) {
		t.Errorf("game %v, branch %v", g.Written(), branch.Written())
	}
}

func TestDrawCountRestartsOnACaptureOrAManMove(t *testing.T) {
	for _, c := range []struct {
		fen, moves string
		want       int
	}{
		{cornerKings, shuttles(6), 6},
		{cornerKings, shuttles(6) + " 4-8", 0},
		{cornerKings, shuttles(6) + " 4-8 28-32", 1},
		{"B:WK14,K32:BK1,K4", "1-6 14-10 6x15", 0},
		{"B:WK20:B25", "25-29", 0},
	} {
		if g := replayed(t, c.fen, c.moves); g.QuietPlies() != c.want || len(g.Earlier()) != c.want {
			t.Errorf("%s: count %d with %d earlier positions, want %d", c.moves, g.QuietPlies(), len(g.Earlier()), c.want)
		}
	}
}

func TestThirdRepetitionCanBeClaimedButEndsNothing(t *testing.T) {
	for plies, want := range []int{1, 1, 1, 1, 2, 2, 2, 2, 3, 3} {
		g := replayed(t, cornerKings, shuttles(plies))
		if g.Occurrences() != want || g.CanClaimDraw() != (want == 3) || g.Outcome().Over() {
			t.Errorf("%d plies: %d occurrences, claim %t, %v", plies, g.Occurrences(), g.CanClaimDraw(), g.Outcome())
		}
	}
}

func TestOutcomeNamesTheWinnerAndTheReason(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		want       game.Outcome
	}{
		"start":            {"", "", game.Outcome{}},
		"last piece taken": {"W:W14:B9", "14x5", game.Outcome{Result: "light", Reason: "captured"}},
		"blocked":          {"B:W29:B21,22", "21-25", game.Outcome{Result: "dark", Reason: "blocked"}},
		"79 quiet plies":   {cornerKings, shuttles(79), game.Outcome{}},
		"80 quiet plies":   {cornerKings, shuttles(80), game.Outcome{Result: "draw", Reason: "forty-moves"}},
		"a man moves last": {cornerKings, shuttles(79) + " 21-17", game.Outcome{}},
	} {
		if got := replayed(t, c.fen, c.moves).Outcome(); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestWinOnTheEightiethQuietPlyStands(t *testing.T) {
	// Light's king goes to and fro in a double corner until Dark's steps in beside it.
	g := replayed(t, "W:WK28:BK1,19,23,24,K27", strings.Repeat("28-32 1-5 32-28 5-1 ", 19), "28-32 1-5 32-28 27-32")
	if got := g.Outcome(); g.QuietPlies() != 80 || got != (game.Outcome{Result: game.DarkWins, Reason: game.Blocked}) {
		t.Errorf("after %d quiet plies: %v", g.QuietPlies(), got)
	}
}

func TestResigningGivesTheOtherSideTheWin(t *testing.T) {
	outcome := game.Resignation(rules.Dark)
	if winner, ok := outcome.Result.Winner(); !ok || winner != rules.Light || outcome.Reason != "resigned" {
		t.Errorf("got %v", outcome)
	}
	if winner, ok := game.Draw.Winner(); ok {
		t.Errorf("%s wins a draw", winner)
	}
}

func TestDrawMayBeClaimedBeforeAtAndJustAfterTheThirdTime(t *testing.T) {
	const twice = "1-5 22-25 5-1 25-22 1-5 22-25 5-9 25-22"
	for _, c := range []struct {
		fen, moves  string
		dark, light bool
	}{
		{cornerKings, "", false, false},
		{cornerKings, shuttles(6), false, false},
		{cornerKings, shuttles(7), false, true},
		{cornerKings, shuttles(7) + " 21-17", false, false},
		{cornerKings, shuttles(8), true, true},
		{cornerKings, shuttles(8) + " 4-8", false, true},
		{cornerKings, shuttles(8) + " 4-8 32-28", false, false},
		{"B:WK22,K32:BK1", twice, true, false},
		{"B:WK22,K32:BK1", twice + " 9-5", true, true},
		{"B:WK22,K32:BK1", twice + " 9-5 22-18", true, false},
		{"B:WK22,K32:BK1", twice + " 9-5 22-18 5-9", false, false},
	} {
		g := replayed(t, c.fen, c.moves)
		if dark, light := g.MayClaimDraw(rules.Dark), g.MayClaimDraw(rules.Light); dark != c.dark || light != c.light {
			t.Errorf("%s %s: Dark may claim: %t, Light: %t", c.fen, c.moves, dark, light)
		}
	}
}
