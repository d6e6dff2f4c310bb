package learn

import (
	"slices"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

func replay(t *testing.T, lesson Lesson, moves ...string) *game.Game {
	t.Helper()
	g, err := lesson.Replay(moves)
	if err != nil {
		t.Fatalf("%s: %v", lesson.ID, err)
	}
	return g
}

func withLines(all []Lesson) []Lesson {
	return slices.DeleteFunc(slices.Clone(all), func(l Lesson) bool { return l.Lines == nil })
}

func TestRuleLessonsAcceptExactlyTheirIdea(t *testing.T) {
	takesTwo := func(_ rules.Position, m rules.Move, _ *game.Game) bool { return m.Taken().Count() == 2 }
	ideas := map[string]func(before rules.Position, m rules.Move, after *game.Game) bool{
		// Columns count from Light's left, which is Dark's right.
		"step":          func(_ rules.Position, m rules.Move, _ *game.Game) bool { return m.To().Column() > m.From().Column() },
		"jump":          func(_ rules.Position, m rules.Move, _ *game.Game) bool { return m.IsJump() },
		"multiple-jump": takesTwo,
		"crown":         func(p rules.Position, m rules.Move, _ *game.Game) bool { return p.Crowns(m) },
		"king":          takesTwo,
		"win":           func(_ rules.Position, _ rules.Move, g *game.Game) bool { return g.Outcome().Result == game.DarkWins },
		"draw":          func(_ rules.Position, _ rules.Move, g *game.Game) bool { return !g.Outcome().Over() },
	}
	for _, lesson := range withLines(rulesSteps) {
		position, found := replay(t, lesson).Position(), 0
		for _, move := range position.Moves(nil) {
			accepted := lesson.Judge(t.Context(), replay(t, lesson, move.String()), nil).Verdict != Missed
			if idea := ideas[lesson.ID](position, move, replay(t, lesson, move.String())); accepted != idea {
				t.Errorf("%s: %v is accepted: %t; shows the idea: %t", lesson.ID, move, accepted, idea)
			}
			if accepted {
				found++
			} else if key := "lesson." + lesson.ID + ".miss"; words.Say(t.Context(), key) == key {
				t.Errorf("%s has nothing to say about %v", lesson.ID, move)
			}
		}
		if found != len(lesson.Lines) || position.Turn != rules.Dark {
			t.Errorf("%s: Dark can play %d of its %d lines", lesson.ID, found, len(lesson.Lines))
		}
	}
}

func TestEachTipsAnswerBeatsEveryOtherMove(t *testing.T) {
	const margin = 150 // half a man
	tables, err := endgame.Build(t.Context(), 3)
	if err != nil {
		t.Fatal(err)
	}
	searcher := master.NewSearcher(tables)
	for _, lesson := range withLines(slices.Concat(strategySteps, shotsSteps, endingsSteps)) {
		line := lesson.Lines[0]
		whole := replay(t, lesson, line...)
		answer := whole.Moves()[:1]
		searcher.Clear()
		right := searcher.Search(t.Context(), whole.Until(0), master.Limits{Nodes: 100_000, Only: answer}, nil)
		other := searcher.Search(t.Context(), whole.Until(0), master.Limits{Nodes: 100_000, Exclude: answer}, nil)
		if right.Score < -margin/2 || right.Score < other.Score+margin {
			t.Errorf("%s: %v scores %d, and %v scores %d", lesson.ID, right.Move, right.Score, other.Move, other.Score)
		}
		for ply := 1; ply < len(line); ply++ {
			if moves := whole.At(ply).Moves(nil); !slices.Equal(moves, whole.Moves()[ply:ply+1]) {
				t.Errorf("%s: %s is not forced: there are %v", lesson.ID, line[ply], moves)
			}
		}
	}
}
