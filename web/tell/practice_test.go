package tell

import (
	"slices"
	"strings"
	"testing"

	"checkers/internal/coach"
	"checkers/internal/learn"
	"checkers/internal/puzzle"
)

func TestEveryTopicLinksToALessonOrAPuzzleTheme(t *testing.T) {
	for _, topic := range coach.Topics() {
		href := practice(t.Context(), topic).Href
		_, isLesson := learn.Find(strings.TrimPrefix(href, "/learn#"))
		isTheme := slices.Contains(puzzle.Kinds, puzzle.Kind(strings.TrimPrefix(href, "/puzzles?theme=")))
		if !isLesson && !isTheme {
			t.Errorf("%s links to %s", topic, href)
		}
	}
}
