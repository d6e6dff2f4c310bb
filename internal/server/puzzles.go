package server

import (
	"net/http"
	"time"

	"checkers/internal/play"
	"checkers/web"

	"github.com/go-chi/chi/v5"
)

func init() {
	route(func(s *Server, r chi.Router) {
		r.Get("/puzzles", s.puzzle)
		r.Get("/puzzles/{id}", s.puzzle)
	})
}

func (s *Server) puzzle(w http.ResponseWriter, r *http.Request) {
	id := chi.URLParam(r, "id")
	page, err := play.PuzzlePage(id, time.Now())
	if err != nil {
		http.Error(w, s.refusal(err).Message, http.StatusInternalServerError)
	} else if page != nil {
		s.page(w, r, http.StatusOK, web.Puzzles(*page))
	} else if retired, ok := play.RetiredPuzzle(id); ok {
		s.page(w, r, http.StatusOK, web.RetiredPuzzle(retired))
	} else {
		s.notFound(w, r)
	}
}
