package server

import (
	"net/http"

	"checkers/internal/play"
	"checkers/web"

	"github.com/go-chi/chi/v5"
)

func init() {
	route(func(s *Server, r chi.Router) {
		r.Get("/learn", func(w http.ResponseWriter, r *http.Request) {
			section, err := play.Learn()
			if err != nil {
				http.Error(w, s.refusal(err).Message, http.StatusInternalServerError)
				return
			}
			s.page(w, r, http.StatusOK, web.Learn(section))
		})
	})
}
