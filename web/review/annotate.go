package review

import (
	"context"
	"encoding/json"
	"io"
	"net/url"

	"checkers/internal/coach"
	"checkers/internal/game"
	"checkers/web/app"
	"checkers/web/tell"
)

type annotateRequest struct {
	Tree  game.Tree    `json:"tree"`
	Facts coach.Review `json:"facts"` // of a review of the tree's main line
}

// annotate writes a review into a game's tree. A tree can be too large for the socket, so this is a conversion.
func annotate(ctx context.Context, _ url.Values, in io.Reader, out *json.Encoder) error {
	var request annotateRequest
	if err := json.NewDecoder(in).Decode(&request); err != nil {
		return app.Refuse(app.BadRequest, "file.not-tree")
	}
	tree := &request.Tree
	r, err := reviewSubject{Rules: tree.Rules, FEN: tree.FEN, Moves: tree.Written()}.replay()
	if err != nil {
		return err
	}
	if !request.Facts.Fits(r.game) {
		return app.Refuse(app.BadRequest, "coach.bad-facts")
	}
	tell.Annotate(ctx, tree, r.game, request.Facts)
	return out.Encode(tree)
}
