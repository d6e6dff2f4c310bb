// Package problems sets a file of published endings against the large tables, and
// has Master play out the wins.
package problems

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/rules"
)

// A Problem is a position that the tables hold, and its published result.
type Problem struct {
	Name              string
	Start             rules.Position
	Published, Solved endgame.Outcome // for the side to move
}

// Read returns the games of a PDN file that have a result and start from a position in the files.
func Read(in io.Reader, files *large.Files) (problems []Problem, err error) {
	forDark := map[string]endgame.Outcome{"1-0": endgame.Win, "1/2-1/2": endgame.Draw, "0-1": endgame.Loss}
	for reader := pdn.NewReader(in, pdn.Options{Summary: true}); ; {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return problems, nil
		}
		if err != nil {
			return nil, err
		}
		published, given := forDark[g.Tags.Get("Result")]
		if v, held := files.Probe(g.Start); given && held && g.Err == nil {
			if g.Start.Turn == rules.Light {
				published = -published
			}
			name := strings.TrimSpace(fmt.Sprintf("game %d %s", g.Index, g.Tags.Get("Event")))
			problems = append(problems, Problem{name, g.Start, published, v.Outcome})
		}
	}
}

func (p Problem) String() string {
	words := map[endgame.Outcome]string{endgame.Win: "wins", endgame.Draw: "draws", endgame.Loss: "loses"}
	return fmt.Sprintf("%s, %s: the mover %s as published, and %s by the tables", p.Name, p.Start.FEN(), words[p.Published], words[p.Solved])
}

// Play has one searcher attack and the other defend, and reports whether the first
// wins. A position that stands for the third time is a draw.
func (p Problem) Play(ctx context.Context, players [2]*master.Searcher, limits master.Limits) (won bool, err error) {
	players[0].Clear()
	players[1].Clear()
	g := game.New(p.Start)
	for !g.Outcome().Over() && !g.CanClaimDraw() && ctx.Err() == nil {
		g.Play(players[g.Plies()%2].PlayWithin(ctx, g, limits, 0))
	}
	return g.Outcome().Result == game.WinFor(p.Start.Turn), ctx.Err()
}
