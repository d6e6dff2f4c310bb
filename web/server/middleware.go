package server

import (
	"errors"
	"net/http"
	"net/netip"
	"slices"
	"sync"

	"checkers/internal/fair"
	"checkers/web/app"

	"github.com/go-chi/chi/v5/middleware"
)

const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'"

func secure(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Content-Security-Policy", contentPolicy+"; frame-ancestors 'none'")
		header.Set("X-Frame-Options", "DENY")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
		next.ServeHTTP(w, r)
	})
}

func (s *Server) recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer s.survive(func(apology *app.Refusal) { refuse(w, r, apology) })
		next.ServeHTTP(w, r)
	})
}

// survive, when deferred, stops a panic, logs it and calls apologise.
func (s *Server) survive(apologise func(*app.Refusal)) {
	cause := recover()
	if cause == nil {
		return
	}
	if err, ok := cause.(error); ok && errors.Is(err, http.ErrAbortHandler) {
		panic(cause) // a handler's way to cut off a reply that it has begun
	}
	apologise(s.refusal(app.Recovered(cause)))
}

// refusal counts err, logs it unless it was meant for a player, and returns what the player is told.
func (s *Server) refusal(err error) *app.Refusal {
	refusal := app.RefusalOf(err)
	s.metrics.refusals.WithLabelValues(string(refusal.Code)).Inc()
	if panicked, ok := errors.AsType[*app.PanicError](err); ok {
		s.metrics.panics.Inc()
		s.config.Log.Error("a request panicked", "cause", panicked.Cause, "stack", panicked.Stack)
	} else if refusal.Code == app.Internal {
		s.config.Log.Error("a request failed", "cause", err)
	}
	return refusal
}

// clientAddress finds who is asking, believing X-Forwarded-For only from the trusted proxies.
func (s *Server) clientAddress(next http.Handler) http.Handler {
	find := middleware.ClientIPFromRemoteAddr
	if len(s.config.TrustedProxies) > 0 {
		var prefixes []string
		for _, prefix := range s.config.TrustedProxies {
			prefixes = append(prefixes, prefix.String())
		}
		find = middleware.ClientIPFromXFF(prefixes...)
	}
	next = find(next)
	var warn sync.Once
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Forwarded-For") != "" && !s.fromProxy(r) {
			warn.Do(func() {
				s.config.Log.Warn("ignoring X-Forwarded-For from a peer that --trusted-proxies does not name", "peer", peer(r).String())
			})
		}
		next.ServeHTTP(w, r)
	})
}

func peer(r *http.Request) netip.Addr {
	address, _ := netip.ParseAddrPort(r.RemoteAddr) // the zero address is in no prefix
	return address.Addr().Unmap().WithZone("")
}

func (s *Server) fromProxy(r *http.Request) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(prefix netip.Prefix) bool { return prefix.Contains(peer(r)) })
}

// addressOf returns the name under which a caller's limits are counted.
func addressOf(r *http.Request) string {
	address := middleware.GetClientIPAddr(r.Context())
	if !address.IsValid() {
		address = peer(r)
	}
	return fair.Address(address)
}

// originOf returns the scheme and host by which the browser reached us.
func (s *Server) originOf(r *http.Request) string {
	if r.TLS != nil || s.fromProxy(r) && r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}
