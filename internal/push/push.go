// Package push sends Web Push messages, and only to the push services of the browsers' makers.
// A page names the address, so without that rule anybody could have the server post to any host.
package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"checkers/internal/online"
	"checkers/internal/words"

	webpush "github.com/SherClockHolmes/webpush-go"
)

const (
	maxEndpoint = 2048
	authBytes   = 16
	// recordSize is what each message is padded to. Some services refuse the library's 4,096 bytes.
	recordSize = 2048
	// messageLife is how long a service is to keep a message for a device that is off.
	messageLife = 7 * 24 * time.Hour

	postTimeout = 15 * time.Second
	// A service that says it has not taken a message is asked so many times, after the pause that it names or usualPause.
	tries                    = 3
	usualPause, longestPause = 10 * time.Second, 2 * time.Minute
)

var (
	// services matches the start of an address at the services of Chrome, Firefox, Safari and Edge.
	services  = regexp.MustCompile(`^https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[!-~]+$`)
	hostShape = regexp.MustCompile(`^[\w.:\[\]-]{1,260}$`)

	errNoService = errors.New("the address is at no browser's push service")
)

// IsService reports whether an address is at a browser's own push service.
func IsService(endpoint string) bool {
	return len(endpoint) <= maxEndpoint && services.MatchString(endpoint)
}

// A Sender is an online.Pusher.
type Sender struct {
	client *http.Client
	word   func(context.Context, online.Alert) (title, body string)
}

// New returns a Sender that posts through transport, and has word put each alert into the language of its context.
func New(transport http.RoundTripper, word func(context.Context, online.Alert) (title, body string)) *Sender {
	return &Sender{word: word, client: &http.Client{
		Transport: transport, Timeout: postTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // which could lead anywhere
	}}
}

// NewKeys makes a VAPID pair.
func (*Sender) NewKeys() (keys online.PushKeys, err error) {
	keys.Private, keys.Public, err = webpush.GenerateVAPIDKeys()
	return keys, err
}

// Accepts reports whether a subscription is at a browser's service, and has keys that a message can be encrypted for.
func (*Sender) Accepts(to online.Subscription) bool {
	point, badPoint := base64.RawURLEncoding.Strict().DecodeString(to.P256dh)
	auth, badAuth := base64.RawURLEncoding.Strict().DecodeString(to.Auth)
	_, offCurve := ecdh.P256().NewPublicKey(point)
	return IsService(to.Endpoint) && hostShape.MatchString(to.Host) && errors.Join(badPoint, badAuth, offCurve) == nil &&
		len(auth) == authBytes && !strings.ContainsAny(to.P256dh+to.Auth, "\r\n") // which decoding passes over
}

// A message is what the service worker shows.
type message struct {
	V     int    `json:"v"`
	Game  string `json:"game"`
	Title string `json:"title"`
	Body  string `json:"body"`
	Lang  string `json:"lang"`
}

// Push encrypts an alert and posts it. One that may have arrived is never posted again.
func (s *Sender) Push(ctx context.Context, keys online.PushKeys, to online.Subscription, alert online.Alert) error {
	if !s.Accepts(to) { // A restored backup may hold anything.
		return fmt.Errorf("%w: %w", online.ErrGone, errNoService)
	}
	m := message{V: 1, Game: alert.Game.ID, Lang: words.Match(to.Language).Tag}
	m.Title, m.Body = s.word(words.With(ctx, words.Match(to.Language).Coloured(to.Set)), alert)
	text, err := json.Marshal(m)
	if err != nil {
		return err
	}
	subscription := &webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{Auth: to.Auth, P256dh: to.P256dh}}
	options := &webpush.Options{
		HTTPClient: s.client, RecordSize: recordSize, TTL: int(messageLife.Seconds()), Subscriber: "https://" + to.Host,
		VAPIDPublicKey: keys.Public, VAPIDPrivateKey: keys.Private,
		Topic: alert.Game.ID, // so that a device that was off gets only the latest news of a game
	}
	for try := 1; ; try++ {
		response, err := webpush.SendNotificationWithContext(ctx, text, subscription, options)
		if failure, found := errors.AsType[*url.Error](err); found {
			return failure.Err // without the address, which is private
		} else if err != nil {
			return err
		}
		_ = response.Body.Close() // The status says all.
		switch status := response.StatusCode; {
		case status/100 == 2:
			return nil
		case status == http.StatusNotFound || status == http.StatusGone:
			return online.ErrGone
		case try == tries || status != http.StatusTooManyRequests && status != http.StatusServiceUnavailable:
			return fmt.Errorf("the push service answered %s", response.Status)
		}
		pause := usualPause
		if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16); err == nil {
			pause = min(time.Duration(seconds)*time.Second, longestPause)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}
