package coach

import (
	"context"
	"errors"
	"slices"
	"time"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// hintTime leaves room for the hint to be on the player's screen within a second.
const hintTime = 600 * time.Millisecond

// onlyMoveShare divides the nodes of a hint, where there is no move to choose.
const onlyMoveShare = 20

// ErrNoMove refuses a hint where the side to move has lost.
var ErrNoMove = errors.New("there is no legal move")

// A Hint is Master's move.
type Hint struct {
	Rules    *rules.Variant
	Move     rules.Move
	Piece    Piece // the one that moves
	Reason   Tactic
	Idea     Idea   // of the tactic, where the move has one
	Sign     Sign   // what the board shows, where Reason does not say what the move does
	Cost     Tactic // what the opponent gets, where even the best move gives something up
	CostIdea Idea
	// Pitfall is looked for where the move has no tactic of its own.
	Pitfall Pitfall
	// Losing is Master's opinion that every move loses against best play, and Lost the proof of it.
	Losing, Lost bool
	Solved       bool // the ending tables hold the position
}

// Hint finds the best move in g's position, in one job.
func (c Coach) Hint(ctx context.Context, g *game.Game) (Hint, error) {
	switch moves := g.Rules().Choices(g.Position()); len(moves) {
	case 0:
		return Hint{}, ErrNoMove
	case 1:
		return c.onlyMove(ctx, g, moves[0])
	}
	var hint Hint
	err := c.Lend(hintTime, func(s *master.Searcher, budget time.Duration) {
		best := search(ctx, s, g, master.Limits{Nodes: c.Effort.Hint, Time: budget * 3 / 4})
		routes := slices.DeleteFunc(g.Legal(), func(m rules.Move) bool { return !m.SameEffect(best.first()) })
		rival := search(ctx, s, g, master.Limits{Nodes: c.Effort.Hint / 3, Time: budget / 4, Exclude: routes})
		proofs := c.prover(g)
		if budget > 0 { // under load, the proofs shrink with the searches
			proofs.nodes = int(jobProofNodes * budget / hintTime)
		}
		if ctx.Err() != nil {
			return
		}
		if hint = proofs.hint(best, rival); len(hint.Idea.Pieces) == 0 && hint.Cost.Kind == "" && !hint.Losing {
			hint.Pitfall = proofs.pitfall(ctx, s, g, best, c.Effort.Hint/pitfallShare+1)
		}
	})
	return hint, errors.Join(err, ctx.Err())
}

// onlyMove hints at a forced move. It searches just enough to say whether the game is lost.
func (c Coach) onlyMove(ctx context.Context, g *game.Game, move rules.Move) (Hint, error) {
	p := g.Position()
	h := Hint{Rules: g.Rules(), Move: move, Piece: pieceOn(p, move.From()), Reason: Tactic{Kind: OnlyLegal}}
	err := c.Lend(jobTime, func(s *master.Searcher, budget time.Duration) {
		h.weigh(search(ctx, s, g, master.Limits{Nodes: c.Effort.Hint/onlyMoveShare + 1, Time: budget}))
	})
	return h, errors.Join(err, ctx.Err())
}

// weigh notes how the mover stands in the best line.
func (h *Hint) weigh(best line) {
	h.Losing = standingOf(best.chance(best.from.Turn)) == -2
	h.Lost, h.Solved = h.Losing && best.exact, best.exact
}

// hint explains best, where rival is the best line that starts any other way.
func (p *prover) hint(best, rival line) Hint {
	side, foe := p.from.Turn, p.from.Turn.Other()
	does := p.point(best, rival)
	h := Hint{Rules: p.rules, Move: best.first(), Piece: pieceOn(p.from, best.first().From()), Reason: hintReason(best, rival, does.Tactic)}
	h.weigh(best)
	h.Idea = ideaOf(p.rules, p.from, does.shown, side, does.Kind)
	var cost claim
	if t, ok := best.gain(foe); ok && h.Reason.Kind == "" {
		cost, _ = p.loss(best, t)
	}
	if cost.Kind == "" && (h.Reason.Kind == "" || h.Reason.Kind == FarBest) {
		cost = p.capture(best)
	}
	h.Cost, h.CostIdea = cost.Tactic, ideaOf(p.rules, p.from, cost.shown, foe, cost.Kind)
	if slices.Contains([]Kind{"", FarBest, KeepsWin, KeepsDraw}, h.Reason.Kind) {
		// A cost already tells of the jumps, and no move that has one is called safe.
		if h.Sign = virtue(p.rules, p.from, h.Move); h.Cost.Kind != "" && slices.Contains([]SignKind{Captures, OnlySafe}, h.Sign.Kind) {
			h.Sign = Sign{}
		}
	}
	if t, ends := best.win(foe); ends && !best.exact {
		lost, _ := p.forcesAfter(0, foe, Tactic{Kind: Wins}, t.Turns, best.moves)
		h.Lost = lost == yes
	}
	return h
}

func hintReason(best, rival line, does Tactic) Tactic {
	side := best.from.Turn
	wins := does.Kind == Wins || does.Kind == Blocks
	switch {
	case best.exact && best.score == 0 && rival.score < 0:
		return Tactic{Kind: OnlyDraw}
	case best.exact && best.score > 0 && rival.score <= 0 && !wins:
		return Tactic{Kind: OnlyWin}
	case does.Kind != "":
		return does
	case best.exact && best.score > 0:
		return Tactic{Kind: KeepsWin}
	case best.exact && best.score == 0:
		return Tactic{Kind: KeepsDraw}
	case best.chance(side)-rival.chance(side) >= mistakeCost:
		return Tactic{Kind: FarBest}
	}
	return Tactic{}
}
