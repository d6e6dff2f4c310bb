package server

import (
	"cmp"
	"net/http"

	"checkers/internal/play"
	"checkers/web"

	"github.com/go-chi/chi/v5"
)

func init() {
	route(func(s *Server, r chi.Router) {
		r = r.With(unlisted)
		r.Get("/g/{id}", s.onlineGame)
		r.Get("/g/{id}/pdn", s.onlinePDN)
	})
}

// unlisted keeps a game's link, which lets anybody watch, out of search engines.
func unlisted(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Robots-Tag", "noindex")
		next.ServeHTTP(w, r)
	})
}

// newOnlineGame only sends the page that creates the game, so a link's preview creates none.
func (s *Server) newOnlineGame(w http.ResponseWriter, r *http.Request) {
	screen, problem := play.NewOnline(r.URL.Query().Get("side"), r.URL.Query().Get("fen"))
	if problem == nil {
		s.page(w, r, http.StatusOK, web.Online(screen))
		return
	}
	home, _ := play.Home("", "", "") // the plain screen is never refused
	s.page(w, r, http.StatusOK, web.Home(home, s.refusal(problem).Message))
}

func (s *Server) onlineGame(w http.ResponseWriter, r *http.Request) {
	screen, possible := play.Online(chi.URLParam(r, "id"))
	if !possible {
		s.notFound(w, r)
		return
	}
	s.page(w, r, http.StatusOK, web.Online(screen))
}

var onlineStatuses = map[play.Code]int{
	play.CodeGone:        http.StatusNotFound,
	play.CodeNotNow:      http.StatusConflict,
	play.CodeUnavailable: http.StatusServiceUnavailable,
}

func (s *Server) onlinePDN(w http.ResponseWriter, r *http.Request) {
	text, err := s.play.OnlinePDN(r.Context(), chi.URLParam(r, "id"))
	if err != nil {
		refusal := s.refusal(err)
		http.Error(w, refusal.Message, cmp.Or(onlineStatuses[refusal.Code], http.StatusInternalServerError))
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="online-game.pdn"`)
	_, _ = w.Write(text) // a failure means that the browser has left
}
