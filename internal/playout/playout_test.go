package playout

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

var tables = sync.OnceValues(func() (*endgame.Tables, error) {
	return endgame.Open(context.Background(), endgame.DefaultDir(), endgame.MaxPieces)
})

func refereeOf(t *testing.T, nodes uint64) *Referee {
	t.Helper()
	solved, err := tables()
	if err != nil {
		t.Fatal(err)
	}
	return NewReferee(t.Context(), Alone(master.NewSearcher(solved)), nodes)
}

func gameOf(t *testing.T, fen, moves string) *game.Game {
	t.Helper()
	g, err := game.Replay(fen, strings.Fields(moves))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// In shot, 25-22 and 26-22 both give Light two men for one.
const shot = "W:WK4,24,25,26,30,32:B1,2,3,16,17,18"

func TestRulings(t *testing.T) {
	const shuffle = "1-5 32-28 5-1 28-32 "
	r := refereeOf(t, 30_000)
	for name, c := range map[string]struct {
		fen, moves string
		aim        Aim
		want       Why
	}{
		"one way to a shot":            {shot, "25-22", Win, ""},
		"another":                      {shot, "26-22", Win, ""},
		"the shot is taken":            {shot, "25-22 18x25 30x21x14", Win, Ahead},
		"it is let go":                 {shot, "32-28", Win, LikelyDrawn},
		"a man is thrown away":         {"B:W21,22,25-32:B1-8,12,14", "14-18", Draw, LikelyLost},
		"the man slips past":           {"B:W31:B10", "10-15 31-27 15-18", Win, Drawn},
		"it was lost before":           {"B:W31:B10", "10-15 31-27 15-18 27-24 18-23", Win, Earlier},
		"the last piece is taken":      {"B:WK30:BK18", "18-22 30-26 22x31", Win, Won},
		"the corner is left":           {"B:WK14:BK6", "6-2", Draw, Lost},
		"a third repetition":           {"B:WK32:BK1", shuffle + shuffle, Draw, Held},
		"a win may repeat":             {"B:WK32:BK1,K2", shuffle + shuffle, Win, ""},
		"until the count runs out":     {"B:WK32:BK1,K2", strings.Repeat(shuffle, game.DrawPlies/4), Win, Drawn},
		"more than the draw":           {"B:WK14,K32:BK1,K2", "2-6 14-10 6x15", Draw, Ahead},
		"a lost ending is played on":   {"B:WK14,K15:BK1", "1-5", Resist, ""},
		"and ends with the last piece": {"B:WK14,K15:BK1", "1-5 15-10 5-9 14x5", Resist, Resisted},
	} {
		g := gameOf(t, c.fen, c.moves)
		if got := r.Judge(Task{Side: g.At(0).Turn, Aim: c.aim}, g); got.Why != c.want {
			t.Errorf("%s: got %+v, want %q", name, got, c.want)
		}
	}
}

func TestEveryDealHasItsAimAndHintsReachIt(t *testing.T) {
	r := refereeOf(t, Nodes/4)
	solved, _ := tables()
	for _, m := range Materials {
		for _, aim := range m.Aims() {
			seeds, dealt := uint64(1), map[rules.Position]bool{}
			if m.solved() {
				seeds = 5
			}
			for seed := range seeds {
				p, err := r.Deal(m, aim, seed)
				if v, known := solved.Probe(p); err != nil || p.Count() != len(m.strong+m.weak) || known && AimFor(v.Outcome) != aim {
					t.Fatalf("%s to %s: got %v, %v", m.Name, aim, p, err)
				}
				dealt[p] = true
				task, g := Task{Aim: aim}, game.New(p)
				ruling := r.Judge(task, g)
				for ; ruling.Verdict == ""; ruling = r.Judge(task, g) {
					g.Play(r.best(g))
				}
				if ruling.Verdict != Found {
					t.Errorf("%v to %s: %v is %+v", p, aim, g.Written(), ruling)
				}
			}
			if len(dealt) < int(seeds)-1 {
				t.Errorf("%s to %s has only %v", m.Name, aim, dealt)
			}
		}
	}
}

func TestTheSetterIsToldWhatTheEngineDoubts(t *testing.T) {
	r := refereeOf(t, 30_000)
	for name, c := range map[string]struct {
		fen, solution string
		claim         game.Result
		aim           Aim
		given         bool
		doubts        []DoubtKind
	}{
		"sound":                  {shot, "25-22 18x25 30x21x14 1-6", game.LightWins, Win, true, nil},
		"no result or solution":  {shot, "", "", Win, false, nil},
		"a doubtful solution":    {shot, "32-28", game.LightWins, Win, true, []DoubtKind{DoubtedMove}},
		"a win called a draw":    {shot, "", game.Draw, Draw, false, []DoubtKind{SeesWin}},
		"a wrong solution":       {"B:W31:B10", "10-15 31-27 15-18", "", Win, false, []DoubtKind{WrongMove}},
		"a draw called a win":    {"B:WK14:BK6", "", game.DarkWins, Draw, false, []DoubtKind{IsDrawn}},
		"the wrong winner":       {"B:WK30:BK18", "", game.LightWins, Win, false, []DoubtKind{IsWon, AnyMove}},
		"the loser is to move":   {"W:WK29:BK14", "", game.DarkWins, Win, false, []DoubtKind{Turned, AnyMove}},
		"nothing to find":        {"B:WK32:BK1,K2", "", "", Win, false, []DoubtKind{AnyMove}},
		"the start":              {"", "", "", Draw, false, []DoubtKind{Unclear}},
		"the start called a win": {"", "", game.DarkWins, Win, false, []DoubtKind{SeesNoWin}},
	} {
		p, doubts, err := r.Check(gameOf(t, c.fen, c.solution), c.claim)
		var kinds []DoubtKind
		for _, d := range doubts {
			kinds = append(kinds, d.Kind)
		}
		if err != nil || p.Aim != c.aim || p.Given != c.given || len(p.Line) == 0 || !slices.Equal(kinds, c.doubts) {
			t.Errorf("%s: got %+v, %v, %v", name, p, kinds, err)
		}
	}
	if p, _, err := r.Check(gameOf(t, "W:W29:B22,25", ""), ""); !errors.Is(err, ErrNothingToPlay) {
		t.Errorf("a finished game gave %+v, %v", p, err)
	}
}

func TestAnAnswerGoesOnUntilItShowsTheGain(t *testing.T) {
	for _, fen := range []string{shot, "B:WK6,K9:B7,K23,K24", "W:WK6,K9:B7,K23,K24", "B:W22,24,26:B6,10,15"} {
		p, _, err := refereeOf(t, 30_000).Check(gameOf(t, fen, ""), "")
		if end := game.TallyOf(p.Start, p.Line); err != nil || p.Aim == Win && (end.Took.Count() == 0 || lead(end.End, p.Start.Turn) <= 0) {
			t.Errorf("%s: got %+v, %v", fen, p, err)
		}
	}
}

func TestASolutionGivesTheHintsButNotAWeakDefence(t *testing.T) {
	r := refereeOf(t, 30_000)
	for _, first := range []string{"25-22", "26-22"} {
		g := gameOf(t, shot, first)
		task := Task{Side: rules.Light, Aim: Win, Solution: g.Moves()}
		if hint, end := r.Hint(task, g.Until(0)), r.Judge(task, g); hint != g.Moves()[0] || end.Verdict == Missed {
			t.Errorf("%s: the hint is %v, and the ruling %+v", first, hint, end)
		}
	}
	weak := gameOf(t, "B:WK28:BK19,K23", "23-27 28-24 19x28")
	if got := r.Judge(Task{Aim: Win, Solution: weak.Moves()}, weak.Until(1)); got.Reply[0].String() != "28-32" {
		t.Errorf("the defence is %v", got.Reply)
	}
}

func TestAShortSolutionEndsItsPuzzleAndOneThatWasCutDoesNot(t *testing.T) {
	r, long := refereeOf(t, 1000), gameOf(t, "B:WK32:BK1,K2", strings.Repeat("1-5 32-28 5-1 28-32 ", 10))
	for plies, want := range map[int]Why{3: Followed, long.Plies(): ""} {
		p, _, err := r.Check(long.Until(plies), "")
		if got := r.Judge(p.Task(), long.Until(len(p.Line))); err != nil || !p.Given || len(p.Line) != min(plies, MaxLine) || got.Why != want {
			t.Errorf("%d plies gave %+v, %v, and then %+v", plies, p, err, got)
		}
	}
}

func TestAnAimThatCannotBeMetIsLowered(t *testing.T) {
	if got := refereeOf(t, 1000).Within(Task{Aim: Win}, gameOf(t, "B:WK14:BK6", "").Position()); got.Aim != Draw {
		t.Errorf("got %+v", got)
	}
}
