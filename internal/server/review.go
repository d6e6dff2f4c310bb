package server

import (
	"net/http"

	"checkers/internal/play"
	"checkers/web"

	"github.com/go-chi/chi/v5"
)

func init() {
	route(func(s *Server, r chi.Router) {
		r.Get("/review", func(w http.ResponseWriter, r *http.Request) {
			s.page(w, r, http.StatusOK, web.Review(play.ReviewTable()))
		})
	})
}
