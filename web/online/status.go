package online

import (
	"context"
	"strings"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/words"
	"checkers/web/ui"
)

// status returns the sentence about the game, and why the page cannot move, if that is so.
func (at seat) status(otherPresent bool) (status ui.Status, idle words.Phrase) {
	g, other := at.game, at.other()
	lost, theirMove, wait := words.Of("online.wins."+other), words.Of("online.their-move."+other), words.Of("online.idle-wait."+other)
	if them := at.players()[at.side.Other()]; them.Named {
		side := at.side.Other().Name()
		lost, theirMove, wait = words.Of("end.wins", side), words.Of("turn.side", side), words.Of("idle.wait", them.Name)
	}
	switch {
	case !g.Joined() && at.held:
		detail := words.Of("online.invite-how", at.side.Name())
		return ui.Status{Title: words.Of("online.invite"), Detail: detail, Tone: ui.Calm}, words.Of("online.idle-alone")
	case !g.Joined():
		detail := words.Of("online.invited-how", at.side.Name())
		return ui.Status{Title: words.Of("online.invited"), Detail: detail, Tone: ui.Ready}, words.Of("online.idle-join")
	case g.CalledOff && g.Tournament != "":
		return ui.Status{Title: words.Of("online.stopped"), Detail: words.Of("online.stopped-why"), Tone: ui.Over}, ui.IdleOver
	case g.CalledOff:
		why := words.Of("online.never-moved", g.Last.By.Name())
		if g.Last.Action == online.Resign {
			why = words.Of("online.left-early", g.Last.By.Name())
		}
		return ui.Status{Title: words.Of("online.called-off"), Detail: why, Tone: ui.Over}, ui.IdleOver
	case g.Outcome.Over() && at.held:
		status, idle = ui.EndStatusFor(g.Outcome, at.side, lost), ui.IdleOver
	case g.Outcome.Over():
		status, idle = ui.EndStatus(g.Outcome), ui.IdleOver
	case at.history.Plies() >= game.MaxPlies:
		status, idle = ui.FullStatus, ui.FullStatus.Detail
	case at.toMove():
		status = ui.TurnStatus(at.history, true)
	case at.held:
		status, idle = at.waiting(theirMove), wait
	default:
		status, idle = at.waiting(words.Of("online.watching", g.Turn().Name())), words.Of("online.spectator")
	}
	if g.Anyone && at.held && !g.Over() {
		status = at.withWaits(status, otherPresent)
	}
	return at.withNews(status), idle
}

// ending tells in whole sentences how a game ended, to a player who was elsewhere.
func (at seat) ending(ctx context.Context) string {
	ctx = at.players().Cast(ctx)
	status, _ := at.status(false)
	if !strings.HasSuffix(status.Title.In(ctx), "!") {
		status.Title = words.Of("join.stop", status.Title)
	}
	return words.Sentences(words.Of("online.ended"), status.Title, status.Detail).In(ctx)
}

// other returns the word by which the catalogue knows the other player.
func (at seat) other() string {
	if at.game.Anyone || at.game.Tournament != "" {
		return "opponent"
	}
	return "friend"
}

// withWaits tells a player how long a stranger can keep them waiting.
func (at seat) withWaits(status ui.Status, otherPresent bool) ui.Status {
	switch {
	case !at.game.Begun():
		status.Detail = words.Of("online.first-move", at.side.Name())
	case at.deserted[at.side.Other()]:
		return ui.Status{Title: words.Of("online.deserted"), Detail: words.Of("online.deserted-how"), Tone: ui.Urgent}
	case !otherPresent && !at.toMove():
		status.Detail = words.Of("online.claim-soon")
	}
	return status
}

func (at seat) waiting(title words.Phrase) ui.Status {
	if at.history.Plies() == 0 {
		return ui.Status{Title: title, Detail: words.Of("online.begun", at.game.Turn().Name()), Tone: ui.Calm}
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
	} else if at.held && (action == online.Join || !at.players()[by].Named) {
		doer = "news." + at.other() + "."
	}
	switch action {
	case online.Join:
		if at.held {
			status.Detail = words.Of(doer+string(action), at.side.Name())
		}
		if g.Clock.Timed() {
			status.Detail = words.Sentences(status.Detail, words.Of("online.clocks-start"))
		}
	case online.OfferDraw, online.DeclineDraw, online.RequestTakeback, online.AcceptTakeback, online.DeclineTakeback,
		online.OfferRematch, online.AcceptRematch, online.DeclineRematch:
		news := words.Of(doer+string(action), by.Name())
		if !g.Over() {
			status.Detail = news
		} else if action != online.OfferRematch || g.Offer.Kind != "" { // an offer that has lapsed is no news
			status.Detail = words.Sentences(status.Detail, news)
		}
	}
	if g.Offer.Kind != "" && at.held && by != at.side {
		status.Title, status.Tone = offerTitles[action].Or(status.Title), ui.Urgent
		if at.toMove() {
			status.Detail = words.Sentences(status.Detail, words.Of("online.still-yours"))
		}
	}
	return status
}
