package play

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"checkers/internal/game"
	"checkers/internal/learn"
	"checkers/internal/rules"
	"checkers/internal/view"
)

func init() { register("lesson", LanePlay, (*Service).lesson) }

// Learn returns the Learn section.
func Learn() (section view.Learn, err error) {
	if section.Rules, err = lessonViews(learn.Rules); err == nil {
		section.Tips, err = lessonViews(learn.Tips)
	}
	return section, err
}

func lessonViews(lessons []learn.Lesson) ([]view.Lesson, error) {
	var views []view.Lesson
	for _, lesson := range lessons {
		g, err := lesson.Replay(nil)
		if err != nil {
			return nil, err
		}
		views = append(views, view.Lesson{
			ID: lesson.ID, Title: lesson.Title, Text: lesson.Text, Task: lesson.Task,
			Answer:   strings.Join(lesson.Lines[0], ", ") + ". " + lesson.Found,
			Board:    boardOf(game.New(g.Position()), rules.Dark, ""),
			Position: piecesInWords(g.Position()),
		})
	}
	return views, nil
}

// piecesInWords lists a small position: "Dark man on 10 and light king on 30."
func piecesInWords(position rules.Position) string {
	var pieces []string
	for _, side := range []rules.Side{rules.Dark, rules.Light} {
		for s := range position.Pieces(side).All() {
			pieces = append(pieces, pieceOn(position, s)+" on "+strconv.Itoa(int(s)))
		}
	}
	list := listOf(pieces)
	return strings.ToUpper(list[:1]) + list[1:] + "."
}

type lessonRequest struct {
	Lesson string   `json:"lesson"`
	Moves  []string `json:"moves"`
}

type lessonState struct {
	Moves   []string `json:"moves"`
	Verdict string   `json:"verdict,omitempty"` // "found" or "missed"
}

// lesson judges the moves tried in a lesson, and plays Light's reply if there is one.
func (s *Service) lesson(_ context.Context, caller Caller, request lessonRequest) error {
	lesson, known := learn.Find(request.Lesson)
	if !known {
		return Refuse(CodeBadRequest, "There is no lesson %.40q.", request.Lesson)
	}
	for moves := slices.Clip(request.Moves); ; {
		g, err := lesson.Replay(moves)
		if err != nil {
			return Refuse(CodeBadMove, "That cannot be played: %.200v.", err)
		}
		rest, right := lesson.Rest(moves)
		state := lessonState{Moves: moves}
		status := view.Status{Title: "Your move", Detail: lesson.Task, Tone: view.Ready}
		idle, more := "", false
		switch {
		case !right:
			state.Verdict, idle = "missed", "Press Try again to start over."
			status = view.Status{Title: "Not quite", Detail: lesson.Miss, Tone: view.Urgent}
		case len(rest) == 0:
			state.Verdict, idle = "found", "You have finished this lesson."
			status = view.Status{Title: "You found it!", Detail: lesson.Found, Tone: view.Good}
		case g.Position().Turn == rules.Light:
			idle, more = "Wait for Light to move.", true
			status = view.Status{Title: "Good", Detail: "Light has to jump.", Tone: view.Calm}
		case len(moves) > 0:
			status.Detail = "Now take your jump."
		}
		err = caller.Send(Reply{More: more, State: state, Views: []any{boardOf(g, rules.Dark, idle), status}})
		if err != nil || !more {
			return err
		}
		moves = append(moves, rest[0])
	}
}
