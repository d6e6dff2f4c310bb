package online

import (
	"checkers/internal/app"
	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A seat is an online game as one page sees it.
type seat struct {
	game    online.Game
	history *game.Game
	held    bool       // false for a spectator, and for a visitor who has yet to join
	side    rules.Side // the page's own, else the free one, else Dark
}

func seatAt(g online.Game, secret online.Secret) seat {
	at := seat{game: g, history: g.History()}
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

	// Only a watch tells these.
	Present []string     `json:"present,omitempty"`
	Title   words.Phrase `json:"title,omitzero"`
	Problem *app.Refusal `json:"problem,omitempty"`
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
	state.Joined, state.FEN, state.YourTurn = g.Joined(), at.history.Position().FEN(), at.toMove()
	state.Created, state.Moved, state.Rematch = g.Created.UnixMilli(), g.Moved.UnixMilli(), g.Rematch
	switch {
	case at.held:
		state.Side, state.Can = at.side.Word(), append(state.Can, g.Actions(at.side)...)
	case !g.Joined():
		state.Can = append(state.Can, online.Join)
	}
	if g.Outcome.Over() {
		state.Outcome = &g.Outcome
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
	return at.held && at.game.Joined() && !at.game.Outcome.Over() && at.game.Turn() == at.side
}
