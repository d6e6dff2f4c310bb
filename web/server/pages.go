package server

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"checkers/static/bundle"
	"checkers/web/app"
	"checkers/web/ui"

	"checkers/static/compress"

	"github.com/go-chi/chi/v5"
)

// statuses gives the HTTP status for a refusal. Any other code is the request's fault.
var statuses = map[app.Code]int{
	app.Gone:        http.StatusNotFound,
	app.NotNow:      http.StatusConflict,
	app.TooLarge:    http.StatusRequestEntityTooLarge,
	app.Busy:        http.StatusServiceUnavailable,
	app.Unavailable: http.StatusServiceUnavailable,
	app.Internal:    http.StatusInternalServerError,
}

func statusOf(refusal *app.Refusal) int { return cmp.Or(statuses[refusal.Code], http.StatusBadRequest) }

// encodingFor returns the best encoding that a request accepts, which may be none.
func encodingFor(r *http.Request) string {
	accepted := map[string]bool{}
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, parameters, _ := mime.ParseMediaType(offer)
		weight, err := strconv.ParseFloat(parameters["q"], 64)
		accepted[name] = err != nil || weight > 0
	}
	for _, encoding := range compress.Encodings {
		if accepted[encoding] {
			return encoding
		}
	}
	return ""
}

func markEncoding(header http.Header, encoding string) {
	header.Add("Vary", "Accept-Encoding")
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
}

// respond compresses what write produces, and sends it only if all of it could
// be produced. Holding it back also suits an upload, as a browser reads no reply until it has sent all.
func respond(w http.ResponseWriter, r *http.Request, status int, contentType string, write func(io.Writer) error) error {
	var body bytes.Buffer
	encoding := encodingFor(r)
	packer := compress.NewWriter(&body, encoding, compress.Quick)
	if err := errors.Join(write(packer), packer.Close()); err != nil {
		return err
	}
	markEncoding(w.Header(), encoding)
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // A failure means that the browser has left.
	return nil
}

func writing(content []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}
}

// fail answers with the reason for an error, unless there is no error or nobody to tell.
func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	if err != nil && r.Context().Err() == nil {
		refuse(w, r, s.refusal(err))
	}
}

func refuse(w http.ResponseWriter, r *http.Request, refusal *app.Refusal) {
	markLanguage(w, r)
	http.Error(w, refusal.Message.In(r.Context()), statusOf(refusal))
}

func visitOf(r *http.Request) app.Visit {
	return app.Visit{ID: chi.URLParam(r, "id"), Query: r.URL.Query()}
}

// page serves the addresses that fit a path of the app's.
func (s *Server) page(path string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		status := http.StatusOK
		screen, err := s.app.Screen(path, visitOf(r))
		if errors.Is(err, app.ErrNoPage) {
			status, screen = http.StatusNotFound, ui.NotFound()
		} else if err != nil {
			s.fail(w, r, err)
			return
		}
		s.show(w, r, status, screen)
	}
}

func (s *Server) show(w http.ResponseWriter, r *http.Request, status int, screen ui.Screen) {
	if screen.Unlisted {
		w.Header().Set("X-Robots-Tag", "noindex")
	}
	w.Header().Set("Cache-Control", "no-cache")
	markLanguage(w, r)
	site := ui.Site{Origin: s.originOf(r), Links: s.app.Links, Modules: bundle.Needs(screen.Module), Offer: offerOf(r)}
	s.fail(w, r, respond(w, r, status, "text/html; charset=utf-8", func(out io.Writer) error {
		return ui.Document(site, screen).Render(r.Context(), out)
	}))
}

// frame serves the one kind of page that another site may show.
func (s *Server) frame(f app.Frame) http.HandlerFunc {
	serve := inLanguage(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Del("X-Frame-Options")
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "cross-origin")
		header.Set("X-Robots-Tag", "noindex")
		header.Set("Cache-Control", "no-cache")
		markLanguage(w, r)
		s.fail(w, r, respond(w, r, http.StatusOK, "text/html; charset=utf-8", func(out io.Writer) error { return f.Document.Render(r.Context(), out) }))
	}))
	return func(w http.ResponseWriter, r *http.Request) {
		r = r.Clone(r.Context())
		r.Header.Del("Cookie")
		serve.ServeHTTP(w, r)
	}
}

func (s *Server) download(d app.Download) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Robots-Tag", "noindex")
		text, err := d.Write(r.Context(), visitOf(r))
		if err == nil {
			w.Header().Set("Content-Disposition", `attachment; filename="`+d.Name+`"`)
			err = respond(w, r, http.StatusOK, "text/plain; charset=utf-8", writing(text))
		}
		s.fail(w, r, err)
	}
}
