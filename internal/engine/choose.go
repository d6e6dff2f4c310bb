package engine

import (
	"context"
	"errors"
	"fmt"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// ErrNoMove says that the side to move has lost, so there is nothing to choose.
var ErrNoMove = errors.New("there is no legal move")

const (
	// nearEqual is the most that a move can be worse than the best and still be picked.
	nearEqual = 7
	// An ending is won by small steady gains, so with endingPieces or fewer on the
	// board the seed does little more than break ties.
	nearEqualInEnding = 1
	endingPieces      = 8
	// clearLead is more than a crown or a better position is worth, and less than a piece.
	clearLead = manValue * 7 / 10
)

// Choose returns the move that Easy, Medium or Hard plays. The same level, game
// and seed always give the same move. It is safe to call from many goroutines,
// and returns ctx's error if ctx ends first.
func Choose(ctx context.Context, level Level, g *game.Game, seed uint64) (rules.Move, error) {
	if level.Depth() == 0 {
		return 0, fmt.Errorf("%s is not a fixed-depth level", level.Word())
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	s := newSearch(ctx, level, g)
	defer s.release()
	p := g.Position()
	choices := s.choices(p)
	switch len(choices) {
	case 0:
		return 0, ErrNoMove
	case 1:
		return choices[0].move, nil
	}
	for i := range choices {
		choices[i].liking = liking(seed, p.Play(choices[i].move))
	}
	s.deepen(p, choices)
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return choices[0].move, nil
}

// Ahead reports whether side stands to win material or the game, or holds such
// a lead already, as Hard sees it. Either side may be to move.
func Ahead(g *game.Game, side rules.Side) bool {
	s := newSearch(context.Background(), Hard, g)
	defer s.release()
	p := g.Position()
	score := -won
	if choices := s.choices(p); len(choices) > 0 {
		score = s.deepen(p, choices)
	}
	if side != p.Turn {
		score = -score
	}
	return score >= clearLead
}

// liking returns the seed's taste for a position, from 0 to nearEqual.
func liking(seed uint64, p rules.Position) int {
	most := uint64(nearEqual)
	if p.Count() <= endingPieces {
		most = nearEqualInEnding
	}
	return int(scramble(scramble(seed)^hash(p)) % (most + 1))
}

// scramble lets every bit of x affect every bit of the result.
func scramble(x uint64) uint64 {
	for range 3 {
		x = (x ^ x>>32) * goldenRatio
	}
	return x ^ x>>32
}
