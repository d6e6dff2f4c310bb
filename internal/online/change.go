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
	Resign    Action = "resign"     // between strangers, it calls off a game that has not begun
	ClaimDraw Action = "claim-draw" // as game.MayClaimDraw allows
	ClaimWin  Action = "claim-win"  // against a stranger who has been away for ClaimWait
	Cancel    Action = "cancel"     // by the host, before anybody joins

	OfferDraw   Action = "offer-draw" // stands until the other player answers or moves
	AcceptDraw  Action = "accept-draw"
	DeclineDraw Action = "decline-draw"

	RequestTakeback Action = "request-takeback" // of one's last move and any reply; lapses at the next move
	AcceptTakeback  Action = "accept-takeback"
	DeclineTakeback Action = "decline-takeback"

	OfferRematch   Action = "offer-rematch" // once the game is over; a stranger's stands only while they are there
	AcceptRematch  Action = "accept-rematch"
	DeclineRematch Action = "decline-rematch"

	// These appear only in Game.Last. Service.Join takes the seat, the clock does the next two, and a tournament's organiser the rest.
	Join    Action = "join"
	TimeOut Action = "time-out"
	CallOff Action = "call-off"
	Stop    Action = "stop"
	Resume  Action = "resume"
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
	Move    string         // for Move: 11-15 or 9x18x27
	Shown   *time.Duration // for Move: what the mover's clock showed, if the page says
	Plies   *int           // how many moves the player saw, if the page says
	Address string         // the client's; accepting a rematch counts as creating a game
}

// LogValue leaves out the secret, which a JSON log would otherwise write.
func (c Change) LogValue() slog.Value {
	return slog.GroupValue(slog.Uint64("version", c.Version), slog.Any("action", c.Action), slog.String("move", c.Move))
}

// A moment is what a change is judged by, besides the game.
type moment struct {
	now      time.Time
	elapsed  time.Duration // of the turn when the change arrived, not counting outages
	deserted [2]bool       // by side
}

// after returns the game that c makes of g, or the reason for refusing c.
func (g Game) after(c Change, at moment) (Game, error) {
	now := at.now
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
	if err := g.allows(action, side, at.deserted); err != nil {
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
		if g.Clock.Timed() {
			took, inTime := g.charge(at.elapsed, c.Shown)
			if !inTime {
				return g.timeUp(), nil
			}
			next.Times, next.since = g.Clock.Punch(g.Times, took), now
		}
		// A move declines only an offer that the player has seen.
		if g.Offer.Kind == OfferDraw && (g.Offer.By == side || c.Version != g.Version) && !next.Outcome.Over() {
			next.Offer = g.Offer
		}
	case Resign:
		if next.CalledOff = g.Anyone && !g.Begun(); !next.CalledOff {
			next.Outcome = game.Resignation(side)
		}
	case ClaimWin:
		next.Outcome = game.Outcome{Result: game.WinFor(side), Reason: game.Abandoned}
	case ClaimDraw:
		next.Outcome = game.Outcome{Result: game.Draw, Reason: game.Repetition}
	case AcceptDraw:
		next.Outcome = game.Outcome{Result: game.Draw, Reason: game.Agreed}
	case AcceptTakeback:
		next.takeBack(side.Other(), now)
	case AcceptRematch:
		next.Rematch = g.nextGame(now).ID
	case OfferDraw, RequestTakeback, OfferRematch:
		next.Offer = Offer{action, side}
	case DeclineDraw, DeclineTakeback, DeclineRematch, Cancel:
		// Last says it all.
	default:
		return g, notAllowed(words.Error("store.no-such-action"))
	}
	if action != Move && next.Over() && g.ticking() && g.Begun() {
		next.used = at.elapsed
	}
	return next, nil
}

// Actions lists what side may do now. Deserted is as in an Update.
func (g Game) Actions(side rules.Side, deserted [2]bool) []Action {
	var allowed []Action
	for _, action := range []Action{
		Move, Resign, ClaimDraw, ClaimWin, Cancel, OfferDraw, AcceptDraw, DeclineDraw,
		RequestTakeback, AcceptTakeback, DeclineTakeback, OfferRematch, AcceptRematch, DeclineRematch,
	} {
		if g.allows(action, side, deserted) == nil {
			allowed = append(allowed, action)
		}
	}
	return allowed
}

// allows says why side may not take an action at this stage of the game, or nil.
func (g Game) allows(action Action, side rules.Side, deserted [2]bool) error {
	offer, isAnswer := answers[action]
	aboutRematch := action == OfferRematch || offer == OfferRematch
	switch {
	case action == Cancel && !g.Joined():
		return nil
	case !g.Joined():
		return ErrNotStarted
	case g.CalledOff, g.Outcome.Over() && !aboutRematch:
		return ErrOver
	case action == Cancel:
		return notAllowed(words.Error("store.begun"))
	case aboutRematch && g.Tournament != "":
		return notAllowed(words.Error("store.organiser-decides"))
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
	case action == ClaimWin && (!deserted[side.Other()] || !g.Begun()):
		return notAllowed(words.Error("store.not-deserted"))
	case g.Anyone && (action == RequestTakeback || action == OfferDraw && !g.Begun()):
		return notAllowed(words.Error("store.not-strangers"))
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
	m, err := history.ParseMove(text)
	if err != nil {
		return err
	}
	history.Play(m)
	g.history, g.Moves, g.Outcome, g.Moved = history, history.Written(), history.Outcome(), now
	return nil
}

// takeBack returns to the position in which side last moved, and to the clocks as that turn began.
func (g *Game) takeBack(side rules.Side, now time.Time) {
	plies := len(g.Moves) - 1
	if g.Turn() == side {
		plies--
	}
	g.history, g.Moves = g.history.Until(plies), g.Moves[:plies:plies]
	if g.Clock.Timed() {
		g.Times, g.since = g.Times[:plies-g.Given], now
	}
}
