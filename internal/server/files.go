package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"time"

	"checkers/internal/play"
)

const (
	maxFileBytes = 32 << 20

	maxFiles        = 16
	maxFilesPerAddr = 4
	// coresPerFile leaves most of a large machine, and one core of two, to play.
	coresPerFile = 4
	// fileStall is how long an upload may send nothing.
	fileStall = 20 * time.Second
)

var (
	errFileOrigin = play.Refuse(play.CodeBadRequest, "Files are taken only from this site's own pages.")
	errFileSize   = play.Refuse(play.CodeTooLarge, "That file is over the limit of %d MiB.", maxFileBytes>>20)
	errFileCut    = play.Refuse(play.CodeBadRequest, "The file did not arrive whole. Please try again.")
	errFilesBusy  = play.Refuse(play.CodeBusy, "The server is busy with other files (%d at a time, %d from one address). Please try again.", maxFiles, maxFilesPerAddr)
)

// A fileDesk runs imports and exports. It admits a few at a time, and those
// take turns on a share of the cores, so that files cannot starve play.
type fileDesk struct {
	server *Server
	origin http.CrossOriginProtection
	turns  chan struct{}

	mu     sync.Mutex
	total  int
	byAddr map[string]int
}

func newFileDesk(s *Server) *fileDesk {
	return &fileDesk{server: s, turns: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/coresPerFile)), byAddr: map[string]int{}}
}

func (d *fileDesk) admit(address string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.total == maxFiles || d.byAddr[address] == maxFilesPerAddr {
		return false
	}
	d.total++
	d.byAddr[address]++
	return true
}

func (d *fileDesk) release(address string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.total--
	if d.byAddr[address]--; d.byAddr[address] == 0 {
		delete(d.byAddr, address)
	}
}

// serve streams a request's body through convert, and answers with the lines of JSON that it writes.
func (d *fileDesk) serve(w http.ResponseWriter, r *http.Request, convert func(io.Reader, *json.Encoder) error) {
	w.Header().Set("Cache-Control", "no-store")
	address := addressOf(r)
	switch {
	case d.origin.Check(r) != nil:
		d.refuse(w, errFileOrigin)
		return
	case r.ContentLength > maxFileBytes:
		d.refuse(w, errFileSize)
		return
	case !d.admit(address):
		d.refuse(w, errFilesBusy)
		return
	}
	defer d.release(address)

	// A browser reads no reply until it has sent all, so the reply waits here, packed.
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid
	body := &upload{
		ctx: r.Context(), body: http.MaxBytesReader(w, r.Body, maxFileBytes), turns: d.turns,
		conn: http.NewResponseController(w), deadline: time.Now().Add(requestTimeout),
	}
	defer body.yield()
	err := errors.Join(convert(body, json.NewEncoder(packer)), packer.Close())
	body.yield()
	if err != nil {
		d.refuse(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/x-ndjson")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = packed.WriteTo(w) // a failure means that the browser has left
	} else if plain, err := gzip.NewReader(&packed); err == nil {
		_, _ = io.Copy(w, plain)
	}
}

func (d *fileDesk) refuse(w http.ResponseWriter, err error) {
	refusal, status := d.server.refusal(err), http.StatusBadRequest
	switch {
	case refusal == errFileOrigin:
		status = http.StatusForbidden
	case refusal.Code == play.CodeTooLarge:
		status = http.StatusRequestEntityTooLarge
	case refusal.Code == play.CodeBusy:
		status = http.StatusServiceUnavailable
		w.Header().Set("Retry-After", "1")
	case refusal.Code == play.CodeInternal:
		status = http.StatusInternalServerError
	}
	d.server.metrics.refusals.WithLabelValues(string(refusal.Code)).Inc()
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(map[string]any{"error": refusal})
}

// An upload is a body whose reader holds a turn between reads and gives it up
// during them, so that neither a large file nor a slow line holds up the others.
type upload struct {
	ctx      context.Context
	body     io.Reader
	conn     *http.ResponseController
	deadline time.Time
	turns    chan struct{}
	holding  bool
}

func (u *upload) Read(p []byte) (int, error) {
	u.yield()
	_ = u.conn.SetReadDeadline(time.Now().Add(min(fileStall, time.Until(u.deadline)))) // the server's own limit stands if this fails
	n, err := u.body.Read(p)
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		return 0, errFileSize
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, errFileCut
	}
	select {
	case u.turns <- struct{}{}:
		u.holding = true
		return n, err
	case <-u.ctx.Done():
		return 0, errFileCut
	}
}

func (u *upload) yield() {
	if u.holding {
		u.holding = false
		<-u.turns
		runtime.Gosched()
	}
}
