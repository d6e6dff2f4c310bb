package learn

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/learn"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app/apptest"
)

// A shown is a wrong move, with all that was played out after it.
type shown struct {
	*game.Game
	game.Tally
	moves []rules.Move
}

func (s shown) took(took, gave int) bool {
	return s.Took.Count() == took && s.Gave.Count() == gave && s.End.Jumpers() == 0
}

func (s shown) offersNothing() bool { return len(s.moves) == 2 && s.took(0, 0) }

func (s shown) together() bool {
	return s.End.Pieces(rules.Dark).Neighbours()&s.End.Pieces(rules.Dark) != 0
}

// truths says, for each sentence about a wrong move, what makes it true.
func truths(tables *endgame.Tables) map[string]func(shown) bool {
	outcome := func(p rules.Position) endgame.Outcome {
		v, _ := tables.Probe(p)
		return v.Outcome
	}
	safely := func(s shown) bool { return s.offersNothing() && outcome(s.End) != endgame.Win }
	return map[string]func(shown) bool{
		"step.miss":          func(s shown) bool { return s.moves[0].To().Column() < s.moves[0].From().Column() },
		"open-centre.miss":   func(s shown) bool { return s.moves[0].To() == 13 || s.moves[0].To() == 16 },
		"open-support.miss":  func(s shown) bool { return s.End.Pieces(rules.Dark).Has(8) },
		"open-back-row.miss": func(s shown) bool { return s.End.Pieces(rules.Dark).Has(4) },
		"multiple-jump.miss": func(s shown) bool { return s.Took.Count() == 1 },
		"crown.miss": func(s shown) bool {
			return s.moves[0].To().Set().Neighbours()&rules.Dark.CrownRow() == 0 && s.Crowned == 0
		},
		"king.miss": func(s shown) bool { return s.Took.Count() == 1 && s.moves[0].To() > s.moves[0].From() },
		"win.miss":  func(s shown) bool { return !s.Over() },
		"draw.miss": func(s shown) bool { return s.Outcome().Result == game.Draw },
		"back-row.miss": func(s shown) bool {
			return rules.Light.CrownRow().Has(s.moves[0].From()) && s.took(0, 1) && s.moves[1].Taken().Has(s.moves[0].To()) && s.End.Kings != 0
		},
		"centre.miss":          func(s shown) bool { return safely(s) && s.moves[1].From() == 27 },
		"groups.uncovered":     func(s shown) bool { return safely(s) && s.together() && s.moves[1].To() == 16 },
		"groups.apart":         func(s shown) bool { return safely(s) && !s.together() && s.moves[0].From() == 15 },
		"groups.alone":         func(s shown) bool { return s.took(0, 1) && s.moves[1].Taken().Has(s.moves[0].To()) },
		"two-for-one.no-offer": shown.offersNothing,
		"two-for-one.trade":    func(s shown) bool { return s.took(1, 1) && s.At(2).MoveCount() == 1 },
		"man-for-king.free":    safely,
		"man-for-king.wasted":  func(s shown) bool { return s.took(0, 1) && s.At(0).Kings.Has(s.moves[1].From()) },
		"double-corner.taken":  func(s shown) bool { return len(s.moves) == 2 && s.End.Own == 0 },
		"double-corner.trapped": func(s shown) bool {
			p := s.At(2)
			return s.End.Own == 0 && p.MoveCount() == 2 && !slices.ContainsFunc(p.Moves(nil), func(m rules.Move) bool { return p.Play(m).Jumpers() == 0 })
		},
	}
}

// play returns the last reply to a move, once it has seen that each reply shows one move more.
func play(t *testing.T, lesson learn.Lesson, move string) (state lessonState, text string) {
	t.Helper()
	for i, reply := range apptest.Ask(t.Context(), New(nil), map[string]any{"type": "lesson", "lesson": lesson.ID, "moves": []string{move}}) {
		if json.Unmarshal(reply.State, &state) != nil || len(state.Moves) != i+1 || reply.More && state.Verdict != "" {
			t.Fatalf("%s, %s: reply %d is %s, %v", lesson.ID, move, i, reply.State, reply.Error)
		}
		text = reply.Status()
	}
	return state, text
}

func TestEveryWrongMoveGetsASentenceThatIsTrueOfIt(t *testing.T) {
	tables, err := endgame.Open(t.Context(), endgame.DefaultDir(), endgame.MaxPieces)
	if err != nil {
		t.Fatal(err)
	}
	truth, said := truths(tables), map[string]bool{}
	for _, lesson := range slices.DeleteFunc(lessons(), func(l learn.Lesson) bool { return l.Lines == nil }) {
		start := lesson.Start().Position()
		for _, move := range start.Moves(nil) {
			state, text := play(t, lesson, move.String())
			right := slices.ContainsFunc(lesson.Lines, func(line []string) bool { return line[0] == move.String() })
			if right == (state.Verdict == "missed") {
				t.Errorf("%s, %v: the verdict is %q", lesson.ID, move, state.Verdict)
			}
			g, err := lesson.Replay(state.Moves)
			if err != nil {
				t.Fatal(err)
			}
			moves, explained := g.Moves()[len(lesson.Setup):], false
			for key, holds := range truth {
				if strings.Contains(text, words.Say(t.Context(), "lesson."+key)) {
					said[key], explained = true, holds(shown{g, game.TallyOf(start, moves), moves})
				}
			}
			if explained == right {
				t.Errorf("%s: %v gets no true sentence, or needs none", lesson.ID, moves)
			}
		}
	}
	if len(said) != len(truth) {
		t.Errorf("only %v were said", said)
	}
}

func TestRightMoveIsFoundInAnyForm(t *testing.T) {
	lesson, _ := learn.Find("multiple-jump")
	if state, _ := play(t, lesson, "10x26"); state.Verdict != "found" {
		t.Errorf("got %+v", state)
	}
}

func TestEachRuleSetsStepsCanBeDoneAndHaveTheirWords(t *testing.T) {
	for _, v := range rules.Variants[1:] {
		steps := learn.Differences(v).Lessons
		if len(steps) == 0 {
			t.Errorf("%s has no steps", v)
		}
		for _, lesson := range steps {
			found := 0
			for _, move := range v.WriteAll(lesson.Start().Legal()) {
				state, text := play(t, lesson, move)
				if state.Verdict == learn.Found {
					found++
				}
				if state.Verdict == "" || strings.Contains(text, "difference.") {
					t.Errorf("%s, %s: %q, %s", lesson.ID, move, state.Verdict, text)
				}
			}
			// A browser keeps its progress only under an id of up to 40 letters.
			if found == 0 || len(lesson.ID) > 40 {
				t.Errorf("%s has %d right moves", lesson.ID, found)
			}
		}
	}
}
