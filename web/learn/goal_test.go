package learn

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/learn"
	"checkers/internal/playout"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app/apptest"
)

func lessons() (all []learn.Lesson) {
	for _, chapter := range learn.Course {
		all = append(all, chapter.Lessons...)
	}
	return all
}

func lost(g *game.Game, side rules.Side) int {
	return g.At(0).Pieces(side).Count() - g.Position().Pieces(side).Count()
}

func crowned(g *game.Game, side rules.Side) bool {
	for ply, m := range g.Moves() {
		if g.At(ply).Turn == side && g.At(ply).Crowns(m) {
			return true
		}
	}
	return false
}

func steps(g *game.Game) (n int) {
	for ply, m := range g.Moves() {
		if ply%2 == 0 && !m.IsJump() {
			n++
		}
	}
	return n
}

func with(g *game.Game, m rules.Move) *game.Game {
	next := g.Until(g.Plies())
	next.Play(m)
	return next
}

// achieved reads a goal off the board, apart from the code under test.
func achieved(goal learn.Goal, g *game.Game) bool {
	if g.Outcome().Over() || g.Position().Jumpers() != 0 {
		return g.Outcome().Result == game.DarkWins
	}
	net := lost(g, rules.Light) - lost(g, rules.Dark)
	return map[learn.Aim]bool{
		learn.Gain:  net >= goal.Pieces,
		learn.Trade: net >= 0 && lost(g, rules.Light) > 0,
		learn.Crown: net >= -goal.Pieces && crowned(g, rules.Dark),
		learn.Guard: net >= 0 && g.Plies()%2 == 0 && steps(g) == goal.Moves && !crowned(g, rules.Light),
	}[goal.Aim]
}

// reachable tries every move of both sides.
func reachable(goal learn.Goal, g *game.Game) bool {
	if steps(g) > goal.Moves || achieved(goal, g) || g.Outcome().Over() {
		return steps(g) <= goal.Moves && achieved(goal, g)
	}
	dark := g.Plies()%2 == 0
	return dark == slices.ContainsFunc(g.Position().Moves(nil), func(m rules.Move) bool { return reachable(goal, with(g, m)) == dark })
}

// A checker says whether what the page was told of a try is true.
type checker struct {
	tables *endgame.Tables
	goal   learn.Goal
}

// outcome is for Dark.
func (c checker) outcome(g *game.Game) (endgame.Outcome, bool) {
	v, known := c.tables.Probe(g.Position())
	if result := g.Outcome().Result; result != "" {
		return map[game.Result]endgame.Outcome{game.DarkWins: endgame.Win, game.LightWins: endgame.Loss}[result], true
	}
	return v.After(g.QuietPlies()).Outcome * endgame.Outcome(1-2*(g.Plies()%2)), known
}

// holds checks the verdict on a move, which led to tried and was played out to end, and its sentence.
func (c checker) holds(tried, end *game.Game, verdict learn.Verdict, text string) bool {
	took, gave := lost(end, rules.Light), lost(end, rules.Dark)
	says := func(why learn.Why) bool {
		return strings.Contains(text, words.Of("why."+string(why), words.Number(took), words.Number(gave)).String())
	}
	if c.goal.Aim == learn.Win || c.goal.Aim == learn.Hold {
		outcome, known := c.outcome(end)
		enough := outcome == endgame.Win || c.goal.Aim == learn.Hold && outcome == endgame.Draw
		if inCorner := tried.Position().Pieces(rules.Dark)&rules.SetOf(1, 5) != 0; c.goal.Aim == learn.Hold && !inCorner && enough {
			return verdict == learn.Missed && says(learn.LeavesCorner)
		}
		if verdict == learn.Missed {
			return known && !enough && says(map[endgame.Outcome]learn.Why{endgame.Draw: learn.Why(playout.Drawn), endgame.Loss: learn.Lost}[outcome])
		}
		return enough && known || !known && verdict == ""
	}
	if verdict != learn.Missed {
		return reachable(c.goal, tried) && achieved(c.goal, end) == (verdict == learn.Found)
	}
	truth := says(learn.Loses) && gave > took || says(learn.LetsCrown) && crowned(end, rules.Light) || says(learn.TooFew) && took > gave ||
		says(learn.OnlyTrades) && took == gave && took > 0 || says(learn.Escapes) && took+gave == 0
	return truth && !reachable(c.goal, tried) && end.Position().Jumpers() == 0
}

// Along each step's own answer, every legal move is played at every turn.
func TestEveryMoveOfEveryStepGetsATrueVerdict(t *testing.T) {
	lazy := endgame.NewLazy(t.Context(), endgame.DefaultDir(), endgame.MaxPieces)
	tables, err := lazy.Wait(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	section := New(master.NewPool(1, lazy))
	ask := func(lesson learn.Lesson, moves []string) (state lessonState, text string) {
		replies := apptest.Ask(t.Context(), section, map[string]any{"type": "lesson", "lesson": lesson.ID, "moves": moves})
		last := replies[len(replies)-1]
		if err := json.Unmarshal(last.State, &state); err != nil || strings.Contains(last.Status(), "lesson."+lesson.ID) {
			t.Fatalf("%s, %v: %v, %v, %s", lesson.ID, moves, err, last.Error, last.Status())
		}
		return state, last.Status()
	}
	for _, lesson := range lessons() {
		if lesson.Guide() != nil || lesson.Goal.Aim == learn.Draw {
			continue // internal/learn plays these from both sides
		}
		state, _ := ask(lesson, nil)
		for state.Verdict == "" {
			g, _ := lesson.Replay(state.Moves)
			right := 0
			for _, m := range g.Position().Moves(nil) {
				// The steps that have lines have a test of their own. Master's defence is too slow to meet at every move.
				if lesson.Goal.Aim == 0 || lesson.Solved() && g.Position().Play(m).Count() > endgame.MaxPieces && g.Plies() > 0 {
					continue
				}
				got, text := ask(lesson, append(g.Written(), m.String()))
				if end, _ := lesson.Replay(got.Moves); !(checker{tables, lesson.Goal}).holds(with(g, m), end, got.Verdict, text) {
					t.Errorf("%s: after %v, %v led to %v and %q: %s", lesson.ID, g.Written(), m, got.Moves, got.Verdict, text)
				}
				if got.Verdict != learn.Missed {
					right++
				}
			}
			// The words of praise describe one idea, so no other move may earn them.
			if right > 1 && !lesson.Solved() && g.Plies() == 0 {
				t.Errorf("%s has %d right moves", lesson.ID, right)
			}
			state, _ = ask(lesson, append(state.Moves, state.Answer))
		}
		if state.Verdict != learn.Found || len(state.Moves) == 0 {
			t.Errorf("%s: its own answer %v is %s", lesson.ID, state.Moves, state.Verdict)
		}
	}
	if n := len(lessons()); n < 40 {
		t.Errorf("the course has %d steps", n)
	}
}

func TestAClassicEndingIsPlayedFromTheOtherSideAndEveryEndingLeadsToPractice(t *testing.T) {
	section := New(master.NewPool(1, endgame.NewLazy(t.Context(), endgame.DefaultDir(), endgame.MaxPieces)))
	for _, lesson := range lessons() {
		if practicePath(lesson) == "" && (lesson.Solved() || lesson.Motif != "") {
			t.Errorf("%s leads nowhere", lesson.ID)
		}
		replies := apptest.Ask(t.Context(), section, map[string]any{"type": "lesson", "lesson": lesson.ID, "other": true})
		last := replies[len(replies)-1]
		if !lesson.Classic {
			if last.Error == nil {
				t.Errorf("%s has another side", lesson.ID)
			}
		} else if board := last.Table.Board; board.Bottom != "light" || board.FEN[0] != 'W' || len(board.Paths) == 0 || strings.Contains(last.Status(), "lesson.") {
			t.Errorf("%s: got %s, with %s", lesson.ID, board.FEN, last.Status())
		}
	}
}
