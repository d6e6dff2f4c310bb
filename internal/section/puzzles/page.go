// Package puzzles is the section in which puzzles are solved.
package puzzles

import (
	"net/url"
	"time"

	"checkers/internal/app"
	"checkers/internal/engine"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
	"checkers/internal/words"
	view "checkers/web/puzzles"
	"checkers/web/ui"
)

// New returns the section.
func New() app.Section {
	return app.Section{
		Link:     ui.Link{Path: "/puzzles", Name: words.Of("nav.puzzles"), Icon: ui.IconTarget},
		Pages:    []app.Page{{Path: "/puzzles", Render: page}, {Path: "/puzzles/{id}", Render: page}},
		Requests: []app.Handler{app.Handle("puzzle", app.LanePlay, try)},
	}
}

// page shows the puzzle with an id, or else the day's. An id that has left the set still stands for its position.
func page(visit app.Visit) (ui.Screen, error) {
	set, err := puzzle.Embedded()
	if err != nil {
		return ui.Screen{}, err
	}
	daily := set.Daily(time.Now())
	p := daily
	if visit.ID != "" {
		p = set.Find(visit.ID)
	}
	if p != nil {
		return view.Screen(view.Puzzle{Puzzle: p, Set: set, Daily: daily, Today: visit.ID == "", Table: frameAt(p, 0).table}), nil
	}
	if position, ok := puzzle.PositionOf(visit.ID); ok {
		return view.Retired(position, againstMaster(position, position.Turn)), nil
	}
	return ui.Screen{}, app.ErrNoPage
}

func againstMaster(position rules.Position, side rules.Side) string {
	return "/?" + url.Values{"vs": {engine.Master.String()}, "side": {side.Word()}, "fen": {position.FEN()}}.Encode()
}
