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

// A Problem is a position and its published result.
type Problem struct {
	Name              string
	Start             rules.Position
	Published, Solved endgame.Outcome // for the side to move
	Held              bool            // the tables hold it, and so Solved is known
}

// Read returns the games of a PDN file that have a result and a set-up position.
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
		if v, held := files.Probe(g.Start); given && g.Err == nil && g.Start != rules.Start() {
			if g.Start.Turn == rules.Light {
				published = -published
			}
			name := strings.TrimSpace(fmt.Sprintf("game %d %s", g.Index, g.Tags.Get("Event")))
			problems = append(problems, Problem{name, g.Start, published, v.Outcome, held})
		}
	}
}

func (p Problem) String() string {
	words := map[endgame.Outcome]string{endgame.Win: "wins", endgame.Draw: "draws", endgame.Loss: "loses"}
	text := fmt.Sprintf("%s, %s: the mover %s as published", p.Name, p.Start.FEN(), words[p.Published])
	if p.Held {
		text += fmt.Sprintf(", and %s by the tables", words[p.Solved])
	}
	return text
}

// Play has one searcher attack and the other defend. A position that stands for the third time ends the game.
func (p Problem) Play(ctx context.Context, players [2]*master.Searcher, limits master.Limits) (g *game.Game, won bool, err error) {
	players[0].Clear()
	players[1].Clear()
	g = game.New(p.Start)
	for !g.Outcome().Over() && !g.CanClaimDraw() && ctx.Err() == nil {
		g.Play(players[g.Plies()%2].PlayWithin(ctx, g, limits, 0))
	}
	return g, g.Outcome().Result == game.WinFor(p.Start.Turn), ctx.Err()
}
