package natsstore

import (
	"context"
	"errors"
	"net"
	"net/url"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	dialTimeout = 2 * time.Second
	// farewell is how long a connection may outlive the Store, to say that its players have left.
	farewell = 300 * time.Millisecond
)

// connect reaches the embedded server if there is one, and otherwise config.URL.
func connect(ctx context.Context, config Config, local nats.InProcessConnProvider) (*nats.Conn, error) {
	options := []nats.Option{
		nats.Name("checkers"),
		nats.NoEcho(),
		// A write held back for a reconnection could land long after it was reported as failed.
		nats.ReconnectBufSize(-1),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			config.Logger.Warn("online store connection", "error", err)
		}),
	}
	if local != nil {
		return nats.Connect("", append(options, nats.InProcessServer(local), nats.NoReconnect())...)
	}
	options = append(options,
		nats.SetCustomDialer(&dialer{ctx: ctx}), nats.SkipHostLookup(), nats.Timeout(dialTimeout),
		nats.MaxReconnects(-1), nats.ReconnectWait(retryPause),
		nats.PingInterval(2*time.Second), nats.FlusherTimeout(callTimeout))
	if config.Credentials != "" {
		options = append(options, nats.UserCredentials(config.Credentials))
	}
	conn, err := nats.Connect(config.URL, options...)
	if _, quotesURL := errors.AsType[*url.Error](err); quotesURL {
		return nil, errors.New("the NATS URL is malformed") // and may hold a password
	}
	return conn, err
}

// A dialer cuts its connection soon after ctx ends. The NATS client takes no
// context, and a silent server would otherwise hold up Close.
type dialer struct {
	ctx context.Context

	mu     sync.Mutex
	forget func() bool // the previous connection, which the client has closed
}

func (d *dialer) Dial(network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(d.ctx, network, address)
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.forget != nil {
		d.forget()
	}
	d.forget = context.AfterFunc(d.ctx, func() { time.AfterFunc(farewell, func() { conn.Close() }) })
	return conn, nil
}
