package play

import (
	"context"
	"errors"

	"checkers/internal/online"
	"checkers/internal/rules"
)

func init() {
	register("online-create", LanePlay, (*Service).createOnline)
	register("online-join", LanePlay, (*Service).joinOnline)
	register("online-change", LanePlay, (*Service).changeOnline)
	register("online-watch", LaneOnline, (*Service).watchOnline)
	register("online-get", LaneOnline, (*Service).getOnline)
	register("online-look", LaneView, (*Service).lookOnline)
}

// A seatRequest names a game, and the secret of a seat if the page has one.
type seatRequest struct {
	ID     string        `json:"id"`
	Secret online.Secret `json:"secret"`
}

type createRequest struct {
	Secret online.Secret `json:"secret"`
	Side   online.Choice `json:"side"`
}

func (s *Service) createOnline(ctx context.Context, caller Caller, request createRequest) error {
	if _, known := rules.ParseSide(string(request.Side)); !known && request.Side != online.Chance {
		return Refuse(CodeBadRequest, "The side is %.20q, not dark or light.", request.Side)
	}
	g, err := s.online.Create(ctx, request.Secret, request.Side, caller.Address)
	return confirmOnline(caller, g, request.Secret, err)
}

func (s *Service) joinOnline(ctx context.Context, caller Caller, request seatRequest) error {
	g, err := s.online.Join(ctx, request.ID, request.Secret)
	return confirmOnline(caller, g, request.Secret, err)
}

func (s *Service) getOnline(ctx context.Context, caller Caller, request seatRequest) error {
	g, err := s.online.Get(ctx, request.ID)
	return confirmOnline(caller, g, request.Secret, err)
}

type changeRequest struct {
	seatRequest
	Version uint64        `json:"version"`
	Action  online.Action `json:"action"`
	Move    string        `json:"move"`
}

func (s *Service) changeOnline(ctx context.Context, caller Caller, request changeRequest) error {
	g, err := s.online.Apply(ctx, online.Change{
		ID: request.ID, Secret: request.Secret, Version: request.Version,
		Action: request.Action, Move: request.Move, Address: caller.Address,
	})
	if errors.Is(err, online.ErrRepeated) {
		err = nil // the first confirmation was lost
	}
	return confirmOnline(caller, g, request.Secret, err)
}

// confirmOnline answers with a stored game's state. Only a watch draws it.
func confirmOnline(caller Caller, g online.Game, secret online.Secret, err error) error {
	if err != nil {
		return onlineRefusal(err)
	}
	return caller.Send(Reply{ID: g.ID, State: seatAt(g, secret).state()})
}

// watchOnline sends the whole game now and at each change, until the request is replaced.
func (s *Service) watchOnline(ctx context.Context, caller Caller, request seatRequest) error {
	if len(request.ID) > maxIDLength {
		return onlineRefusal(online.ErrGone)
	}
	for update := range s.online.Watch(ctx, request.ID, request.Secret) {
		state, table := seatAt(update.Game, request.Secret).watched(update)
		state.ID = request.ID
		if err := caller.Send(Reply{ID: request.ID, More: true, State: state, Views: []any{table}}); err != nil {
			return err
		}
	}
	return ErrBusy // the store has closed, so the page must ask again
}

type onlineLookRequest struct {
	seatRequest
	Ply int `json:"ply"`
}

func (s *Service) lookOnline(ctx context.Context, caller Caller, request onlineLookRequest) error {
	g, err := s.online.Get(ctx, request.ID)
	if err != nil {
		return onlineRefusal(err)
	}
	at := seatAt(g, request.Secret)
	if err := checkPly(at.history, request.Ply); err != nil {
		return err
	}
	return caller.Send(Reply{ID: g.ID, Views: []any{pastTable(at.history, request.Ply, at.side, at.players())}})
}
