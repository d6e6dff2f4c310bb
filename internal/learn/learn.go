// Package learn owns the course. Each step is a small position in which Dark
// tries one idea, and the package rules on every try.
package learn

import (
	"context"
	"slices"
	"strings"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/motif"
	"checkers/internal/rules"
)

// A Chapter is a run of steps. The catalogue holds its name, and each lesson's words, under their ids.
type Chapter struct {
	ID      string
	Lessons []Lesson
}

// A Lesson is one step. It has either lines or a goal.
type Lesson struct {
	ID string
	// Only the steps of another rule set have Rules. Their words are under Topic, which rule sets share.
	Rules, Topic string
	Motif        motif.Motif // the one that its answer shows, if it teaches one
	FEN          string
	Setup        []string // moves played from FEN before the lesson begins
	Goal         Goal
	Side         rules.Side // the learner's in an ending, which is Dark unless the lesson is from the other side
	Classic      bool       // the ending can be played from the other side too
	// Lines are the right ways through: Dark's moves, with Light's replies between them.
	Lines [][]string
	// Misses answer the wrong first moves. One that is not here needs no answer to show it wrong.
	Misses []Miss
}

// A Miss is a wrong move and what follows from it.
type Miss struct {
	Why  Why
	Line []string // the move and its refutation
}

// A Verdict ends a try. These words are sent, so they never change.
type Verdict string

// The verdicts. A try that is still on its way has the empty one.
const (
	Found  Verdict = "found"
	Missed Verdict = "missed"
)

// A Why names what is wrong with a try. A lesson with lines has its own, among its words.
type Why string

// What can be wrong with a try at a goal. An ending that is played out has the words of a playout.Why, even when it is found.
const (
	Loses        Why = "loses"         // Dark has given more than it took
	LetsCrown    Why = "lets-crown"    // Light has made a king
	TooFew       Why = "too-few"       // Dark has gained, but has not reached the goal
	OnlyTrades   Why = "only-trades"   // each side has taken as many
	Escapes      Why = "escapes"       // nothing is taken, and the goal is out of reach in time
	LeavesCorner Why = "leaves-corner" // the king has stepped out of its double corner
	Lost         Why = "lost"          // with best play
)

// A Ruling says how a try stands.
type Ruling struct {
	Verdict Verdict
	Why     Why // of a miss, once its refutation has been played out
	// Next is Dark's right move, Light's answer, or the next move of a refutation. It is zero at the end.
	Next rules.Move
}

// Find returns the lesson with an id.
func Find(id string) (Lesson, bool) {
	chapters := slices.Clone(Course)
	for _, v := range rules.Variants {
		if strings.HasPrefix(id, v.Name) {
			chapters = append(chapters, Differences(v))
		}
	}
	for _, chapter := range chapters {
		if i := slices.IndexFunc(chapter.Lessons, func(l Lesson) bool { return l.ID == id }); i >= 0 {
			return chapter.Lessons[i], true
		}
	}
	return Lesson{}, false
}

// Teaching returns the first lesson on a motif.
func Teaching(m motif.Motif) Lesson {
	for _, chapter := range Course {
		if i := slices.IndexFunc(chapter.Lessons, func(l Lesson) bool { return l.Motif == m }); i >= 0 {
			return chapter.Lessons[i]
		}
	}
	return Lesson{}
}

// Replay returns the lesson's game after some moves.
func (l Lesson) Replay(moves []string) (*game.Game, error) {
	return game.ReplayUnder(l.Rules, l.FEN, slices.Concat(l.Setup, moves))
}

// Start returns the position in which the lesson begins, as a new game.
func (l Lesson) Start() *game.Game {
	g, err := l.Replay(nil)
	if err != nil {
		panic("lesson " + l.ID + ": " + err.Error())
	}
	return game.NewUnder(g.Rules(), g.Position())
}

// Judge rules on a game that Replay returned. The searcher may be nil unless the lesson is Solved.
func (l Lesson) Judge(ctx context.Context, g *game.Game, s *master.Searcher) Ruling {
	switch {
	case l.Goal.Aim == Hold:
		return l.Goal.judgeCorner(ctx, g, s)
	case l.Solved():
		return l.judgeEnding(ctx, g, s)
	case l.Goal.Aim != 0:
		return l.Goal.judge(g)
	}
	played := g.Written()[len(l.Setup):]
	// along finds the move after those played, which is zero at the line's end.
	along := func(line []string) (next rules.Move, on bool) {
		if on = len(played) <= len(line) && slices.Equal(line[:len(played)], played); on && len(played) < len(line) {
			next, _ = g.ParseMove(line[len(played)]) // the tests play every line
		}
		return next, on
	}
	for _, line := range l.Lines {
		if next, on := along(line); on && next == 0 {
			return Ruling{Verdict: Found}
		} else if on {
			return Ruling{Next: next}
		}
	}
	for _, miss := range l.Misses {
		if next, on := along(miss.Line); on {
			return Ruling{Missed, miss.Why, next}
		}
	}
	if len(played) == 1 {
		return Ruling{Verdict: Missed, Why: "miss"}
	}
	return Ruling{Verdict: Missed}
}
