package online

import (
	"context"
	"math"

	"checkers/internal/online"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"
)

type alertsRequest struct {
	seatRequest
	online.Subscription
	// Want is "key" before the browser subscribes, then "on" or "off". With none, the request asks how things stand, and renews the language.
	Want string `json:"want"`
}

type alertsState struct {
	On  bool   `json:"on"`
	Key string `json:"key,omitempty"` // the site's public one
}

// alerts changes or tells whether a browser is told of a game by Web Push.
func (s section) alerts(ctx context.Context, caller app.Caller, request alertsRequest) (err error) {
	var state alertsState
	request.Language, request.Set = words.From(ctx).Tag, words.From(ctx).Set
	switch request.Want {
	case "key":
		var keys online.PushKeys
		keys, err = s.games.PushKeys(ctx)
		state.Key = keys.Public
	case "on":
		state.On, err = true, s.games.Subscribe(ctx, request.ID, request.Secret, request.Subscription)
	case "off":
		err = s.games.Unsubscribe(ctx, request.ID, request.Secret, request.Endpoint)
	default:
		if state.On, err = s.games.Subscribed(ctx, request.ID, request.Secret, request.Endpoint); state.On {
			err = s.games.Reword(ctx, request.ID, request.Secret, request.Subscription)
		}
	}
	if err != nil {
		return refusal(err)
	}
	return caller.Send(app.Reply{ID: request.ID, State: state})
}

// AlertWords puts an alert into the language of ctx, for a player who is not looking at the game.
func AlertWords(ctx context.Context, alert online.Alert) (title, body string) {
	at := seat{game: alert.Game, history: alert.Game.History(), held: true, side: alert.Side}
	ctx = at.players().Cast(ctx)
	switch alert.News {
	case online.GameOver:
		status, _ := at.status(false)
		return at.title(status.Title).In(ctx), words.Sentences(words.Of("online.ended"), status.Detail).In(ctx)
	case online.TimeShort:
		return at.title(words.Of("alert.time-short")).In(ctx), words.Say(ctx, "alert.hours-left", max(int(math.Ceil(alert.Left.Hours())), 1))
	}
	news := ui.LastMove(at.history)
	if len(at.game.Moves) == at.game.Given {
		news = words.Of("online.begun", at.side.Name())
	}
	return at.title(words.Of("turn.yours")).In(ctx), news.In(ctx)
}
