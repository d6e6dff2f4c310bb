package master

import (
	"context"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// contempt is what eight pieces left on the board are worth to Master, who
// expects to outplay the opponent while there is play left.
const contempt = 8

// With endingPieces or fewer on the board, Master plays warily if it has the time.
const endingPieces = 10

// Play chooses Master's move in g within budget, or returns zero if there is
// none. It answers a forced move or a solved ending early. The seed varies the
// opening. If ctx ends it returns the best move so far.
func (s *Searcher) Play(ctx context.Context, g *game.Game, budget time.Duration, seed uint64) rules.Move {
	return s.PlayWithin(ctx, g, Limits{Time: max(budget, 1)}, seed)
}

// PlayWithin is Play under a limit of time, nodes or depth. After Clear, the same
// seed and a limit other than time give the same move.
func (s *Searcher) PlayWithin(ctx context.Context, g *game.Game, limits Limits, seed uint64) rules.Move {
	p := g.Position()
	if moves := g.Legal(); len(moves) == 1 {
		return moves[0]
	}
	if v, ok := s.Tables.Probe(p); ok && g.Rules() == rules.English && v.Outcome == endgame.Draw {
		m, _ := s.trickiest(p, g.QuietPlies(), trapMoves)
		return m
	}
	how := style{contempt: contempt, wary: g.Rules() == rules.English && p.Count() <= endingPieces && limits.long()}
	if most := varietyIn(g); most > 0 {
		how.bonus = func(m rules.Move) int { return liking(seed, p, m, most) }
	}
	return s.run(ctx, g, limits, how, nil).Move
}
