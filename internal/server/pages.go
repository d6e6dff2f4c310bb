package server

import (
	"bytes"
	"net/http"

	"checkers/internal/play"
	"checkers/static"
	"checkers/web"

	"github.com/go-chi/chi/v5"
)

func init() {
	route(func(s *Server, r chi.Router) {
		r.Get("/", s.home)
		r.Get("/favicon.ico", func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, static.URL("icons/icon-192.png"), http.StatusFound)
		})
	})
}

func (s *Server) home(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if play.AsksOnline(query.Get("vs")) {
		s.newOnlineGame(w, r)
		return
	}
	home, err := play.Home(query.Get("vs"), query.Get("side"), query.Get("fen"))
	notice := ""
	if err != nil {
		notice = s.refusal(err).Message
	}
	s.page(w, r, http.StatusOK, web.Home(home, notice))
}

func (s *Server) notFound(w http.ResponseWriter, r *http.Request) {
	s.page(w, r, http.StatusNotFound, web.NotFound())
}

// page sends a whole page.
func (s *Server) page(w http.ResponseWriter, r *http.Request, status int, page web.Page) {
	var html bytes.Buffer
	site := web.Site{Origin: s.originOf(r), Refusals: play.Refusals()}
	if err := web.Document(site, page).Render(r.Context(), &html); err != nil {
		if r.Context().Err() == nil {
			http.Error(w, s.refusal(err).Message, http.StatusInternalServerError)
		}
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // a failure means that the browser has left
}
