package learn

import (
	"regexp"
	"testing"

	"checkers/internal/book"
	"checkers/internal/game"
	"checkers/internal/words"
)

func TestTheBookAgreesWithEachPrinciple(t *testing.T) {
	for _, lesson := range withLines(openingsSteps) {
		for _, line := range lesson.Lines {
			if entry, held := book.Ours().Last(replay(t, lesson, line...)); !held || !entry.Verdict.Playable() {
				t.Errorf("%s: the book has %+v for %v", lesson.ID, entry, line)
			}
		}
	}
	if best := book.Ours().At(replay(t, openingsSteps[0]))[0].Move.String(); best != "11-15" {
		t.Errorf("the first step says that the book likes 11-15 best, but it likes %s", best)
	}
}

func TestEachTrapFollowsFromTheMovesThatItsWordsGive(t *testing.T) {
	traps := 0
	for _, lesson := range openingsSteps {
		if lesson.Goal.Aim == 0 {
			continue
		}
		traps++
		for _, language := range words.Languages {
			text := words.Say(words.With(t.Context(), words.Match(language.Tag)), "lesson."+lesson.ID+".found")
			g, err := game.Replay("", regexp.MustCompile(`\d+[-x]\d+`).FindAllString(text, -1))
			if err != nil || g.Position() != lesson.Start().Position() {
				t.Errorf("%s in %s: %q does not lead to its position: %v", lesson.ID, language.Tag, text, err)
			}
		}
	}
	if traps != 5 {
		t.Errorf("there are %d traps", traps)
	}
}
