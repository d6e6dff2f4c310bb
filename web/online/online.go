// Package online is the section in which two devices share a game.
package online

import (
	"context"
	"errors"
	"time"

	"checkers/internal/fair"
	"checkers/internal/match"
	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/web/app"
	"checkers/web/ui"
)

const lane app.Lane = "online"

type section struct{ games *online.Service }

// New returns the section, whose games are kept in games.
func New(games *online.Service) app.Section {
	s := section{games}
	return app.Section{
		Pages:     pages{games.Pairs()}.list(),
		Downloads: []app.Download{{Path: "/g/{id}/pdn", Name: "online-game.pdn", Write: s.download}},
		Requests: []app.Handler{
			app.Handle("online-create", app.LanePlay, s.create).Waits(),
			app.Handle("online-join", app.LanePlay, s.join).Waits(),
			app.Handle("online-name", app.LanePlay, s.rename).Waits(),
			app.Handle("online-seek", "seek", s.seek).Waits(),
			app.Handle("online-send", "outbox", s.change).Waits(),
			app.Handle("online-follow", "seats", s.follow).Waits(),
			app.Handle("online-watch", lane, s.watch).Waits(),
			app.Handle("online-get", lane, s.get).Waits(),
			app.Handle("online-look", app.LaneView, s.look).Waits(),
			app.Handle("online-say", "say", s.say).Waits(),
			app.Handle("online-alerts", "alerts", s.alerts).Waits(),
			app.Handle("online-qr", app.LaneHint, drawLink), // online games have no hints, so that lane is free
		},
	}
}

// A seatRequest names a game, and the secret of a seat if the page has one.
type seatRequest struct {
	ID     string        `json:"id"`
	Secret online.Secret `json:"secret"`
}

type createRequest struct {
	Secret online.Secret `json:"secret"`
	online.Invitation
}

func (s section) create(ctx context.Context, caller app.Caller, request createRequest) error {
	if _, known := rules.ParseSide(string(request.Side)); !known && request.Side != online.Chance {
		return app.Refuse(app.BadRequest, "online.side", request.Side)
	}
	g, err := s.games.Create(ctx, request.Secret, request.Invitation, caller.Ticket.Address)
	return s.confirm(caller, g, request.Secret, err)
}

type nameRequest struct {
	seatRequest
	Name string `json:"name"`
}

func (s section) join(ctx context.Context, caller app.Caller, request nameRequest) error {
	g, err := s.games.Join(ctx, request.ID, request.Secret, request.Name)
	return s.confirm(caller, g, request.Secret, err)
}

func (s section) rename(ctx context.Context, caller app.Caller, request nameRequest) error {
	g, err := s.games.Rename(ctx, request.ID, request.Secret, request.Name)
	return s.confirm(caller, g, request.Secret, err)
}

func (s section) get(ctx context.Context, caller app.Caller, request seatRequest) error {
	g, err := s.games.Get(ctx, request.ID)
	return s.confirm(caller, g, request.Secret, err)
}

type changeRequest struct {
	seatRequest
	Version uint64        `json:"version"`
	Action  online.Action `json:"action"`
	Move    string        `json:"move"`
	Ply     *int          `json:"ply"`  // if given, how many moves the page showed
	Left    *int32        `json:"left"` // if given, the milliseconds that the mover's clock showed
}

func (s section) change(ctx context.Context, caller app.Caller, request changeRequest) error {
	change := online.Change{
		ID: request.ID, Secret: request.Secret, Version: request.Version,
		Action: request.Action, Move: request.Move, Plies: request.Ply, Address: caller.Ticket.Address,
	}
	if request.Left != nil {
		change.Shown = new(time.Duration(*request.Left) * time.Millisecond)
	}
	g, err := s.games.Apply(ctx, change)
	played := request.Ply != nil && *request.Ply >= 0 && *request.Ply < len(g.Moves) && g.Moves[*request.Ply] == request.Move
	if errors.Is(err, online.ErrRepeated) || errors.Is(err, online.ErrStale) && played {
		err = nil // the first confirmation was lost
	}
	return s.confirm(caller, g, request.Secret, err)
}

type sayRequest struct {
	seatRequest
	Remark online.Remark `json:"remark"`
}

func (s section) say(ctx context.Context, caller app.Caller, request sayRequest) error {
	if err := s.games.Say(ctx, request.ID, request.Secret, request.Remark); err != nil {
		return refusal(err)
	}
	return caller.Send(app.Reply{ID: request.ID})
}

// confirm answers with a stored game's state. Only a watch draws it.
func (s section) confirm(caller app.Caller, g online.Game, secret online.Secret, err error) error {
	if err != nil {
		return refusal(err)
	}
	return caller.Send(app.Reply{ID: g.ID, State: s.seatAt(g, secret).state()})
}

// watch sends the whole game now and at each change, until the request is replaced.
func (s section) watch(ctx context.Context, caller app.Caller, request seatRequest) error {
	if len(request.ID) > match.MaxIDLength {
		return refusal(online.ErrGone)
	}
	for update := range s.games.Watch(ctx, request.ID, request.Secret) {
		state, table := s.seatAt(update.Game, request.Secret).watched(ctx, update)
		state.ID, state.Alerts = request.ID, state.Side != "" && s.games.CanAlert(update.Game)
		if err := caller.Send(app.Reply{ID: request.ID, More: true, State: state, Table: table.View(ctx)}); err != nil {
			return err
		}
	}
	return fair.ErrBusy // the store has closed, so the page must ask again
}

type lookRequest struct {
	seatRequest
	Ply int `json:"ply"`
}

func (s section) look(ctx context.Context, caller app.Caller, request lookRequest) error {
	g, err := s.games.Get(ctx, request.ID)
	if err != nil {
		return refusal(err)
	}
	at := s.seatAt(g, request.Secret)
	if err := match.CheckPly(at.history, request.Ply); err != nil {
		return app.Because(app.BadRequest, err)
	}
	return caller.Send(app.Reply{ID: g.ID, Table: ui.PastTable(at.history, request.Ply, at.side, at.players()).View(ctx)})
}
