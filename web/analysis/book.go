package analysis

import (
	"context"

	"checkers/internal/book"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/words"
)

// A bookMove is a move of the opening book, in words.
type bookMove struct {
	Move    string `json:"move"`
	Verdict string `json:"verdict"`
	Name    string `json:"name"`   // of the verdict
	Number  string `json:"number"` // Dark's lead in men
}

// bookMoves lists the book's moves in g's position, the best first.
func bookMoves(ctx context.Context, g *game.Game) (moves []bookMove) {
	for _, e := range book.Ours().At(g) {
		lead := opinionOf(master.Result{Score: e.Score}, g.Position().Turn).score
		number := words.Of("book.lead", float64(lead)/master.Man)
		moves = append(moves, bookMove{e.Move.String(), e.Verdict.String(), e.Verdict.Name().In(ctx), number.In(ctx)})
	}
	return moves
}
