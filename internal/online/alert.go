package online

import (
	"context"
	"errors"
	"fmt"
	"time"

	"checkers/internal/rules"
)

const (
	// watchingGrace is how long a player who has the game open is left to move before being told.
	watchingGrace = 2 * time.Minute
	// shortShare says that time is short when one part in so many of a move's days is left.
	shortShare = 4
	// alertsPerHour bounds the messages about one game.
	alertsPerHour = 120
)

// News is what a player is told.
type News string

// The news.
const (
	YourTurn  News = "your-turn"
	TimeShort News = "time-short"
	GameOver  News = "game-over"
)

// An Alert is news of a game for the player of one side.
type Alert struct {
	News News
	Game Game
	Side rules.Side
	Left time.Duration // with TimeShort
}

// A Pusher reaches browsers through their push services.
type Pusher interface {
	// NewKeys makes the pair by which the services know this site.
	NewKeys() (PushKeys, error)
	// Accepts reports whether a subscription is sound, and at a service that may be posted to.
	Accepts(Subscription) bool
	// Push delivers an alert. It fails with ErrGone if the subscription is dead.
	Push(context.Context, PushKeys, Subscription, Alert) error
}

// CanAlert reports whether a game's players may ask to be told of it: it goes on, and has no clock of minutes.
func (s *Service) CanAlert(g Game) bool {
	return s.config.Pusher != nil && g.Version != 0 && !g.Over() && (!g.Clock.Timed() || g.Clock.Days() > 0)
}

// turn names the turn that the game is at. A move that is taken back and played again begins another.
func (g Game) turn() string { return fmt.Sprint(len(g.Moves), " ", g.Moved.UnixMilli()) }

// alert sends what a game's subscribers have yet to hear, and notes when to look again.
// Each message is first marked as told, by compare-and-set, so only one instance sends it.
func (s *Service) alert(ctx context.Context, id string) error {
	// The game is read second, so it is no older than what anybody has been told.
	list, err := s.getSubscribers(ctx, id)
	if err != nil || len(list.Subscribers) == 0 {
		if err == nil {
			s.subscribed.Delete(id)
		}
		return err
	}
	s.subscribed.Store(id, struct{}{})
	g, err := s.Get(ctx, id)
	if err != nil && !errors.Is(err, ErrGone) {
		return err
	}
	keys, err := s.PushKeys(ctx)
	if err != nil {
		return err
	}
	var stay []subscriber
	messages := map[Subscription]Alert{}
	for _, sub := range list.Subscribers {
		side, seated := g.seatOfHash(sub.Seat)
		if !seated { // The game is gone, or the seat has been given to another device.
			continue
		}
		if alert, due := s.newsFor(&sub, g, side); due {
			messages[sub.Subscription] = alert
		}
		if !g.Over() {
			stay = append(stay, sub)
		}
	}
	if len(messages) == 0 && len(stay) == len(list.Subscribers) {
		return nil
	}
	list.Subscribers = stay
	if err := s.putSubscribers(ctx, id, list); err != nil {
		return err
	}
	for to, alert := range messages {
		if alert.News == GameOver || s.alertRate.Take(id, s.config.Now()) == 0 {
			s.workers.Go(func() { s.deliver(ctx, keys, to, alert) })
		}
	}
	return nil
}

// newsFor returns the alert that is due to a subscriber, and marks it as told. Any that is yet to come goes on the agenda.
func (s *Service) newsFor(sub *subscriber, g Game, side rules.Side) (alert Alert, due bool) {
	alert = Alert{News: GameOver, Game: g, Side: side}
	if g.Over() || !g.Joined() || g.Turn() != side {
		return alert, g.Over()
	}
	now := s.config.Now()
	if clocks := s.Clocks(g); clocks.Running && sub.Warned != g.turn() {
		alert.Left = clocks.Left[side]
		spare := alert.Left - time.Duration(g.Clock.Seconds)*time.Second/shortShare
		if spare <= 0 {
			alert.News, sub.Told, sub.Warned = TimeShort, g.turn(), g.turn()
			return alert, true
		}
		s.unalerted.at(g.ID, now.Add(spare))
	}
	if sub.Told == g.turn() {
		return alert, false
	}
	if patience := g.Moved.Add(watchingGrace); s.hub.present(g.ID)[side] && now.Before(patience) {
		s.unalerted.at(g.ID, patience)
		return alert, false
	}
	alert.News, sub.Told = YourTurn, g.turn()
	return alert, true
}

func (s *Service) deliver(ctx context.Context, keys PushKeys, to Subscription, alert Alert) {
	err := s.config.Pusher.Push(ctx, keys, to, alert)
	if errors.Is(err, ErrGone) {
		err = s.changeSubscribers(ctx, alert.Game.ID, func(list []subscriber) []subscriber { return without(list, to.Endpoint) })
	}
	if err != nil && ctx.Err() == nil {
		s.config.Logger.Warn("a player could not be told of their game", "error", err)
	}
}
