// Package ladder plays each level against the one below, and rates the levels
// from those scores.
package ladder

import (
	"context"
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"checkers/internal/endgame"
	"checkers/internal/engine"
	"checkers/internal/lab/match"
)

// easyRating fixes the scale.
const easyRating = 1000

// A Rung is a level's match against the one below; the weakest plays random moves.
type Rung struct {
	Level engine.Level
	Below string
	Score match.Score
}

// A Ladder has a rung for each level, in the order of engine.Levels.
type Ladder []Rung

// Play runs every match. Master gets masterNodes for each move in place of its
// clock, so that the same options always give the same ladder.
func Play(ctx context.Context, masterNodes uint64, tables *endgame.Lazy, o match.Options) (Ladder, error) {
	var ladder Ladder
	below := match.Random
	for _, level := range engine.Levels {
		player := level.String()
		if level == engine.Master {
			player = fmt.Sprintf("%s,nodes=%d", level, masterNodes)
		}
		score, err := match.Play(ctx, player, below, 0, tables, o)
		if err != nil {
			return nil, err
		}
		ladder, below = append(ladder, Rung{level, below, score}), player
	}
	return ladder, nil
}

// Rating returns a level's Elo rating, to the nearest 10: Easy's, and the lead
// that each match between the two stands for.
func (l Ladder) Rating(level engine.Level) int {
	rating := easyRating + l.height(level) - l.height(engine.Easy)
	return 10 * int(math.Round(rating/10))
}

// height returns a level's lead over the weakest.
func (l Ladder) height(level engine.Level) (lead float64) {
	for _, rung := range l[1 : level+1] {
		share, _ := rung.Score.Share()
		// A clean sweep stands for no finite lead, so it counts as half a game short.
		least := 0.5 / float64(rung.Score.Wins+rung.Score.Draws+rung.Score.Losses)
		lead += match.Elo(min(max(share, least), 1-least))
	}
	return lead
}

// Print writes the ladder as a table. The margins are at 95% confidence.
func (l Ladder) Print(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "level\tagainst\tscore\twon\tdrawn\tlost\trating")
	for _, r := range l {
		share, margin := r.Score.Share()
		fmt.Fprintf(table, "%s\t%s\t%.1f%% ±%.1f\t%d\t%d\t%d\t%d\n",
			r.Level, r.Below, 100*share, 100*margin, r.Score.Wins, r.Score.Draws, r.Score.Losses, l.Rating(r.Level))
	}
	return table.Flush()
}
