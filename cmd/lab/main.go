// Lab holds the maintainers' tools: move counts, benchmarks, matches, tuning,
// puzzle mining and load tests.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Bench   benchCommand   `cmd:"" help:"Measure Master's speed and print its node-count signature."`
	Book    bookCommand    `cmd:"" help:"Grow the opening book, or look a position up in it."`
	Endings endingsCommand `cmd:"" help:"Set published endings against the large tables, and play out the wins."`
	Ladder  ladderCommand  `cmd:"" help:"Play each level against the one below, and rate them."`
	Load    loadCommand    `cmd:"" help:"Play many games against a server started on loopback."`
	Match   matchCommand   `cmd:"" help:"Play two levels or builds over paired openings."`
	Perft   perftCommand   `cmd:"" help:"Count the move sequences of a length."`
	Puzzles puzzlesCommand `cmd:"" help:"Mine puzzles from Master's own games, or recheck them."`
	Guides  guidesCommand  `cmd:"" help:"Extract from the six-piece endings what the course's classic endings need."`
	Sets    setsCommand    `cmd:"" help:"Set a file's problems as puzzles, and play each to its verdict."`
	Review  reviewCommand  `cmd:"" help:"Measure reviews on self-play games with one planted losing move."`
	Tune    tuneCommand    `cmd:"" help:"Fit Master's evaluation to its own games."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cli := kong.Parse(&commands{},
		kong.Name("lab"),
		kong.Description("Tools for the maintainers of Checkers."),
		kong.BindTo(ctx, (*context.Context)(nil)))
	cli.FatalIfErrorf(cli.Run())
}
