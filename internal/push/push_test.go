package push

import (
	"context"
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"testing"

	"checkers/internal/online"
)

// These tests open no connection. The delivery of messages is tested in the package online, against a stand-in.

func TestOnlyTheBrowsersServicesAreAccepted(t *testing.T) {
	for endpoint, want := range map[string]bool{
		"https://fcm.googleapis.com/fcm/send/a:B-1":                true,
		"https://updates.push.services.mozilla.com/wpush/v2/gAAA":  true,
		"https://web.push.apple.com/QGk":                           true,
		"https://wns2-par02p.notify.windows.com/w/?token=BQ%2b":    true,
		"http://fcm.googleapis.com/fcm/send/a":                     false,
		"https://fcm.googleapis.com:8443/a":                        false,
		"https://fcm.googleapis.com.example/a":                     false,
		"https://fcm.googleapis.com@push.example/a":                false,
		"https://push.example/.push.apple.com/a":                   false,
		"https://push.example#.push.apple.com/a":                   false,
		"https://notpush.apple.com/a":                              false,
		"https://fcm-googleapis.com/a":                             false,
		"https://localhost/a":                                      false,
		"https://fcm.googleapis.com/a\nb":                          false,
		"https://fcm.googleapis.com/" + strings.Repeat("a", 1<<12): false,
		"": false,
	} {
		if IsService(endpoint) != want {
			t.Errorf("%.80q: want %v", endpoint, want)
		}
	}
}

// A redirector answers each request itself, with a redirection.
type redirector struct{ asked []string }

func (r *redirector) RoundTrip(request *http.Request) (*http.Response, error) {
	r.asked = append(r.asked, request.URL.Host)
	return &http.Response{StatusCode: http.StatusTemporaryRedirect, Header: http.Header{"Location": {"https://push.example/"}}, Body: http.NoBody}, nil
}

func TestNothingIsPostedElsewhereOrWithBadKeys(t *testing.T) {
	var transport redirector
	sender := New(&transport, func(context.Context, online.Alert) (title, body string) { return "Title", "Body" })
	keys, noKeys := sender.NewKeys()
	private, err := ecdh.P256().GenerateKey(rand.Reader)
	if err := errors.Join(noKeys, err); err != nil {
		t.Fatal(err)
	}
	encode := base64.RawURLEncoding.EncodeToString
	sound := online.Subscription{Endpoint: "https://web.push.apple.com/a", P256dh: encode(private.PublicKey().Bytes()), Auth: encode(make([]byte, 16)), Host: "club.example"}
	for name, spoil := range map[string]func(*online.Subscription){
		"endpoint": func(s *online.Subscription) { s.Endpoint = "https://push.example/a" },
		"point":    func(s *online.Subscription) { s.P256dh = encode(make([]byte, 65)) },
		"auth":     func(s *online.Subscription) { s.Auth = "AAAA" },
		"host":     func(s *online.Subscription) { s.Host = "two words" },
	} {
		bad := sound
		if spoil(&bad); sender.Accepts(bad) || !errors.Is(sender.Push(t.Context(), keys, bad, online.Alert{}), online.ErrGone) {
			t.Errorf("a bad %s is accepted", name)
		}
	}
	if err := sender.Push(t.Context(), keys, sound, online.Alert{}); err == nil || strings.Join(transport.asked, " ") != "web.push.apple.com" {
		t.Errorf("got %v, after asking %v", err, transport.asked)
	}
}
