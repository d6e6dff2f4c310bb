package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"checkers/internal/endgame/large"

	"github.com/schollz/progressbar/v3"
)

// endingsFlags say where the large solved endings are, for the commands that write or read them.
type endingsFlags struct {
	EndingsDir string `placeholder:"DIR" help:"The folder of solved five- and six-piece endings. Default: checkers/endings in the user's cache folder."`
}

func (f endingsFlags) endingsDir() string { return cmp.Or(f.EndingsDir, large.DefaultDir()) }

// openEndings returns the files, or nil. Having none is worth a word only where a folder was named.
func (f endingsFlags) openEndings() *large.Files {
	files := large.Open(f.endingsDir())
	if files == nil && f.EndingsDir != "" {
		slog.Warn("there are no solved endings in the folder; `checkers endings` writes them", "folder", f.EndingsDir)
	}
	return files
}

type endingsCommand struct {
	Pieces int  `required:"" enum:"5,6" placeholder:"N" help:"The most pieces on the board: 5 or 6."`
	Check  bool `help:"Solve nothing, but check that each value in the files follows from those after its moves."`
	endingsFlags
}

func (c *endingsCommand) Run(ctx context.Context) error { return c.run(ctx, os.Stdout) }

func (c *endingsCommand) run(ctx context.Context, out io.Writer) error {
	job := large.Job{Dir: c.endingsDir(), Materials: large.UpTo(c.Pieces)}
	if job.Dir == "" {
		return errors.New("there is no cache folder, so name a folder with --endings-dir")
	}
	work, doing := c.solve, "Solving"
	if c.Check {
		work, doing = c.check, "Checking"
	}
	bar := progressbar.NewOptions64(job.Size(),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(doing),
		progressbar.OptionSetVisibility(isTerminal(os.Stderr)),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
	job.Advance = func(done int64) { _ = bar.Add64(done) } // a bar that cannot be drawn is no reason to stop
	report, err := work(ctx, job)
	progress{bar}.clear()
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, report)
	return err
}

func (c *endingsCommand) solve(ctx context.Context, job large.Job) (report string, err error) {
	if err = job.Solve(ctx); errors.Is(err, context.Canceled) {
		return "", errors.New("stopped; the same command carries on from here")
	}
	return fmt.Sprintf("The endings of up to %d pieces are solved, in %s.\nMaster uses them from its next start.\n", c.Pieces, job.Dir), err
}

func (c *endingsCommand) check(ctx context.Context, job large.Job) (report string, err error) {
	byPieces, err := job.Check(ctx)
	switch {
	case errors.Is(err, context.Canceled):
		return "", errors.New("stopped before all were checked")
	case errors.Is(err, large.ErrWrong):
		return "", fmt.Errorf("%w; delete the folder and solve again", err)
	case err != nil:
		return "", fmt.Errorf("%w; run this without --check to solve what is missing or damaged", err)
	}
	report = "pieces\tpositions\tone_sided\twins\tdraws\tlosses\tlongest_wait\n"
	for pieces := 2; pieces <= c.Pieces; pieces++ {
		census, oneSided := byPieces[pieces], large.OneSided(pieces)
		report += fmt.Sprintf("%d\t%d\t%d\t%d\t%d\t%d\t%d\n",
			pieces, census.Total()+oneSided, oneSided, census.Wins, census.Draws, census.Losses, census.Longest)
	}
	return report, nil
}
