package tell

import (
	"context"

	"checkers/internal/book"
	"checkers/internal/game"
	"checkers/internal/words"
)

// A Departure is the move with which a game left the opening book.
type Departure struct {
	Ply  int    `json:"ply"` // counted from 1
	Text string `json:"text"`
}

func departure(ctx context.Context, b *book.Book, g *game.Game) *Departure {
	left := b.Departure(g)
	if left == nil {
		return nil
	}
	last := left.Plies() - 1
	played, _ := b.Last(left)
	key, best := "book.left-weak", b.Entries(left.At(last))[0].Move
	if played.Verdict.Playable() {
		key = "book.left-sound"
	}
	return &Departure{left.Plies(), words.Say(ctx, key, left.MoveNumber(last), played.Move.String(), best.String())}
}
