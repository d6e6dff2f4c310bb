package online

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"checkers/internal/words"
)

const (
	// subscribersPrefix, with a game's id, is the key of those who are to be told of it.
	// They are kept apart from the game, so that no message changes its version.
	subscribersPrefix = "push-"
	// pushKeysKey holds the site's keys. Another format would take another key.
	pushKeysKey       = "vapid-1"
	subscribersFormat = 1
	// maxDevices bounds a seat's subscriptions. One more displaces the oldest.
	maxDevices = 3
)

// PushKeys are the site's VAPID pair, in URL-safe Base64. A browser's subscription is good only for one public key.
type PushKeys struct {
	Public  string `json:"public"`
	Private string `json:"private"`
}

// A Subscription is a browser's address at its push service, and how to write to it.
type Subscription struct {
	Endpoint string `json:"endpoint"`
	P256dh   string `json:"p256dh"`
	Auth     string `json:"auth"`
	Host     string `json:"host"` // the site's, as that browser knows it
	Language string `json:"language"`
	Set      string `json:"set,omitempty"` // of pieces, whose colours a message names
}

type subscriber struct {
	Subscription
	Seat   string `json:"seat"`             // a hashed secret
	Told   string `json:"told,omitempty"`   // the last turn of which the player knows
	Warned string `json:"warned,omitempty"` // the last in which they were told that time is short
}

// subscribers are one game's, as they are stored.
type subscribers struct {
	Format      int          `json:"format"`
	Subscribers []subscriber `json:"subscribers"`
	revision    uint64
}

// PushKeys returns the site's keys, which are made when a player first asks to be told of a game.
func (s *Service) PushKeys(ctx context.Context) (keys PushKeys, err error) {
	if s.config.Pusher == nil {
		return keys, errNoAlerts
	}
	err = s.retry(ctx, func() (err error) {
		var revision uint64
		if keys, revision, err = readShared[PushKeys](ctx, s.store, pushKeysKey); err != nil || keys.Private != "" {
			return err
		}
		if keys, err = s.config.Pusher.NewKeys(); err == nil {
			_, err = writeShared(ctx, s.store, pushKeysKey, revision, keys)
		}
		return err
	})
	return keys, err
}

var errNoAlerts = notAllowed(words.Error("store.no-alerts"))

// Subscribe has a player told of a game from its next turn on, until it ends.
func (s *Service) Subscribe(ctx context.Context, id string, secret Secret, to Subscription) error {
	g, err := s.seatedAt(ctx, id, secret)
	switch {
	case err != nil:
		return err
	case !s.CanAlert(g):
		return errNoAlerts
	case !s.config.Pusher.Accepts(to):
		return notAllowed(words.Error("store.push-service"))
	}
	return s.changeSubscribers(ctx, id, func(list []subscriber) []subscriber {
		fresh := subscriber{Subscription: to, Seat: secret.hash(), Told: g.turn()}
		if i := slices.IndexFunc(list, func(old subscriber) bool { return old.Endpoint == to.Endpoint && old.Seat == fresh.Seat }); i >= 0 {
			list[i].Subscription = to
			return list
		}
		list = without(list, to.Endpoint)
		own := func(old subscriber) bool { return old.Seat == fresh.Seat }
		if others := slices.DeleteFunc(slices.Clone(list), own); len(list)-len(others) >= maxDevices {
			oldest := slices.IndexFunc(list, own)
			list = slices.Delete(list, oldest, oldest+1)
		}
		return append(list, fresh)
	})
}

// Unsubscribe has a browser told no more of a game.
func (s *Service) Unsubscribe(ctx context.Context, id string, secret Secret, endpoint string) error {
	if _, err := s.seatedAt(ctx, id, secret); err != nil {
		return err
	}
	return s.changeSubscribers(ctx, id, func(list []subscriber) []subscriber { return without(list, endpoint) })
}

// Subscribed reports whether a browser will be told of a player's game.
func (s *Service) Subscribed(ctx context.Context, id string, secret Secret, endpoint string) (bool, error) {
	if _, err := s.seatedAt(ctx, id, secret); err != nil {
		return false, err
	}
	list, err := s.getSubscribers(ctx, id)
	return slices.ContainsFunc(list.Subscribers, func(sub subscriber) bool { return sub.Endpoint == endpoint && sub.Seat == secret.hash() }), err
}

// Reword has a subscriber's messages follow a change of language or of pieces.
func (s *Service) Reword(ctx context.Context, id string, secret Secret, to Subscription) error {
	return s.changeSubscribers(ctx, id, func(list []subscriber) []subscriber {
		for i, sub := range list {
			if sub.Endpoint == to.Endpoint && sub.Seat == secret.hash() {
				list[i].Language, list[i].Set = to.Language, to.Set
			}
		}
		return list
	})
}

func (s *Service) seatedAt(ctx context.Context, id string, secret Secret) (Game, error) {
	g, err := s.Get(ctx, id)
	if _, seated := g.SeatOf(secret); err == nil && !seated {
		err = ErrSpectator
	}
	return g, err
}

func without(list []subscriber, endpoint string) []subscriber {
	return slices.DeleteFunc(list, func(sub subscriber) bool { return sub.Endpoint == endpoint })
}

func (s *Service) changeSubscribers(ctx context.Context, id string, change func([]subscriber) []subscriber) error {
	return s.retry(ctx, func() error {
		list, err := s.getSubscribers(ctx, id)
		changed := change(slices.Clone(list.Subscribers))
		if err != nil || slices.Equal(changed, list.Subscribers) {
			return err
		}
		list.Subscribers = changed
		return s.putSubscribers(ctx, id, list)
	})
}

func decodeSubscribers(entry Entry) (list subscribers, err error) {
	if err = json.Unmarshal(entry.Data, &list); err == nil && list.Format != subscribersFormat {
		err = errMissingField
	}
	if err != nil {
		return subscribers{}, unreadable(entry.Data, subscribersFormat, err)
	}
	list.revision = entry.Revision
	return list, nil
}

func (s *Service) getSubscribers(ctx context.Context, id string) (subscribers, error) {
	entry, err := s.store.Get(ctx, subscribersPrefix+id)
	if errors.Is(err, ErrGone) {
		return subscribers{}, nil
	} else if err != nil {
		return subscribers{}, err
	}
	return decodeSubscribers(entry)
}

// putSubscribers stores even an empty list, since only a write is compared and set. The sweep deletes it.
func (s *Service) putSubscribers(ctx context.Context, id string, list subscribers) (err error) {
	list.Format = subscribersFormat
	entry := Entry{Key: subscribersPrefix + id, Revision: list.revision}
	if entry.Data, err = json.Marshal(list); err != nil {
		return err
	}
	if entry.Revision, err = s.store.Put(ctx, entry); err == nil {
		s.hearSubscribers(id)
	}
	return err
}

func (s *Service) hearSubscribers(id string) {
	if s.config.Pusher != nil {
		s.unalerted.soon(id)
	}
}

// sweepSubscribers deletes a list that is empty, or whose game is gone.
func (s *Service) sweepSubscribers(ctx context.Context, id string, entry Entry) error {
	list, err := decodeSubscribers(entry)
	if err != nil {
		return nil
	}
	if _, err := s.store.Get(ctx, id); len(list.Subscribers) > 0 && !errors.Is(err, ErrGone) {
		return nil
	}
	return s.store.Delete(ctx, entry)
}
