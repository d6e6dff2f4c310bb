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

// clearLead is more than a crown or a good position is usually worth, and less than a piece.
const clearLead = manValue * 7 / 10

// Choose returns the move that Easy, Medium or Hard plays. The same level, game
// and seed always give the same move. It is safe to call from many goroutines,
// and returns ctx's error if ctx ends first.
func Choose(ctx context.Context, level Level, g *game.Game, seed uint64) (rules.Move, error) {
	if level.Depth() == 0 {
		return 0, fmt.Errorf("%s is not a fixed-depth level", level.Name())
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
		choices[i].liking = liking(seed, p, choices[i].move)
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

// nearEqual returns the most that a move in p can be worse than the best and still be picked.
func nearEqual(p rules.Position) int {
	switch pieces := p.Count(); {
	case pieces == 2*rules.MaxPieces: // games should differ from the first moves
		return 24
	case pieces > 8:
		return 7
	}
	return 1 // an ending is won by small steady gains
}

// liking returns the seed's taste for m, from 0 to nearEqual.
func liking(seed uint64, p rules.Position, m rules.Move) int {
	return int(scramble(scramble(seed)^hash(p.Play(m))) % uint64(nearEqual(p)+1))
}

// scramble lets every bit of x affect every bit of the result.
func scramble(x uint64) uint64 {
	for range 3 {
		x = (x ^ x>>32) * goldenRatio
	}
	return x ^ x>>32
}
