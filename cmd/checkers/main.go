// Checkers serves checkers to the browser, checks game files, and
// plays as an engine on standard input and output.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"checkers/internal/certs"

	"github.com/alecthomas/kong"
)

// Exit statuses.
const (
	exitFailed   = 1
	exitBadUsage = 2
	// exitNoCertificate tells a service manager that starting again would only use up the authority's patience.
	exitNoCertificate = 3
)

type commands struct {
	Annotate annotateCommand `cmd:"" help:"Write the games of a PDN file back with the review's marks, remarks and better lines."`
	Backup   backupCommand   `cmd:"" help:"Save the online games in a file, even while they are served."`
	Endings  endingsCommand  `cmd:"" help:"Solve the endings of five or six pieces into files, which Master then uses."`
	Engine   engineCommand   `cmd:"" help:"Answer \"go FEN MILLISECONDS [MOVE...]\" lines with a move."`
	PDN      pdnCommand      `cmd:"" help:"Check the games of a PDN file, or write them back as clean PDN."`
	Restore  restoreCommand  `cmd:"" help:"Bring back the online games of a backup. No game is set back."`
	Serve    serveCommand    `cmd:"" default:"withargs" help:"Serve the game (the default command)."`
	Version  versionCommand  `cmd:"" help:"Name this build."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks the command to finish; a second one ends it at once.
	context.AfterFunc(ctx, stop)
	parser := kong.Must(&commands{},
		kong.Name("checkers"),
		kong.Description("Checkers in the browser."),
		kong.DefaultEnvars("CHECKERS"),
		kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		exit(exitBadUsage, fmt.Errorf("%w (see checkers --help)", err))
	}
	if err := command.Run(); errors.Is(err, certs.ErrNoCertificate) {
		exit(exitNoCertificate, err)
	} else if err != nil {
		exit(exitFailed, err)
	}
}

// exit reports err on one line, even if it joins several errors.
func exit(status int, err error) {
	fmt.Fprintln(os.Stderr, "checkers:", strings.ReplaceAll(err.Error(), "\n", "; "))
	os.Exit(status)
}
