package online

import (
	"errors"

	"checkers/internal/app"
	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/ui"
)

// watched returns what a page is sent for one update of its game.
func (at seat) watched(update online.Update) (State, ui.Table) {
	state := at.state()
	if update.Err != nil {
		state.Problem = app.RefusalOf(refusal(update.Err))
		status := problemStatus(update.Err, state.Problem.Message)
		state.Title, state.Can = status.Title, []online.Action{}
		if at.game.Version == 0 {
			return state, emptyTable(status)
		}
		return state, at.table(status, status.Detail, at.players())
	}

	who := at.players()
	for _, side := range rules.Sides {
		presence := words.Of("online.away")
		switch {
		case update.Present[side]:
			presence = words.Of("online.here")
			state.Present = append(state.Present, side.Word())
		case !at.game.Joined() && side != at.game.Host:
			presence = words.Of("online.not-joined")
		}
		if !at.held {
			who[side].Note = presence
		} else if side != at.side {
			who[side].Note = words.Of("join.comma", who[side].Note, presence)
		}
	}
	status, idle := at.status()
	if state.Title = status.Title; state.YourTurn {
		state.Title = words.Of("turn.yours")
	}
	return state, at.table(status, idle, who)
}

func (at seat) table(status ui.Status, idle words.Phrase, who ui.Players) ui.Table {
	table := ui.TableOf(at.history, at.side, idle, who, status).Ended(at.game.Outcome.Result)
	if !at.game.Joined() {
		return table.Still()
	}
	return table
}

// emptyTable stands in for a game that is not known.
func emptyTable(status ui.Status) ui.Table {
	table := ui.TableOf(game.New(rules.Position{}), rules.Dark, status.Detail.Or(status.Title), ui.BySide(), status).Still()
	table.Board.FEN = ""
	return table
}

func (at seat) players() ui.Players {
	if at.held {
		return ui.FacingFriend(at.side)
	}
	return ui.BySide()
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

// status returns the sentence about the game, and why the page cannot move, if that is so.
func (at seat) status() (status ui.Status, idle words.Phrase) {
	g := at.game
	switch {
	case !g.Joined() && at.held:
		detail := words.Of("online.invite-how", at.side.Name())
		return ui.Status{Title: words.Of("online.invite"), Detail: detail, Tone: ui.Calm}, words.Of("online.idle-alone")
	case !g.Joined():
		detail := words.Of("online.invited-how", at.side.Name())
		return ui.Status{Title: words.Of("online.invited"), Detail: detail, Tone: ui.Ready}, words.Of("online.idle-join")
	case g.Outcome.Over() && at.held:
		status, idle = ui.EndStatusFor(g.Outcome, at.side, words.Of("online.friend-wins")), ui.IdleOver
	case g.Outcome.Over():
		status, idle = ui.EndStatus(g.Outcome), ui.IdleOver
	case at.history.Plies() >= game.MaxPlies:
		status, idle = ui.FullStatus, ui.FullStatus.Detail
	case at.toMove():
		status = ui.TurnStatus(at.history, true)
	case at.held:
		status, idle = at.waiting(words.Of("online.their-move")), words.Of("online.idle-wait")
	default:
		status, idle = at.waiting(words.Of("online.watching", g.Turn().Name())), words.Of("online.spectator")
	}
	return at.withNews(status), idle
}

func (at seat) waiting(title words.Phrase) ui.Status {
	if at.history.Plies() == 0 {
		return ui.Status{Title: title, Detail: words.Of("online.begun"), Tone: ui.Calm}
	}
	return ui.Status{Title: title, Detail: ui.Progress(at.history), Tone: ui.Calm}
}

// offerTitles ask for an answer. A rematch leaves the result in the title.
var offerTitles = map[online.Action]words.Phrase{
	online.OfferDraw:       words.Of("online.draw-asked"),
	online.RequestTakeback: words.Of("online.takeback-asked"),
}

// withNews puts an open offer, or else the latest answer to one, into a status.
func (at seat) withNews(status ui.Status) ui.Status {
	g := at.game
	action, by := g.Last.Action, g.Last.By
	if g.Offer.Kind != "" {
		action, by = g.Offer.Kind, g.Offer.By
	}
	doer := "news.side."
	if at.held && by == at.side {
		doer = "news.you."
	} else if at.held {
		doer = "news.friend."
	}
	switch action {
	case online.Join:
		if at.held {
			status.Detail = words.Of(doer+string(action), at.side.Name())
		}
	case online.OfferDraw, online.DeclineDraw, online.RequestTakeback, online.AcceptTakeback, online.DeclineTakeback,
		online.OfferRematch, online.AcceptRematch, online.DeclineRematch:
		status.Detail = words.Of(doer+string(action), by.Name())
	}
	if g.Offer.Kind != "" && at.held && by != at.side {
		status.Title, status.Tone = offerTitles[action].Or(status.Title), ui.Urgent
		if at.toMove() {
			status.Detail = words.Sentences(status.Detail, words.Of("online.still-yours"))
		}
	}
	return status
}
