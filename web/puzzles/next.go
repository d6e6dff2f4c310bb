package puzzles

import (
	"context"

	"checkers/internal/puzzle"
	"checkers/internal/words"
	"checkers/web/app"
)

const (
	firstRating = 800 // as in the browser
	maxRating   = 5000
)

type nextRequest struct {
	Rating int      `json:"rating"`
	Theme  string   `json:"theme"`
	Again  []string `json:"again"`
	Seen   []string `json:"seen"`
	Day    *int64   `json:"day"` // if given, it asks for the puzzle of that day since 1970
}

type nextState struct {
	ID         string `json:"id"`
	Difficulty int    `json:"difficulty"`
	Side       string `json:"side"` // the solver's
}

func (r nextRequest) pick(set *puzzle.Set) (*puzzle.Puzzle, error) {
	if r.Day != nil {
		return set.Daily(*r.Day), nil
	}
	wish := puzzle.Wish{Rating: min(max(r.Rating, 0), maxRating), Again: r.Again, Seen: r.Seen}
	if r.Theme != AnyTheme {
		wish.Theme = puzzle.Theme(r.Theme)
	}
	if p := set.Pick(wish); p != nil {
		return p, nil
	}
	var names []words.Phrase
	for _, theme := range puzzle.Themes() {
		names = append(names, words.Text(string(theme)))
	}
	return nil, app.Refuse(app.BadRequest, "puzzle.no-theme", r.Theme, words.List(names))
}

// next chooses a puzzle, and answers with its first position.
func next(ctx context.Context, caller app.Caller, request nextRequest) error {
	set, err := puzzle.Embedded()
	if err != nil {
		return err
	}
	p, err := request.pick(set)
	if err != nil {
		return err
	}
	return caller.Send(app.Reply{State: nextState{p.ID(), p.Difficulty(), p.Solver().Word()}, Table: frameAt(p, 0).table.View(ctx)})
}
