// Package openings is the section in which openings are browsed and drilled.
package openings

import (
	"context"
	"sync"

	"checkers/internal/book"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/match"
	"checkers/internal/opening"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"
)

// New returns the section.
func New() app.Section {
	return app.Section{
		Pages: []app.Page{
			app.Fixed("/openings", listScreen()),
			app.Fixed("/openings/drill", drillScreen()),
			{Path: "/openings/{id}", Render: pages().render},
		},
		Requests: []app.Handler{
			app.Handle("opening-look", app.LaneView, look),
			app.Handle("drill", app.LanePlay, drill),
		},
	}
}

// trapsByID holds each opening's traps, which are searched for once, when its page is first asked for.
type trapsByID map[string]func() []opening.Trap

func pages() trapsByID {
	traps := trapsByID{}
	for _, o := range opening.All() {
		traps[o.ID] = sync.OnceValue(func() []opening.Trap { return o.Traps(context.Background(), book.Ours()) })
	}
	return traps
}

func (traps trapsByID) render(visit app.Visit) (ui.Screen, error) {
	o, known := opening.Find(visit.ID)
	if !known {
		return ui.Screen{}, app.ErrNoPage
	}
	return openingScreen(o, traps[o.ID]()), nil
}

// A line is moves that a page holds, and the side at the bottom of its board.
type line struct {
	Rules string   `json:"rules"`
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
	Side  string   `json:"side"`
}

func (l line) replay() (*game.Game, rules.Side, error) {
	side, known := rules.ParseSide(l.Side)
	if !known {
		return nil, side, app.Refuse(app.BadRequest, "match.side", l.Side)
	}
	g, err := game.ReplayUnder(l.Rules, l.FEN, l.Moves)
	if err != nil {
		return nil, side, app.Refuse(app.BadRecord, "analysis.unreadable", err)
	}
	return g, side, nil
}

type lookRequest struct {
	line
	Ply int `json:"ply"`
}

// look shows a line after some of its moves.
func look(ctx context.Context, caller app.Caller, request lookRequest) error {
	g, side, err := request.replay()
	if err != nil {
		return err
	}
	if err := match.CheckPly(g, request.Ply); err != nil {
		return app.Because(app.BadRequest, err)
	}
	return caller.Send(app.Reply{Table: tableAt(g, request.Ply, side).View(ctx)})
}

func tableAt(g *game.Game, ply int, bottom rules.Side) ui.Table {
	table := ui.PastTable(g, ply, bottom, ui.BySide())
	table.Board.Idle = words.Of("openings.idle")
	return table
}

// A drillState is what the page needs to know of a position in order to drill it.
type drillState struct {
	Key   game.Key   `json:"key"`
	Turn  string     `json:"turn"`
	Legal int        `json:"legal"` // the number of moves
	Book  []bookMove `json:"book"`  // the best first; empty outside the book
	// Punishment wins a piece, where the book calls the last move losing and Master sees how.
	Punishment []string `json:"punishment,omitempty"`
}

type bookMove struct {
	Move    string `json:"move"`
	Verdict string `json:"verdict"`
	Stays   bool   `json:"stays,omitempty"`
}

// drill shows the end of a line to the player of one side. The page judges the moves and chooses the replies.
func drill(ctx context.Context, caller app.Caller, request line) error {
	g, side, err := request.replay()
	if err != nil {
		return err
	}
	p := g.Position()
	state := drillState{Key: game.KeyOf(g.Rules(), p), Turn: p.Turn.Word(), Legal: len(g.Legal()), Book: []bookMove{}}
	for _, e := range book.Ours().At(g) {
		state.Book = append(state.Book, bookMove{e.Move.String(), e.Verdict.String(), e.Stays})
	}
	if last, held := book.Ours().Last(g); held && last.Verdict == book.Losing && p.Turn != side {
		state.Punishment = g.Rules().WriteAll(opening.Punishment(ctx, master.NewSearcher(nil), p))
	}
	var idle words.Phrase
	if p.Turn != side {
		idle = words.Of("idle.wait", side.Other().Name())
	}
	who := ui.Facing(side, side.Other().Name(), words.Phrase{})
	return caller.Send(app.Reply{State: state, Table: ui.TableOf(g, side, idle, who, ui.TurnStatus(g, true)).View(ctx)})
}
