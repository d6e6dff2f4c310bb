package coach

import (
	"context"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/motif"
	"checkers/internal/rules"
)

// pitfallShare divides the nodes of a hint, for the look at each other move.
const pitfallShare = 400

// A Pitfall is a move that looks safe, but walks into a motif by force.
type Pitfall struct {
	Move   rules.Move
	Motif  motif.Motif
	Tactic Tactic // the opponent's, as it was proved
}

// pitfall looks for one among the moves other than the best, in g's position.
func (p *prover) pitfall(ctx context.Context, s *master.Searcher, g *game.Game, best line, nodes uint64) Pitfall {
	side, foe := p.from.Turn, p.from.Turn.Other()
	for _, m := range p.rules.Choices(p.from) {
		if m.SameEffect(best.first()) || p.rules != rules.English || ctx.Err() != nil {
			continue
		}
		l := search(ctx, s, g, master.Limits{Nodes: nodes, Only: []rules.Move{m}})
		t, loses := l.gain(foe)
		if !loses || best.chance(side)-l.chance(side) < mistakeCost || !ideaOf(p.rules, p.from, l.moves[:t.Plies], foe, Gains).Forced {
			continue
		}
		if c, proved := p.loss(l, t); proved {
			return Pitfall{m, ideaOf(p.rules, p.from, c.shown, foe, c.Kind).Motif, c.Tactic}
		}
	}
	return Pitfall{}
}
