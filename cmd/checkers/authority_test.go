//go:build linux

package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// The authority's name server knows only this name, and gives it the loopback address.
const ourName = "checkers.test"

// An authority is Pebble on loopback. It checks a name on its two ports.
type authority struct {
	*httptest.Server
	httpAddr, httpsAddr string
	roots               *x509.CertPool // for the certificates that it issues
	env                 []string       // makes the program trust its directory

	mu     sync.Mutex
	issued []string // the serial numbers of the certificates that were fetched
}

func newAuthority(t *testing.T, validity time.Duration) *authority {
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	t.Setenv("PEBBLE_AUTHZREUSE", "0")
	a := &authority{httpAddr: unusedAddr(t), httpsAddr: unusedAddr(t), roots: x509.NewCertPool()}
	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(validity.Seconds())}})
	checker := va.New(quiet, portOf(a.httpAddr), portOf(a.httpsAddr), false, nameServer(t), store)
	front := wfe.New(quiet, store, checker, issuer, []string{"pebble.test"}, false, false, 0, 0)
	handler := front.Handler()
	a.Server = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if hex, ok := strings.CutPrefix(r.URL.Path, "/certZ/"); ok {
			serial, _ := new(big.Int).SetString(hex, 16)
			a.mu.Lock()
			a.issued = append(a.issued, serial.String())
			a.mu.Unlock()
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(a.Close)
	a.roots.AddCert(issuer.GetRootCert(0).Cert)
	a.env = []string{"SSL_CERT_FILE=" + writePEM(t, filepath.Join(t.TempDir(), "directory.pem"), "CERTIFICATE", a.Certificate().Raw)}
	return a
}

// renewals lists each certificate but the first.
func (a *authority) renewals() []string {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Compact(slices.Clone(a.issued))[1:]
}

// flags ask this authority for a name's certificate, on the ports that it checks.
func (a *authority) flags(name, data string) []string {
	return []string{"--domain", name, "--acme-directory", a.URL + wfe.DirectoryPath, "--addr", a.httpsAddr, "--http-addr", a.httpAddr, "--data", data}
}

func nameServer(t *testing.T) (addr string) {
	listener := listenOnLoopback(t, "127.0.0.1:0")
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if asked := query.Question[0]; asked.Name == ourName+"." && asked.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: asked.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply)
	})}
	go func() { _ = server.ActivateAndServe() }()
	return listener.Addr().String()
}

func listenOnLoopback(t *testing.T, addr string) net.Listener {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func unusedAddr(t *testing.T) string {
	listener := listenOnLoopback(t, "127.0.0.1:0")
	defer listener.Close()
	return listener.Addr().String()
}

func portOf(addr string) int {
	_, text, _ := net.SplitHostPort(addr)
	port, _ := strconv.Atoi(text)
	return port
}

func writePEM(t *testing.T, file, kind string, der []byte) string {
	if err := os.WriteFile(file, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// visitor trusts roots, finds every name at addr, and follows no redirect.
func visitor(addr string, roots *x509.CertPool) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true,
			DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, network, addr)
			},
		},
	}
}
