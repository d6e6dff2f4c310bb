package play

import (
	"fmt"
	"strconv"
	"strings"

	"checkers/internal/coach/puzzle"
	"checkers/internal/rules"
	"checkers/internal/view"
)

var puzzleGrades = map[puzzle.Grade]string{puzzle.Easy: "Easy", puzzle.Medium: "Medium", puzzle.Hard: "Hard"}

var puzzleKinds = map[puzzle.Kind]struct{ name, task string }{
	puzzle.Shot:         {"A shot", "Find the only move that wins."},
	puzzle.Breakthrough: {"A breakthrough", "Give something up to get a king."},
	puzzle.Ending:       {"An ending", "Find the only move that wins."},
}

func puzzleAbout(p *puzzle.Puzzle) string {
	return puzzleKinds[p.Kind].name + " in " + puzzleCount(p.Moves(), "move")
}

// puzzleNumber spells a count of pieces or moves.
func puzzleNumber(n int) string {
	return strings.Fields("none one two three four five six seven eight nine ten eleven twelve")[n]
}

func puzzleCount(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return puzzleNumber(n) + " " + noun
}

func puzzleTask(p *puzzle.Puzzle, turn int) view.Status {
	if turn == 0 {
		return view.Status{Title: p.Solver().String() + " to play and win", Detail: puzzleAbout(p) + ". " + puzzleKinds[p.Kind].task, Tone: view.Ready}
	}
	status := view.Status{Title: "Keep going", Detail: fmt.Sprintf("Move %d of %d. ", turn+1, p.Moves()), Tone: view.Ready}
	switch position := p.Game(turn).Position(); {
	case position.Jumpers() == 0:
		status.Detail += "Again, only one move wins."
	case position.MoveCount() == 1:
		status.Detail += "Take the jump."
	default:
		status.Detail += "Choose the right jump."
	}
	return status
}

func puzzleHintStatus(squares []int) view.Status {
	detail := fmt.Sprintf("Look at the piece on %d. Press Hint again for the move.", squares[0])
	if len(squares) > 1 {
		words := make([]string, len(squares))
		for i, square := range squares {
			words[i] = strconv.Itoa(square)
		}
		detail = "Play " + strings.Join(words, " to ") + "."
	}
	return view.Status{Title: "Hint", Detail: detail, Tone: view.Ready}
}

// puzzleSolvedStatus sums up a whole solution.
func puzzleSolvedStatus(t puzzle.Tally) view.Status {
	var deeds []string
	if t.Gave > 0 {
		deeds = append(deeds, "gave "+puzzleNumber(t.Gave), "took "+puzzleNumber(t.Took))
	} else if t.Took > 0 {
		deeds = append(deeds, "won "+puzzleCount(t.Took, "piece"))
	}
	if t.Crowned {
		deeds = append(deeds, "crowned a man")
	}
	var sentences []string
	if len(deeds) > 0 {
		sentences = append(sentences, "You "+listOf(deeds)+".")
	}
	if t.End.Own == 0 {
		sentences = append(sentences, t.End.Turn.String()+" has no pieces left.")
	} else if t.Over() {
		sentences = append(sentences, t.End.Turn.String()+" cannot move.")
	}
	return view.Status{Title: "Solved!", Detail: strings.Join(sentences, " "), Tone: view.Good}
}

// puzzleWhyNot says what a refutation shows, and no more.
func puzzleWhyNot(start rules.Position, line []rules.Move) string {
	t, other := puzzle.TallyOf(start, line), start.Turn.Other()
	behind := t.End.Pieces(other).Count() - t.End.Pieces(start.Turn).Count()
	switch {
	case t.Over():
		return other.String() + " wins the game."
	case t.Gave > 0 && t.Took == 0:
		return fmt.Sprintf("%v takes %s for nothing.", other, puzzleCount(t.Gave, "piece"))
	case t.Gave > t.Took:
		return fmt.Sprintf("%v takes %s, and you take only %s.", other, puzzleNumber(t.Gave), puzzleNumber(t.Took))
	case t.Took > t.Gave:
		return fmt.Sprintf("You gain %s, but that is not enough.", puzzleCount(t.Took-t.Gave, "piece"))
	case t.Took > 0:
		return fmt.Sprintf("That only trades %s for %[1]s.", puzzleNumber(t.Took))
	case behind > 0:
		return fmt.Sprintf("%v plays %d to %d and stays %s ahead.", other, line[1].From(), line[1].To(), puzzleCount(behind, "piece"))
	}
	return fmt.Sprintf("%v escapes with %d to %d.", other, line[1].From(), line[1].To())
}
