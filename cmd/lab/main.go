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

// commands collects each file's subcommand.
var commands []kong.Option

func register(name, help string, command any) {
	commands = append(commands, kong.DynamicCommand(name, help, "", command))
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cli := kong.Parse(&struct{}{}, append(commands,
		kong.Name("lab"),
		kong.Description("Tools for the maintainers of Checkers."),
		kong.BindTo(ctx, (*context.Context)(nil)))...)
	cli.FatalIfErrorf(cli.Run())
}
