package match

import (
	"context"
	"os"

	"checkers/internal/engine/master"
	"checkers/internal/game"
)

var adj = os.Getenv("ADJ") != ""
var judge *master.Searcher

func adjudicate(ctx context.Context, p Player, g *game.Game) int {
	q := g.Position()
	if !adj || g.Plies()%4 != 0 || g.Outcome().Over() || q.Own.Count() == q.Foe.Count() && g.QuietPlies() < 6 {
		return 0
	}
	if judge == nil {
		judge = master.NewSearcher(p.(masterPlayer).searcher.Tables)
	}
	s := judge.Search(ctx, g, master.Limits{Nodes: 1500}, nil).Score
	switch {
	case s > 450:
		return 2
	case s < -450:
		return 3
	case g.QuietPlies() >= 6 && s*s < 25*25, g.QuietPlies() >= 16 && s*s < 100*100:
		return 1
	}
	return 0
}
