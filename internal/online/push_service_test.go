package online_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"checkers/internal/online"
	"checkers/internal/push"
	section "checkers/web/online"
)

var base64URL = base64.RawURLEncoding

// A pushService stands in, on loopback, for a browser's service and for the browsers behind it.
// It is the Pusher's transport too, and sends every request to itself, whatever host that names.
type pushService struct {
	t      *testing.T
	server *httptest.Server

	mu       sync.Mutex
	browsers map[string]*browser // by the path of their endpoint
}

// A browser has a subscription's private half.
type browser struct {
	online.Subscription
	private  *ecdh.PrivateKey
	siteKey  string
	statuses chan int    // to answer with, before it takes messages again
	shown    chan string // each message as "title | body", or the status that refused it
}

func newPushService(t *testing.T) *pushService {
	p := &pushService{t: t, browsers: map[string]*browser{}}
	p.server = httptest.NewServer(p)
	t.Cleanup(p.server.Close)
	return p
}

func (p *pushService) pusher() online.Pusher { return push.New(p, section.AlertWords) }

func (p *pushService) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host = "http", p.server.Listener.Addr().String()
	return p.server.Client().Transport.RoundTrip(r)
}

// browser subscribes to a site, as a page does with the site's key.
func (p *pushService) browser(s *online.Service, language string) *browser {
	path, auth := "/send/"+rand.Text(), []byte(rand.Text()[:16])
	b := &browser{private: must(ecdh.P256().GenerateKey(rand.Reader)), siteKey: must(s.PushKeys(p.t.Context())).Public, statuses: make(chan int, 9), shown: make(chan string, 99)}
	b.Subscription = online.Subscription{
		Endpoint: "https://fcm.googleapis.com" + path, P256dh: base64URL.EncodeToString(b.private.PublicKey().Bytes()),
		Auth: base64URL.EncodeToString(auth), Host: "club.example", Language: language,
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.browsers[path] = b
	return b
}

func (p *pushService) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	b := p.browsers[r.URL.Path]
	p.mu.Unlock()
	body := must(io.ReadAll(r.Body))
	if !b.trusts(r.Header.Get("Authorization")) || len(body) > 3000 || r.Header.Get("TTL") == "" || r.Header.Get("Content-Encoding") != "aes128gcm" {
		p.t.Errorf("a push service would refuse %d bytes with %v", len(body), r.Header)
	}
	select {
	case status := <-b.statuses:
		w.Header().Set("Retry-After", "0")
		w.WriteHeader(status)
		b.shown <- http.StatusText(status)
	default:
		var message struct{ Title, Body string }
		if err := json.Unmarshal(b.decrypt(body), &message); err != nil {
			p.t.Error(err)
		}
		w.WriteHeader(http.StatusCreated)
		b.shown <- message.Title + " | " + message.Body
	}
}

// trusts checks a VAPID header as RFC 8292 has it.
func (b *browser) trusts(header string) bool {
	token, key, _ := strings.Cut(strings.TrimPrefix(header, "vapid t="), ", k=")
	parts := strings.Split(token, ".")
	var claims struct{ Aud, Sub string }
	signature, sum := must(base64URL.DecodeString(parts[2])), sha256.Sum256([]byte(parts[0]+"."+parts[1]))
	public := must(ecdsa.ParseUncompressedPublicKey(elliptic.P256(), must(base64URL.DecodeString(b.siteKey))))
	return key == b.siteKey && json.Unmarshal(must(base64URL.DecodeString(parts[1])), &claims) == nil &&
		claims.Aud == "https://fcm.googleapis.com" && claims.Sub == "https://club.example" &&
		ecdsa.Verify(public, sum[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:]))
}

// decrypt follows RFC 8291, and shares no code with the library that encrypts.
func (b *browser) decrypt(body []byte) []byte {
	salt, theirs, sealed := body[:16], body[21:21+body[20]], body[21+body[20]:]
	shared := must(b.private.ECDH(must(ecdh.P256().NewPublicKey(theirs))))
	info := "WebPush: info\x00" + string(b.private.PublicKey().Bytes()) + string(theirs)
	secret := must(hkdf.Key(sha256.New, shared, must(base64URL.DecodeString(b.Auth)), info, 32))
	key := must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16))
	nonce := must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12))
	padded := must(must(cipher.NewGCM(must(aes.NewCipher(key)))).Open(nil, nonce, sealed, nil))
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
}

// shows waits for the browser's next message, which must begin as wanted. A message sent twice fails the next call.
func (b *browser) shows(t *testing.T, want string) {
	t.Helper()
	select {
	case got := <-b.shown:
		if !strings.HasPrefix(got, want) {
			t.Fatalf("the browser shows %q, want %q", got, want)
		}
	case <-time.After(patience):
		t.Fatalf("the browser never showed %q", want)
	}
}
