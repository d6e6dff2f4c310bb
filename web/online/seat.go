package online

import (
	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/web/app"
)

// A seat is an online game as one page sees it.
type seat struct {
	game     online.Game
	history  *game.Game
	held     bool       // false for a spectator, and for a visitor who has yet to join
	side     rules.Side // the page's own, else the free one, else Dark
	clocks   online.Reading
	deserted [2]bool // only a watch knows
}

func (s section) seatAt(g online.Game, secret online.Secret) seat {
	at := seat{game: g, history: g.History()}
	if g.Clock.Timed() {
		at.clocks = s.games.Clocks(g)
	}
	if at.side, at.held = g.SeatOf(secret); !at.held && g.Version != 0 && !g.Joined() {
		at.side = g.Host.Other()
	}
	return at
}

// State is what a page's code is told of an online game. It holds no secret.
type State struct {
	ID       string          `json:"id"`
	Version  uint64          `json:"version"`        // 0 if the game could not be read
	Side     string          `json:"side,omitempty"` // of the seat that the request's secret holds
	Joined   bool            `json:"joined"`
	Moves    []string        `json:"moves"`
	FEN      string          `json:"fen"`
	YourTurn bool            `json:"yourTurn"`
	Outcome  *game.Outcome   `json:"outcome,omitempty"`
	End      *game.Outcome   `json:"end,omitempty"` // the outcome again, if the players chose it
	Offer    *Offer          `json:"offer,omitempty"`
	Rematch  string          `json:"rematch,omitempty"`
	Can      []online.Action `json:"can"`
	Created  int64           `json:"created"` // milliseconds since 1970
	Moved    int64           `json:"moved"`

	Rules     string       `json:"rules,omitempty"`
	Start     string       `json:"start,omitempty"` // a FEN, unless the game began from the usual position
	Given     int          `json:"given,omitempty"`
	Names     []string     `json:"names,omitempty"`
	Anyone    bool         `json:"anyone,omitempty"`
	CalledOff bool         `json:"calledOff,omitempty"`
	Score     online.Score `json:"score,omitzero"`
	Clock     *Clock       `json:"clock,omitempty"`
	Times     game.Times   `json:"times,omitempty"` // once the game is over

	Tournament string `json:"tournament,omitempty"` // its id

	Ending string `json:"ending,omitempty"` // in words, for a page that only follows the game

	// Only a watch tells these.
	Terms    string                   `json:"terms,omitempty"`
	Premoves string                   `json:"premoves,omitempty"`
	Present  []string                 `json:"present,omitempty"`
	Said     map[string]online.Remark `json:"said,omitempty"`   // by side, and only to the players
	Alerts   bool                     `json:"alerts,omitempty"` // the player may ask to be told of the game
	Title    string                   `json:"title,omitempty"`
	Problem  *app.ToldRefusal         `json:"problem,omitempty"`
}

// A Clock is a game's clocks as they stood when the reply was sent. It names no
// time of day, so the page's own date does not matter.
type Clock struct {
	game.Clock
	Dark    int64  `json:"dark"` // milliseconds left
	Light   int64  `json:"light"`
	Running string `json:"running,omitempty"` // the side whose time is going
	Paused  int64  `json:"paused,omitempty"`  // for so many milliseconds first
}

func (at seat) clock() *Clock {
	if !at.game.Clock.Timed() {
		return nil
	}
	left := at.clocks.Left
	clock := Clock{Clock: at.game.Clock, Dark: left[rules.Dark].Milliseconds(), Light: left[rules.Light].Milliseconds()}
	if at.clocks.Running {
		clock.Running, clock.Paused = at.game.Turn().Word(), at.clocks.Paused.Milliseconds()
	}
	return &clock
}

// An Offer awaits the other player's answer.
type Offer struct {
	Kind online.Action `json:"kind"`
	By   string        `json:"by"`
}

func (at seat) state() State {
	g := at.game
	state := State{ID: g.ID, Version: g.Version, Moves: append([]string{}, g.Moves...), Can: []online.Action{}}
	if g.Version == 0 {
		return state
	}
	state.Joined, state.FEN, state.YourTurn = g.Joined(), at.history.FEN(), at.toMove()
	state.Created, state.Moved, state.Rematch = g.Created.UnixMilli(), g.Moved.UnixMilli(), g.Rematch
	state.Rules, state.Start, state.Given, state.Names, state.Anyone = g.Rules, g.FEN, g.Given, at.names(), g.Anyone
	state.CalledOff, state.Score, state.Clock, state.Tournament = g.CalledOff, g.Score(), at.clock(), g.Tournament
	switch {
	case at.held:
		state.Side, state.Can = at.side.Word(), append(state.Can, g.Actions(at.side, at.deserted)...)
	case !g.Joined():
		state.Can = append(state.Can, online.Join)
	}
	if g.Outcome.Over() {
		state.Outcome, state.Times = &g.Outcome, g.Times
		if !at.history.Outcome().Over() {
			state.End = &g.Outcome
		}
	}
	if g.Offer.Kind != "" {
		state.Offer = &Offer{g.Offer.Kind, g.Offer.By.Word()}
	}
	return state
}

func (at seat) toMove() bool {
	return at.held && at.game.Joined() && !at.game.Over() && at.game.Turn() == at.side
}
