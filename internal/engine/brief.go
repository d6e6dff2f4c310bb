package engine

import (
	"context"
	"sync"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// A searcher's table grows only with its node limit, so each of these stays under 1 MB.
var searchers = sync.Pool{New: func() any { return master.NewSearcher(nil) }}

// searchBriefly plays as Master would with only so many nodes and no solved endings.
func searchBriefly(ctx context.Context, g *game.Game, nodes, seed uint64) rules.Move {
	s := searchers.Get().(*master.Searcher)
	defer searchers.Put(s)
	s.Clear() // what it learned in another game would change its move
	return s.PlayWithin(ctx, g, master.Limits{Nodes: nodes}, seed)
}
