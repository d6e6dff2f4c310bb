// Package server owns the network: routes, sockets, limits and shutdown.
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"checkers/internal/fair"
	"checkers/static"
	"checkers/static/worker"
	"checkers/web/app"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

const (
	requestTimeout = 2 * time.Minute // room to send the largest file over a slow line
	idleTimeout    = time.Minute
	maxHeaderBytes = 32 << 10

	// shutdownGrace is how long peers get to finish before they are cut off.
	shutdownGrace = 2 * time.Second
)

// Config holds a Server's settings.
type Config struct {
	Cores             int
	MaxSockets        int
	MaxSocketsPerAddr int
	TrustedProxies    []netip.Prefix
	Log               *slog.Logger

	// Tests shorten these; zero means the constant of the same name.
	quietLimit, peerTimeout time.Duration
}

// A Server serves an app's pages and its socket.
type Server struct {
	config    Config
	app       *app.App
	sockets   *sockets
	files     fair.Limit
	fileCores *fair.Queue
	metrics   *metrics
	router    *chi.Mux
}

// New returns a Server for a.
func New(config Config, a *app.App) *Server {
	config.quietLimit, config.peerTimeout = cmp.Or(config.quietLimit, quietLimit), cmp.Or(config.peerTimeout, peerTimeout)
	s := &Server{
		config: config, app: a, sockets: newSockets(config), router: chi.NewRouter(),
		files:     fair.Limit{Total: maxFiles, PerAddress: maxFilesPerAddr},
		fileCores: fair.NewQueue(max(1, config.Cores/coresPerFile), maxFiles, maxFiles),
	}
	s.metrics = newMetrics(s.sockets)
	s.router.Use(inLanguage, s.recoverPanics, s.clientAddress, secure, middleware.RedirectSlashes, middleware.GetHead)
	s.router.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = w.Write([]byte("ok\n"))
	})
	s.router.Get("/ws", s.serveSocket)
	s.router.Get(seatsPath, returnSeats)
	s.router.Put(seatsPath, s.keepSeats)
	s.router.Get("/static/{hash}/*", s.serveStatic)
	if worker.Embedded() {
		s.router.Get("/sw.js", s.serveServiceWorker)
		s.router.Get("/offline", s.serveShell)
	}
	s.router.Get("/favicon.ico", http.RedirectHandler(static.URL("icons/icon-192.png"), http.StatusFound).ServeHTTP)
	for path := range a.Pages {
		s.router.Get(path, s.page(path))
	}
	for _, f := range a.Frames {
		s.router.Get(f.Path, s.frame(f))
	}
	for _, d := range a.Downloads {
		s.router.Get(d.Path, s.download(d))
	}
	for _, c := range a.Conversions {
		s.router.Post(c.Path, s.conversion(c))
	}
	s.router.NotFound(s.page("")) // no page has that path
	return s
}

// Serve serves the game until ctx ends, then closes every socket and returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	return s.serve(ctx, listener, s.router, s.sockets.closeAll)
}

// ServeMetrics serves Prometheus metrics at /metrics, and profiles under /debug/pprof, until ctx ends.
func (s *Server) ServeMetrics(ctx context.Context, listener net.Listener) error {
	return s.ServeOther(ctx, listener, s.metrics.handler())
}

func (s *Server) serve(ctx context.Context, listener net.Listener, handler http.Handler, closeUpgraded func()) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: s.config.peerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      requestTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(withoutHandshakes{s.config.Log.Handler()}, slog.LevelWarn),
		ConnContext: func(ctx context.Context, wire net.Conn) context.Context {
			if secure, ok := wire.(*tls.Conn); ok {
				wire = secure.NetConn() // whose Close, unlike the other's, waits for nobody
			}
			return context.WithValue(ctx, wireKey{}, wire)
		},
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	closed := make(chan struct{})
	go func() { closeUpgraded(); close(closed) }()
	if server.Shutdown(grace) != nil {
		err = errors.Join(err, server.Close())
	}
	<-closed
	return err
}
