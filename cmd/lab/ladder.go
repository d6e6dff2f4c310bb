package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"

	"checkers/internal/endgame"
	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/lab/ladder"
	"checkers/internal/lab/match"
)

type ladderCommand struct {
	MasterNodes uint64 `default:"30000" help:"Positions that Master searches for each move, in place of its clock."`
	Seed        uint32 `help:"Picks among near-equal moves, and the turns on which a weak level errs."`
	Workers     uint8  `help:"Games to play at once (default: one a core)."`
}

func (c *ladderCommand) Run(ctx context.Context) error {
	ballots := game.Ballots()
	rungs, err := ladder.Play(ctx, c.MasterNodes, endgame.NewLazy(ctx, endgame.DefaultDir(), endgame.MaxPieces), match.Options{
		Pairs:    len(ballots),
		Openings: ballots,
		Seed:     uint64(c.Seed),
		Workers:  cmp.Or(int(c.Workers), runtime.GOMAXPROCS(0)),
		Advance:  showProgress("playing", len(ballots)*len(engine.Levels)),
	})
	if err != nil {
		return err
	}
	fmt.Printf("%d three-move openings, each with both colours; Master at %d nodes a move\n", len(ballots), c.MasterNodes)
	return rungs.Print(os.Stdout)
}
