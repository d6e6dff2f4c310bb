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
	"checkers/internal/rules"
)

type ladderCommand struct {
	MasterNodes uint64 `default:"30000" help:"Positions that Master searches for each move, in place of its clock."`
	Seed        uint32 `help:"Picks among near-equal moves, and the turns on which a weak level errs."`
	Workers     uint8  `help:"Games to play at once (default: one a core)."`
	Pairs       uint16 `default:"100" help:"Random openings, under any rules but English, which plays its three-move openings."`
	rulesFlag
}

func (c *ladderCommand) Run(ctx context.Context) error {
	o := match.Options{Rules: c.variant, Pairs: max(int(c.Pairs), 1), Seed: uint64(c.Seed), Workers: cmp.Or(int(c.Workers), runtime.GOMAXPROCS(0))}
	kind := "random"
	if c.variant == rules.English {
		o.Openings, kind = game.Ballots(), "three-move"
		o.Pairs = len(o.Openings)
	}
	advance := showProgress("playing", o.Pairs*len(engine.Levels))
	o.Advance = func(match.Score) { advance() }
	rungs, err := ladder.Play(ctx, c.MasterNodes, endgame.NewLazy(ctx, endgame.DefaultDir(), endgame.MaxPieces), o)
	if err != nil {
		return err
	}
	fmt.Printf("%d %s openings, each with both colours; Master at %d nodes a move\n", o.Pairs, kind, c.MasterNodes)
	return rungs.Print(os.Stdout)
}
