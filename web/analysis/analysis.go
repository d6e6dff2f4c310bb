// Package analysis is the section in which any line can be tried, with the engine's help.
package analysis

import (
	"cmp"
	"context"
	"fmt"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"
)

// maxName bounds a player's name beside the board, in characters.
const maxName = 100

type section struct {
	master   *master.Pool
	patience patience
}

// New returns the section. The engine's searches take their turns in pool.
func New(pool *master.Pool) app.Section { return section{pool, playersPatience}.build() }

func (s section) build() app.Section {
	start := tableOf(game.New(rules.Start()), rules.Dark, ui.BySide(), game.Outcome{})
	return app.Section{
		Link:  ui.Link{Path: "/analysis", Name: words.Of("nav.analysis"), Icon: ui.IconSearch},
		Pages: []app.Page{app.Fixed("/analysis", Screen(start))},
		Requests: []app.Handler{
			app.Handle("analysis-check", app.LaneView, check),
			app.Handle("analysis-show", app.LaneView, show),
			app.Handle("analysis-engine", "analysis", s.think),
		},
	}
}

// An analysisLine is one line of the tree that the page keeps. No draw rule binds it.
type analysisLine struct {
	Rules string   `json:"rules,omitempty"`
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
}

func (l analysisLine) replay() (*game.Game, error) {
	g, err := game.ReplayUnder(l.Rules, l.FEN, l.Moves)
	if err != nil {
		return nil, app.Refuse(app.BadRecord, "analysis.unreadable", err)
	}
	return g, nil
}

// check returns a typed position or line in its canonical form.
func check(_ context.Context, caller app.Caller, line analysisLine) error {
	g, err := line.replay()
	if err != nil {
		return err
	}
	return caller.Send(app.Reply{State: analysisLine{g.Rules().Word(), g.Until(0).FEN(), g.Written()}})
}

type analysisRequest struct {
	analysisLine
	Bottom string `json:"bottom"`
	Dark   string `json:"dark"` // the ui.Players' names, if they have any
	Light  string `json:"light"`
	// End is how the game ended, if this is its last position. An imported game gives no reason.
	End game.Outcome `json:"end"`
}

type analysisState struct {
	FEN     string     `json:"fen"`
	Turn    string     `json:"turn"`
	Opening string     `json:"opening"`
	CanMove bool       `json:"canMove"`
	Search  *search    `json:"search"`
	Book    []bookMove `json:"book,omitempty"`
}

// show shows the end of a line, with the side to move free to play on.
func show(ctx context.Context, caller app.Caller, request analysisRequest) error {
	g, err := request.replay()
	if err != nil {
		return err
	}
	bottom, known := rules.ParseSide(cmp.Or(request.Bottom, rules.Dark.Word()))
	if !known {
		return app.Refuse(app.BadRequest, "analysis.bottom", request.Bottom)
	}
	if _, won := request.End.Result.Winner(); request.End.Over() && !won && request.End.Result != game.Draw {
		return app.Refuse(app.BadRequest, "analysis.result", request.End.Result)
	}
	who := ui.BySide()
	for side, name := range [...]string{rules.Dark: request.Dark, rules.Light: request.Light} {
		if name != "" {
			who[side] = ui.Player{Name: words.Text(fmt.Sprintf("%.*s", maxName, name)), Note: who[side].Name}
		}
	}
	table, position := tableOf(g, bottom, who, request.End), g.Position()
	state := analysisState{FEN: g.FEN(), Turn: position.Turn.Word(), Opening: g.Opening(), CanMove: table.Board.Idle.IsZero(), Search: searchFor(g.Rules(), position), Book: bookMoves(ctx, g)}
	return caller.Send(app.Reply{State: state, Table: table.View(ctx)})
}

func tableOf(g *game.Game, bottom rules.Side, who ui.Players, end game.Outcome) ui.Table {
	position := g.Position()
	status, idle := ui.TurnStatus(g, false), words.Phrase{}
	switch {
	case !g.Rules().CanMove(position):
		end, idle = g.Outcome(), ui.IdleOver
	case g.Plies() == game.MaxPlies:
		idle = words.Of("analysis.full", game.MaxPlies)
		status.Detail = idle
	case !g.Rules().MustJump(position):
		status.Detail = ui.LastMove(g).Or(words.Of("analysis.begin"))
	}
	if end.Over() {
		status = ui.EndStatus(end)
		status.Detail = status.Detail.Or(words.Of("analysis.ends-here"))
	}
	return ui.TableOf(g, bottom, idle, who, status).Ended(end.Result)
}
