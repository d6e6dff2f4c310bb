// Package puzzles mines puzzles from Master's games against itself, and rechecks them.
package puzzles

import (
	"context"
	"fmt"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
)

// A margin is the expected result that the answer must reach, and the one that
// no other move may pass.
type margin struct{ win, noWin float64 }

// Mining asks for more than a recheck does, so that a puzzle survives a deeper
// search and a better evaluation.
var (
	wide   = margin{win: 0.95, noWin: 0.60}
	narrow = margin{win: 0.85, noWin: 0.75}
)

// A judge gives Master's opinions at one size of search.
type judge struct {
	searcher *master.Searcher
	nodes    uint64
	margin
}

func (j judge) search(ctx context.Context, p rules.Position, limits master.Limits) master.Result {
	limits.Nodes = j.nodes
	return j.searcher.Search(ctx, game.New(p), limits, nil)
}

// best returns the move to play in p, which must have one.
func (j judge) best(ctx context.Context, p rules.Position) rules.Move {
	if p.MoveCount() == 1 {
		return p.Moves(nil)[0]
	}
	return j.search(ctx, p, master.Limits{}).Move
}

// rival returns the best move in p other than m, and what it can expect.
func (j judge) rival(ctx context.Context, p rules.Position, m rules.Move) (rules.Move, float64) {
	r := j.search(ctx, p, master.Limits{Exclude: []rules.Move{m}})
	return r.Move, master.Expected(r.Score)
}

// onlyWin returns the best move in p, and whether it wins and no other does.
func (j judge) onlyWin(ctx context.Context, p rules.Position) (rules.Move, bool) {
	r := j.search(ctx, p, master.Limits{})
	if master.Expected(r.Score) < j.win {
		return r.Move, false
	}
	_, other := j.rival(ctx, p, r.Move)
	return r.Move, other <= j.noWin
}

// losesInPlay has Master play both sides, and reports whether p's mover loses.
func (j judge) losesInPlay(ctx context.Context, p rules.Position) bool {
	g := game.New(p)
	for !g.Outcome().Over() && !g.CanClaimDraw() && ctx.Err() == nil {
		r := j.searcher.Search(ctx, g, master.Limits{Nodes: j.nodes}, nil)
		if r.Proven || master.Decided(r.Score) {
			return r.Score != 0 && (r.Score < 0) == (g.Position().Turn == p.Turn)
		}
		g.Play(r.Move)
	}
	return g.Outcome().Result == game.WinFor(p.Turn.Other())
}

// A secondOpinion reconsiders a position whose mover the judge does not find lost.
type secondOpinion func(context.Context, rules.Position) (lost bool)

func noSecondOpinion(context.Context, rules.Position) bool { return false }

// confirm returns why p is unsound, or nil if at each of the solver's turns the
// answer wins and nothing else does, and the finish keeps the win.
func (j judge) confirm(ctx context.Context, p *puzzle.Puzzle, lost secondOpinion) error {
	j.searcher.Clear()
	if len(p.Finish) > 0 {
		end := game.TallyOf(p.Position(), p.Whole()).End
		if expected := master.Expected(-j.search(ctx, end, master.Limits{}).Score); expected < j.win && !lost(ctx, end) {
			return fmt.Errorf("the finish expects only %.2f", expected)
		}
	}
	// Last turn first, since what the search learns there helps with the earlier ones.
	for turn := p.Moves() - 1; turn >= 0; turn-- {
		position, answer := p.Game(turn).Position(), p.Answer(turn)
		if position.MoveCount() == 1 {
			continue // the search of the turn before covers it
		}
		r := j.search(ctx, position, master.Limits{Only: []rules.Move{answer}})
		if expected := master.Expected(r.Score); expected < j.win && !lost(ctx, position.Play(answer)) {
			return fmt.Errorf("move %d: the answer %v expects only %.2f", turn+1, answer, expected)
		}
		if rival, expected := j.rival(ctx, position, answer); expected > j.noWin {
			return fmt.Errorf("move %d: besides %v, %v expects %.2f", turn+1, answer, rival, expected)
		}
	}
	return nil
}

// RecheckFactor is how many times larger a recheck's searches are than mining's.
const RecheckFactor = 10

// Recheck searches every puzzle again, and reports each with why it fails, or nil.
// The evaluation underrates some won endings, so an answer that scores too little
// still holds if it wins when played out.
func Recheck(ctx context.Context, s *master.Searcher, set *puzzle.Set, report func(*puzzle.Puzzle, error)) error {
	deep, player := judge{s, RecheckFactor * set.Nodes, narrow}, judge{s, set.Nodes, narrow}
	for _, p := range set.Puzzles {
		fault := deep.confirm(ctx, p, player.losesInPlay)
		if err := ctx.Err(); err != nil {
			return err
		}
		report(p, fault)
	}
	return nil
}
