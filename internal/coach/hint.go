package coach

import (
	"context"
	"errors"
	"fmt"
	"time"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// hintTime leaves room for the hint to be on the player's screen within a second.
const hintTime = 600 * time.Millisecond

// ErrNoMove refuses a hint where the side to move has lost.
var ErrNoMove = errors.New("there is no legal move")

// A Hint is Master's move, told in two steps.
type Hint struct {
	Move   rules.Move
	Piece  string // "Look at the man on 11."
	Advice string // "Move 11 to 15."
	Reason string // a sentence, or empty if there is no concrete one

	best, rival line
}

// Hint finds the best move in g's position, in one job.
func (c Coach) Hint(ctx context.Context, g *game.Game) (Hint, error) {
	p := g.Position()
	switch moves := p.Moves(nil); len(moves) {
	case 0:
		return Hint{}, ErrNoMove
	case 1:
		return newHint(line{from: p, moves: moves}, line{}, "It is the only legal move."), nil
	}
	var best, rival line
	err := c.Lend(hintTime, func(s *master.Searcher, budget time.Duration) {
		best, _ = search(ctx, s, g, master.Limits{Nodes: c.Effort.Hint, Time: budget * 3 / 4})
		rival, _ = search(ctx, s, g, master.Limits{Nodes: c.Effort.Hint / 3, Time: budget / 4, Exclude: []rules.Move{best.first()}})
	})
	if err := errors.Join(err, ctx.Err()); err != nil {
		return Hint{}, err
	}
	return newHint(best, rival, hintReason(best, rival)), nil
}

func newHint(best, rival line, reason string) Hint {
	move, verb := best.moves[0], "Move"
	if move.IsJump() {
		verb = "Jump"
	}
	return Hint{
		Move:   move,
		Piece:  fmt.Sprintf("Look at %s.", pieceOn(best.from, move.From())),
		Advice: fmt.Sprintf("%s %s.", verb, route(move)),
		Reason: reason,
		best:   best,
		rival:  rival,
	}
}

// hintReason explains best, where rival is the best line that starts any other way.
func hintReason(best, rival line) string {
	side, does := best.from.Turn, merit(best, rival).text
	_, wins := best.win(side)
	switch {
	case best.exact && best.score == 0 && rival.score < 0:
		return "It is the only move that holds the draw."
	case best.exact && best.score > 0 && rival.score <= 0 && !wins:
		return "It is the only move that wins."
	case does != "":
		return "It " + does + "."
	case best.exact && best.score > 0:
		return "It keeps the win in hand."
	case best.exact && best.score == 0:
		return "It holds the draw."
	case best.chance(side)-rival.chance(side) >= mistakeCost:
		return "Master finds every other move much worse."
	}
	return ""
}
