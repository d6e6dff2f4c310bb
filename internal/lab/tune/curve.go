package tune

import (
	"context"
	"math"

	"checkers/internal/engine/master"
	"checkers/internal/engine/master/eval"
	"checkers/internal/game"
	"checkers/internal/lab/selfplay"
)

// The games behind master.Expected are played to the end, with no random moves
// after the opening. Their search is about as strong as Hard, because the coach
// speaks to people, who let slip small edges that Master would turn into wins.
const (
	CurveGames = 6000
	CurveNodes = 300

	curveScores = 1000 // larger ones are all wins
)

// A tally holds the results, from 0 to 1, that followed one score.
type tally struct{ count, points float64 }

// Curve plays games with a weights file, and fits the curve from score to result.
func (t Tuner) Curve(ctx context.Context, file []byte, games int, nodes uint64) (master.Curve, error) {
	list, err := eval.Decode(file)
	if err != nil {
		return master.Curve{}, err
	}
	scores, results := make([][]int, games), make([]float64, games)
	advance := t.Progress("curve: playing", games)
	t.each(ctx, games, eval.New(list), func(s *master.Searcher, i int) {
		scores[i], results[i] = playOut(ctx, s, uint64(i), nodes)
		advance()
	})
	tallies := make([]tally, curveScores)
	for i, result := range results {
		for _, score := range scores[i] {
			points := result
			if score < 0 {
				score, points = -score, 1-result
			}
			if score < len(tallies) {
				tallies[score].count++
				tallies[score].points += points
			}
		}
	}
	return fitCurve(tallies), ctx.Err()
}

// playOut returns a game's scores and result, both for Dark. It leaves out the
// scores while only kings move, which would let a few long games outvote the rest.
func playOut(ctx context.Context, s *master.Searcher, seed, nodes uint64) (scores []int, result float64) {
	result = 0.5
	g := selfplay.Game(ctx, s, selfplay.Options{Seed: seed, Nodes: nodes, Watch: func(g *game.Game, r master.Result) bool {
		score := r.Score * (1 - 2*int(g.Position().Turn))
		if _, solved := r.Solved(); solved {
			result = master.Expected(score)
			return false
		}
		if g.QuietPlies() < 2 && g.Position().MoveCount() > 1 {
			scores = append(scores, score)
		}
		return !r.Exact
	}})
	if winner, decided := g.Outcome().Result.Winner(); decided {
		result = 1 - float64(winner)
	}
	return scores, result
}

// fitCurve tries every curve on a grid for the least squared error.
func fitCurve(tallies []tally) (best master.Curve) {
	least := math.Inf(1)
	for margin := 0.0; margin <= 400; margin += 5 {
		for spread := 10.0; spread <= 200; spread += 5 {
			curve, loss := master.Curve{Margin: margin, Spread: spread}, 0.0
			for score, t := range tallies {
				if t.count > 0 {
					miss := curve.At(score) - t.points/t.count
					loss += t.count * miss * miss
				}
			}
			if loss < least {
				best, least = curve, loss
			}
		}
	}
	return best
}
