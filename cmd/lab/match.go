package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/lab/match"
	"checkers/internal/rules"

	"golang.org/x/time/rate"
)

// runningScoreGap is the least time between two reports of the score so far.
const runningScoreGap = 5 * time.Second

type matchCommand struct {
	A       string `arg:"" help:"A level; random; material; master,nodes=N,weights=FILE,no-book; or an engine's command line. The score is this player's."`
	B       string `arg:"" help:"The opponent, written the same way."`
	Pairs   int    `default:"200" help:"Openings, each played from both sides."`
	Ballots bool   `help:"Take the openings from the 156 ballots in turn."`
	MS      uint16 `name:"ms" default:"2" help:"Milliseconds a move, for a player that thinks by time."`
	Seed    uint32 `help:"Picks the openings."`
	Workers uint8  `help:"Games to play at once (default: one a core)."`
	rulesFlag
}

func (c *matchCommand) Run(ctx context.Context) error {
	if c.Pairs < 1 {
		return errors.New("--pairs must be at least 1")
	}
	var openings [][]string
	if c.Ballots {
		if openings = game.Ballots(); c.variant != rules.English {
			return errors.New("--ballots needs the English rules")
		}
	}
	tables := endgame.NewLazy(ctx, endgame.DefaultDir(), endgame.MaxPieces)
	think := time.Duration(c.MS) * time.Millisecond
	running := rate.Sometimes{Interval: runningScoreGap}
	score, err := match.Play(ctx, c.A, c.B, think, tables, match.Options{
		Rules:    c.variant,
		Pairs:    c.Pairs,
		Openings: openings,
		Seed:     uint64(c.Seed),
		Workers:  cmp.Or(int(c.Workers), runtime.GOMAXPROCS(0)),
		Advance: func(soFar match.Score) {
			running.Do(func() { fmt.Fprintf(os.Stderr, "%d of %d pairs: %v\n", soFar.Pairs(), c.Pairs, soFar) })
		},
	})
	if score.Pairs() > 0 {
		fmt.Println(score)
	}
	if ctx.Err() != nil {
		return fmt.Errorf("stopped after %d of %d pairs", score.Pairs(), c.Pairs)
	}
	return err
}
