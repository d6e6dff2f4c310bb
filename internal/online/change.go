package online

import (
	"fmt"
	"log/slog"
	"time"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// An Action is something that a player does. These words are stored, so they never change.
type Action string

// The actions. One offer is open at a time: a player may replace their own, but
// must answer the other's. Offering a draw or a rematch in return accepts it.
const (
	Move      Action = "move"
	Resign    Action = "resign"
	ClaimDraw Action = "claim-draw" // as game.MayClaimDraw allows
	Cancel    Action = "cancel"     // by the host, before anybody joins

	OfferDraw   Action = "offer-draw" // stands until the other player answers or moves
	AcceptDraw  Action = "accept-draw"
	DeclineDraw Action = "decline-draw"

	RequestTakeback Action = "request-takeback" // of one's last move and any reply; lapses at the next move
	AcceptTakeback  Action = "accept-takeback"
	DeclineTakeback Action = "decline-takeback"

	OfferRematch   Action = "offer-rematch" // once the game is over
	AcceptRematch  Action = "accept-rematch"
	DeclineRematch Action = "decline-rematch"

	// Join appears only in Game.Last: Service.Join takes the seat.
	Join Action = "join"
)

// answers gives the offer that each answer is to.
var answers = map[Action]Action{
	AcceptDraw: OfferDraw, DeclineDraw: OfferDraw,
	AcceptTakeback: RequestTakeback, DeclineTakeback: RequestTakeback,
	AcceptRematch: OfferRematch, DeclineRematch: OfferRematch,
}

// mutual gives what an offer amounts to when the other player has made it too.
var mutual = map[Action]Action{OfferDraw: AcceptDraw, OfferRematch: AcceptRematch}

// A Change is a player's action on the version of the game that they saw.
type Change struct {
	ID      string
	Secret  Secret
	Version uint64
	Action  Action
	Move    string // for Move: 11-15 or 9x18x27
	Address string // the client's; accepting a rematch counts as creating a game
}

// LogValue leaves out the secret, which a JSON log would otherwise write.
func (c Change) LogValue() slog.Value {
	return slog.GroupValue(slog.Uint64("version", c.Version), slog.Any("action", c.Action), slog.String("move", c.Move))
}

// after returns the game that c makes of g, or the reason for refusing c.
func (g Game) after(c Change, now time.Time) (Game, error) {
	side, seated := g.SeatOf(c.Secret)
	if !seated {
		return g, ErrSpectator
	}
	action := c.Action
	if accept, ok := mutual[action]; ok && g.Offer == (Offer{action, side.Other()}) {
		action = accept
	}
	if c.Version != g.Version {
		if g.repeats(c, side) {
			return g, fmt.Errorf("%w: %w", ErrStale, ErrRepeated)
		}
		if !g.stillMeant(c, action) {
			return g, ErrStale
		}
	}
	if err := g.allows(action, side); err != nil {
		return g, err
	}

	next := g
	next.Last, next.Offer = Event{action, side, c.Version}, Offer{}
	if action.isTalk() && g.Last.Action.isTalk() && g.Last.On != 0 {
		next.Last.On = g.Last.On
	}
	switch action {
	case Move:
		if err := next.play(c.Move, now); err != nil {
			return g, &Refusal{ErrIllegal, err}
		}
		// A move declines only an offer that the player has seen.
		if g.Offer.Kind == OfferDraw && (g.Offer.By == side || c.Version != g.Version) && !next.Outcome.Over() {
			next.Offer = g.Offer
		}
	case Resign:
		next.Outcome = game.Resignation(side)
	case ClaimDraw:
		next.Outcome = game.Outcome{Result: game.Draw, Reason: game.Repetition}
	case AcceptDraw:
		next.Outcome = game.Outcome{Result: game.Draw, Reason: game.Agreed}
	case AcceptTakeback:
		next.takeBack(side.Other())
	case AcceptRematch:
		next.Rematch = g.nextGame(now).ID
	case OfferDraw, RequestTakeback, OfferRematch:
		next.Offer = Offer{action, side}
	case DeclineDraw, DeclineTakeback, DeclineRematch, Cancel:
		// Last says it all.
	default:
		return g, notAllowed(words.Error("store.no-such-action"))
	}
	return next, nil
}

// Actions lists what side may do now.
func (g Game) Actions(side rules.Side) []Action {
	var allowed []Action
	for _, action := range []Action{
		Move, Resign, ClaimDraw, Cancel, OfferDraw, AcceptDraw, DeclineDraw,
		RequestTakeback, AcceptTakeback, DeclineTakeback, OfferRematch, AcceptRematch, DeclineRematch,
	} {
		if g.allows(action, side) == nil {
			allowed = append(allowed, action)
		}
	}
	return allowed
}

// allows says why side may not take an action at this stage of the game, or nil.
func (g Game) allows(action Action, side rules.Side) error {
	offer, isAnswer := answers[action]
	aboutRematch := action == OfferRematch || offer == OfferRematch
	switch {
	case action == Cancel && !g.Joined():
		return nil
	case !g.Joined():
		return ErrNotStarted
	case g.Outcome.Over() && !aboutRematch:
		return ErrOver
	case action == Cancel:
		return notAllowed(words.Error("store.begun"))
	case aboutRematch && !g.Outcome.Over():
		return notAllowed(words.Error("store.not-over"))
	case aboutRematch && g.Rematch != "":
		return notAllowed(words.Error("store.rematch-begun"))
	case isAnswer && g.Offer != Offer{offer, side.Other()}:
		return notAllowed(words.Error("store.no-such-offer"))
	case g.Offer.Kind != "" && g.Offer == Offer{action, side}:
		return notAllowed(words.Error("store.offer-open"))
	case action == Move && side != g.Turn():
		return ErrOutOfTurn
	case action == ClaimDraw && !g.History().MayClaimDraw(side):
		return notAllowed(words.Error("store.no-repetition"))
	case action == RequestTakeback && !g.canTakeBack(side):
		return notAllowed(words.Error("store.no-takeback"))
	case action == RequestTakeback && g.Offer.Kind != "" && g.Offer.By != side,
		action == OfferDraw && g.Offer == Offer{RequestTakeback, side.Other()}:
		return notAllowed(words.Error("store.answer-first"))
	}
	return nil
}

func notAllowed(why error) error { return &Refusal{ErrNotAllowed, why} }

func (g *Game) play(text string, now time.Time) error {
	history := g.History()
	if history.Plies() >= game.MaxPlies {
		return game.ErrTooLong
	}
	m, err := history.Position().ParseMove(text)
	if err != nil {
		return err
	}
	history.Play(m)
	g.history, g.Moves, g.Outcome, g.Moved = history, history.Written(), history.Outcome(), now
	return nil
}

// takeBack returns to the position in which side last moved.
func (g *Game) takeBack(side rules.Side) {
	plies := len(g.Moves) - 1
	if g.Turn() == side {
		plies--
	}
	g.history, g.Moves = g.history.Until(plies), g.Moves[:plies:plies]
}
