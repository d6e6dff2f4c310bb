package server

import (
	"encoding/json"
	"io"
	"net/http"

	"checkers/internal/play"
	"checkers/web"

	"github.com/go-chi/chi/v5"
)

func init() {
	route(func(s *Server, r chi.Router) {
		board := play.Analysis()
		for address, page := range map[string]web.Page{
			"/games":      web.Games(board.Table.Board.FEN),
			"/games/file": web.OpenFile(board.Table.Board.FEN),
			"/analysis":   web.Analysis(board),
		} {
			r.Get(address, func(w http.ResponseWriter, r *http.Request) { s.page(w, r, http.StatusOK, page) })
		}

		desk := newFileDesk(s)
		r.Post("/pdn/index", func(w http.ResponseWriter, r *http.Request) { desk.serve(w, r, play.IndexPDN) })
		r.Post("/pdn/export", func(w http.ResponseWriter, r *http.Request) { desk.serve(w, r, play.WritePDN) })
		r.Post("/pdn/game", func(w http.ResponseWriter, r *http.Request) {
			desk.serve(w, r, func(in io.Reader, out *json.Encoder) error {
				return play.ReadPDN(in, r.URL.Query().Get("encoding"), out)
			})
		})
	})
}
