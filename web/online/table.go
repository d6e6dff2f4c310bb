package online

import (
	"context"
	"errors"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"
)

// watched returns what a page is sent for one update of its game.
func (at seat) watched(ctx context.Context, update online.Update) (State, ui.Table) {
	at.deserted = update.Deserted
	state := at.state()
	if at.game.Version != 0 {
		state.Terms = at.terms().In(ctx)
	}
	if update.Err != nil {
		problem := app.RefusalOf(refusal(update.Err))
		status := problemStatus(update.Err, problem.Message)
		state.Problem, state.Title, state.Can = problem.In(ctx), status.Title.In(ctx), []online.Action{}
		if state.Clock != nil {
			state.Clock.Running = "" // nobody can move, so the time will not count
		}
		if at.game.Version == 0 {
			return state, emptyTable(status)
		}
		return state, at.table(status, status.Detail, at.players())
	}

	who := at.players()
	state.Said = map[string]online.Remark{}
	for _, side := range rules.Sides {
		if at.held && update.Said[side] != "" {
			state.Said[side.Word()] = update.Said[side]
		}
		presence := words.Of("online.away")
		switch {
		case update.Present[side]:
			presence = words.Of("online.here")
			state.Present = append(state.Present, side.Word())
		case !at.game.Joined() && side != at.game.Host:
			presence = words.Of("online.not-joined")
		}
		if !at.held && who[side].Note.IsZero() {
			who[side].Note = presence
		} else if !at.held || side != at.side {
			who[side].Note = words.Of("join.comma", who[side].Note, presence)
		}
	}
	status, idle := at.status(update.Present[at.side.Other()])
	title := status.Title
	if state.YourTurn {
		title = words.Of("turn.yours")
	}
	state.Title, state.Premoves = at.title(title).In(who.Cast(ctx)), at.premoves()
	return state, at.table(status, idle, who)
}

func (at seat) table(status ui.Status, idle words.Phrase, who ui.Players) ui.Table {
	table := ui.TableOf(at.history, at.side, idle, who, status).Ended(at.game.Outcome.Result)
	if table.Moves.Given = at.game.Given; !at.game.Joined() || at.game.CalledOff {
		return table.Still()
	}
	return table
}

// emptyTable stands in for a game that is not known.
func emptyTable(status ui.Status) ui.Table {
	table := ui.TableOf(game.New(rules.Position{}), rules.Dark, status.Detail.Or(status.Title), ui.BySide(), status).Still()
	table.Board.Game = nil
	return table
}

func (at seat) players() ui.Players {
	if at.held {
		return ui.Named(ui.FacingOnline(at.side, at.game.Anyone), at.names())
	}
	return ui.Named(ui.BySide(), at.names())
}

func problemStatus(err error, why words.Phrase) ui.Status {
	status := ui.Status{Title: words.Of("online.unreadable"), Detail: why, Tone: ui.Over}
	switch {
	case errors.Is(err, online.ErrUnavailable):
		status.Title, status.Tone = words.Of("js.online.unavailable"), ui.Urgent
	case errors.Is(err, online.ErrCancelled):
		status.Title = words.Of("online.cancelled")
	case errors.Is(err, online.ErrGone):
		status.Title = words.Of("online.expired")
	}
	return status
}
