// Checkers serves English checkers to the browser, checks game files, and
// plays as an engine on standard input and output.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// Exit statuses.
const (
	exitFailed   = 1
	exitBadUsage = 2
)

// commands collects each file's subcommand.
var commands []kong.Option

// register adds a subcommand. The tags are kong's, such as `default:"withargs"`.
func register(name, help string, command any, tags ...string) {
	commands = append(commands, kong.DynamicCommand(name, help, "", command, tags...))
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks the command to finish; a second one ends it at once.
	context.AfterFunc(ctx, stop)
	parser := kong.Must(&struct{}{}, append(commands,
		kong.Name("checkers"),
		kong.Description("English checkers in the browser."),
		kong.DefaultEnvars("CHECKERS"),
		kong.BindTo(ctx, (*context.Context)(nil)))...)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		exit(exitBadUsage, fmt.Errorf("%w (see checkers --help)", err))
	}
	if err := command.Run(); err != nil {
		exit(exitFailed, err)
	}
}

// exit reports err on one line, even if it joins several errors.
func exit(status int, err error) {
	fmt.Fprintln(os.Stderr, "checkers:", strings.ReplaceAll(err.Error(), "\n", "; "))
	os.Exit(status)
}
