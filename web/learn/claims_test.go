package learn

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/learn"
	"checkers/internal/motif"
	"checkers/internal/rules"
)

func took(g *game.Game) int { return lost(g, rules.Light) }
func gave(g *game.Game) int { return lost(g, rules.Dark) }

func exactly(taken, given int) func(*game.Game) bool {
	return func(g *game.Game) bool { return took(g) == taken && gave(g) == given }
}

func onePieceUp(g *game.Game) bool { return took(g) > gave(g) }

// claims says what the English words of a task or of its praise mean on the board, once a try is played out.
var claims = map[string]func(*game.Game) bool{
	`Take a man, and lose none|That man is yours`:                                        exactly(1, 0),
	`three men in one turn, and lose none|Three men, a`:                                  exactly(3, 0),
	`(takes?|Take) two men|Two men in one turn`:                                          func(g *game.Game) bool { return took(g) == 2 },
	`Take five men|Five at once`:                                                         func(g *game.Game) bool { return took(g) == 5 },
	`Give up one man and take two`:                                                       exactly(2, 1),
	`Give up one man and take three`:                                                     exactly(3, 1),
	`to take three pieces`:                                                               func(g *game.Game) bool { return took(g) == 3 },
	`Force a trade of one for one`:                                                       exactly(1, 1),
	`[Ww]in (a man|a piece with|one\.)|[Cc]ome out a (man|piece) ahead|you are a man up`: onePieceUp,
	`loses nothing|Save your man|Keep it shut`:                                           func(g *game.Game) bool { return gave(g) == 0 },
	`Make a king\.|Crowned\.|a crown at the end|made a king|Your new king`:               func(g *game.Game) bool { return crowned(g, rules.Dark) },
	`Make a king, for at most one man`:                                                   func(g *game.Game) bool { return crowned(g, rules.Dark) && gave(g)-took(g) <= 1 },
	`Win in one move|so you win`:                                                         func(g *game.Game) bool { return g.Outcome().Result == game.DarkWins },
	`take the king|The king is gone`:                                                     func(g *game.Game) bool { return g.Position().Pieces(rules.Light)&g.Position().Kings == 0 },
	`Stay in the double corner|Back and forth|step between 1 and 5`: func(g *game.Game) bool {
		for ply := 1; ply <= g.Plies(); ply++ {
			if g.At(ply).Pieces(rules.Dark)&rules.SetOf(1, 5) == 0 {
				return false
			}
		}
		return true
	},
}

// claimed reports whether a sentence makes any claim, and whether all that it makes hold.
func claimed(sentence string, g *game.Game) (made, holds bool) {
	holds = true
	for pattern, test := range claims {
		if regexp.MustCompile(pattern).MatchString(sentence) {
			made, holds = true, holds && test(g)
		}
	}
	return made, holds
}

func TestLessonsWordsAreTrueOfEveryMoveAcceptedRefusedOrShown(t *testing.T) {
	tables, err := endgame.Build(t.Context(), 2)
	if err != nil {
		t.Fatal(err)
	}
	searcher, checked := master.NewSearcher(tables), 0
	for _, lesson := range lessons() {
		// These are played out, and other tests hold their verdicts to the solved endings.
		if lesson.Goal.Aim == learn.Win || lesson.Goal.Aim == learn.Draw {
			continue
		}
		task, praise := Says(lesson, "task").String(), Says(lesson, "found").String()
		var try func(g *game.Game)
		try = func(g *game.Game) {
			ruling := lesson.Judge(t.Context(), g, searcher)
			asks, done := claimed(task, g)
			_, praiseHolds := claimed(praise, g)
			switch moves := g.Position().Moves(nil); {
			case ruling.Verdict == "" && g.Position().Turn == rules.Dark:
				if shown := lesson.Judge(t.Context(), with(g, ruling.Next), searcher); shown.Verdict == learn.Missed || !slices.Contains(moves, ruling.Next) {
					t.Errorf("%s: after %v, Show me plays %v, which is refused", lesson.ID, g.Written(), ruling.Next)
				}
				for _, m := range moves {
					try(with(g, m))
				}
			case ruling.Next != 0:
				try(with(g, ruling.Next))
			case ruling.Verdict == learn.Found && (!done || !praiseHolds), ruling.Verdict == learn.Missed && asks && done:
				t.Errorf("%s: %s is %s, for %q and %q", lesson.ID, strings.Join(g.Written(), " "), ruling.Verdict, task, praise)
			case asks:
				checked++
			}
		}
		start, _ := lesson.Replay(nil)
		try(start)
	}
	if checked < 100 {
		t.Errorf("only %d tries were checked against a claim", checked)
	}
}

func TestEachMotifHasALessonWhoseAnswerShowsIt(t *testing.T) {
	tables, err := endgame.Build(t.Context(), 2)
	if err != nil {
		t.Fatal(err)
	}
	searcher := master.NewSearcher(tables)
	for _, m := range motif.All {
		if learn.Teaching(m).Motif != m {
			t.Errorf("no lesson teaches %s", m)
		}
	}
	for _, lesson := range slices.DeleteFunc(lessons(), func(l learn.Lesson) bool { return l.Motif == "" }) {
		g := lesson.Start()
		for next := lesson.Judge(t.Context(), g, searcher).Next; next != 0; next = lesson.Judge(t.Context(), g, searcher).Next {
			g.Play(next)
		}
		if !slices.ContainsFunc(motif.Find(g.At(0), g.Moves(), rules.Dark), func(s motif.Sighting) bool { return s.Motif == lesson.Motif }) {
			t.Errorf("%s: %v shows no %s", lesson.ID, g.Written(), lesson.Motif)
		}
	}
}
