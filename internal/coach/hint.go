package coach

import (
	"context"
	"errors"
	"time"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// hintTime leaves room for the hint to be on the player's screen within a second.
const hintTime = 600 * time.Millisecond

// ErrNoMove refuses a hint where the side to move has lost.
var ErrNoMove = errors.New("there is no legal move")

// A Hint is Master's move.
type Hint struct {
	Move   rules.Move
	Piece  Piece // the one that moves
	Reason Deed
}

// Hint finds the best move in g's position, in one job.
func (c Coach) Hint(ctx context.Context, g *game.Game) (Hint, error) {
	p := g.Position()
	switch moves := p.Moves(nil); len(moves) {
	case 0:
		return Hint{}, ErrNoMove
	case 1:
		return Hint{moves[0], pieceOn(p, moves[0].From()), Deed{Kind: OnlyLegal}}, nil
	}
	var best, rival line
	err := c.Lend(hintTime, func(s *master.Searcher, budget time.Duration) {
		best, _ = search(ctx, s, g, master.Limits{Nodes: c.Effort.Hint, Time: budget * 3 / 4})
		rival, _ = search(ctx, s, g, master.Limits{Nodes: c.Effort.Hint / 3, Time: budget / 4, Exclude: []rules.Move{best.first()}})
	})
	if err := errors.Join(err, ctx.Err()); err != nil {
		return Hint{}, err
	}
	return Hint{best.first(), pieceOn(p, best.first().From()), hintReason(best, rival)}, nil
}

// hintReason explains best, where rival is the best line that starts any other way.
func hintReason(best, rival line) Deed {
	side, does := best.from.Turn, merit(best, rival).Deed
	_, wins := best.win(side)
	switch {
	case best.exact && best.score == 0 && rival.score < 0:
		return Deed{Kind: OnlyDraw}
	case best.exact && best.score > 0 && rival.score <= 0 && !wins:
		return Deed{Kind: OnlyWin}
	case does.Kind != "":
		return does
	case best.exact && best.score > 0:
		return Deed{Kind: KeepsWin}
	case best.exact && best.score == 0:
		return Deed{Kind: KeepsDraw}
	case best.chance(side)-rival.chance(side) >= mistakeCost:
		return Deed{Kind: FarBest}
	}
	return Deed{}
}
