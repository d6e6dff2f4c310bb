package play

import (
	"cmp"
	"errors"
	"fmt"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/internal/view"
)

const (
	idleWatching = "You are watching. Only the two players can move."
	titleYours   = "Your move"
)

// watched returns what a page is sent for one update of its game.
func (at seat) watched(update online.Update) (OnlineState, view.Table) {
	state := at.state()
	if update.Err != nil {
		status := problemStatus(update.Err)
		state.Problem, _ = errors.AsType[*Refusal](onlineRefusal(update.Err))
		state.Title, state.Can = status.Title, []online.Action{}
		if at.game.Version == 0 {
			return state, emptyTable(status)
		}
		return state, at.table(status, status.Title+".", at.players())
	}

	who := at.players()
	for side := range who {
		presence := "away"
		switch {
		case update.Present[side]:
			presence = "here"
			state.Present = append(state.Present, rules.Side(side).Word())
		case !at.game.Joined() && rules.Side(side) != at.game.Host:
			presence = "not joined yet"
		}
		if !at.held {
			who[side].Note = presence
		} else if rules.Side(side) != at.side {
			who[side].Note += ", " + presence
		}
	}
	status, idle := at.status()
	state.Title = status.Title
	if state.YourTurn {
		state.Title = titleYours
	}
	return state, at.table(status, idle, who)
}

func (at seat) table(status view.Status, idle string, who players) view.Table {
	table := tableOf(at.history, at.side, idle, who)
	table.Status, table.Board.Result = status, string(at.game.Outcome.Result)
	if !at.game.Joined() {
		table.Dark.ToMove = false
	}
	return table
}

// emptyTable stands in for a game that is not known.
func emptyTable(status view.Status) view.Table {
	table := tableOf(game.New(rules.Position{}), rules.Dark, cmp.Or(status.Detail, status.Title), seat{}.players())
	table.Status, table.Board.FEN, table.Dark.ToMove = status, "", false
	return table
}

// players names the strips as the browser's copy of the game will.
func (at seat) players() players {
	m := match{side: at.side}
	if at.held {
		m.record.Vs = vsOnline
	}
	return m.players()
}

func problemStatus(err error) view.Status {
	status := view.Status{Title: "This game cannot be read", Detail: onlineRefusal(err).Error(), Tone: view.Over}
	switch {
	case errors.Is(err, online.ErrUnavailable):
		status.Title, status.Tone = "Online play is unavailable", view.Urgent
	case errors.Is(err, online.ErrCancelled):
		status.Title = "This game was cancelled"
	case errors.Is(err, online.ErrGone):
		status.Title = "This game has expired"
	}
	return status
}

// status returns the sentence about the game, and why the page cannot move, if that is so.
func (at seat) status() (status view.Status, idle string) {
	g := at.game
	switch {
	case !g.Joined() && at.held:
		detail := fmt.Sprintf("Send the link within a day. You play %s.", at.side)
		return view.Status{Title: "Invite a friend", Detail: detail, Tone: view.Calm}, "Your friend has not joined yet."
	case !g.Joined():
		detail := fmt.Sprintf("Join your friend's game, and play %s.", at.side)
		return view.Status{Title: "You are invited", Detail: detail, Tone: view.Ready}, "Press Join to play."
	case g.Outcome.Over() && at.held:
		status, idle = endStatusFor(g.Outcome, at.side, "Your friend"), idleOver
	case g.Outcome.Over():
		status, idle = endStatus(g.Outcome), idleOver
	case at.history.Plies() >= game.MaxPlies:
		status = fullStatus()
		idle = status.Title + "."
	case at.toMove():
		status = turnStatus(at.history, titleYours)
	case at.held:
		status, idle = at.waiting("Your friend's move"), "Wait for your friend to move."
	default:
		status, idle = at.waiting("Watching: "+g.Turn().String()+" to move"), idleWatching
	}
	return at.withNews(status), idle
}

func (at seat) waiting(title string) view.Status {
	if at.history.Plies() == 0 {
		return view.Status{Title: title, Detail: "The game has begun. Dark moves first.", Tone: view.Calm}
	}
	return view.Status{Title: title, Detail: progress(at.history), Tone: view.Calm}
}

// onlineNews tells an action, after the name of the player who took it.
var onlineNews = map[online.Action]string{
	online.OfferDraw:       "offered a draw",
	online.DeclineDraw:     "declined the draw",
	online.RequestTakeback: "asked for a takeback",
	online.AcceptTakeback:  "allowed the takeback",
	online.DeclineTakeback: "declined the takeback",
	online.OfferRematch:    "offered a rematch",
	online.AcceptRematch:   "accepted the rematch",
	online.DeclineRematch:  "declined the rematch",
}

// offerTitles asks for an answer. A rematch leaves the result in the title.
var offerTitles = map[online.Action]string{online.OfferDraw: "A draw?", online.RequestTakeback: "A takeback?"}

// withNews puts an open offer, or else the latest answer to one, into a status.
func (at seat) withNews(status view.Status) view.Status {
	g := at.game
	action, by := g.Last.Action, g.Last.By
	if g.Offer.Kind != "" {
		action, by = g.Offer.Kind, g.Offer.By
	}
	name := by.String()
	if at.held {
		name = "Your friend"
		if by == at.side {
			name = "You"
		}
	}
	switch {
	case action == online.Join && at.held:
		status.Detail = fmt.Sprintf("%s joined. You play %s.", name, at.side)
	case onlineNews[action] != "":
		status.Detail = name + " " + onlineNews[action] + "."
	}
	if g.Offer.Kind != "" && at.held && by != at.side {
		status.Tone = view.Urgent
		status.Title = cmp.Or(offerTitles[action], status.Title)
		if at.toMove() {
			status.Detail += " It is your move."
		}
	}
	return status
}
