package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"checkers/internal/pdn"
	"checkers/internal/rules"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A pdnFile is the file that a command reads games from.
type pdnFile struct {
	File  string `arg:"" help:"The PDN file, or - for standard input."`
	Rules string `placeholder:"NAME" help:"The rules of games that name none: english, brazilian, italian, pool, russian, spanish, or house rules such as house-optional."`
}

func (f pdnFile) open() (*os.File, error) {
	if f.File == "-" {
		return os.Stdin, nil
	}
	return os.Open(f.File)
}

// rules returns the rule set that was named, or nil.
func (f pdnFile) rules() (*rules.Variant, error) {
	if f.Rules == "" {
		return nil, nil
	}
	v, err := rules.ParseVariant(f.Rules)
	if err != nil {
		return nil, fmt.Errorf("--rules: %w", err)
	}
	return v, nil
}

type pdnCommand struct {
	pdnFile
	Format   string  `enum:"tsv,pdn" default:"tsv" help:"What to write: tsv, one line a game, or pdn, the sound games as PDN 3.0."`
	Position *string `placeholder:"FEN" help:"Write only the games whose main line reaches this position."`

	reached func(offset int64) // It is told how far through the file each game ends.
}

func (c *pdnCommand) Run() error {
	// There is nothing to tidy, so an interrupt may end even a blocked read at once.
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	file, err := c.open()
	if err != nil {
		return err
	}
	defer file.Close()
	// Where the games or the typing share the terminal, a bar would garble them.
	if !isTerminal(os.Stderr) || isTerminal(os.Stdout) || isTerminal(file) {
		return c.convert(file, os.Stdout, os.Stderr)
	}
	bar := newProgress(file)
	defer bar.clear()
	c.reached = func(offset int64) { _ = bar.bar.Set64(offset) } // A bar that cannot be drawn is no reason to stop.
	return c.convert(file, os.Stdout, bar)
}

// convert writes the games of in to out, and remarks about them to remarks.
func (c *pdnCommand) convert(in io.Reader, out, remarks io.Writer) error {
	v, err := c.rules()
	if err != nil {
		return err
	}
	options := pdn.Options{Rules: v, Summary: c.Format != "pdn", Positions: c.Position != nil}
	wanted, err := c.filter(cmp.Or(v, rules.English))
	if err != nil {
		return err
	}
	write, header, buffered := writeRow, "index\tstatus\tplies\tfinal_fen\n", bufio.NewWriter(out)
	if c.Format == "pdn" {
		write, header = writeGame, ""
	}
	reader, advice := pdn.NewReader(in, options), ""
	for games, bad := 0, 0; ; games++ {
		g, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF) && bad == 0:
			return buffered.Flush()
		case errors.Is(err, io.EOF):
			return errors.Join(buffered.Flush(), fmt.Errorf("%d of %d games could not be read%s", bad, games, advice))
		case err != nil:
			return errors.Join(buffered.Flush(), err)
		}
		if c.reached != nil {
			c.reached(g.To)
		}
		if games == 0 {
			_, _ = buffered.WriteString(header) // a failure stays with the writer
		}
		shown := wanted(g)
		if shown {
			if err := write(buffered, g); err != nil {
				return err
			}
			for _, note := range g.Notes {
				fmt.Fprintf(remarks, "note: game %d: %s\n", g.Index, note)
			}
		}
		if g.Err != nil {
			if bad++; g.MayBeOther {
				advice = "; if they are not English checkers, name their rules with --rules"
			}
			if c.Format == "pdn" || !shown {
				fmt.Fprintln(remarks, "error:", g.Err)
			}
		}
	}
}

// filter tells the games to write. A bad game counts as far as it could be read.
func (c *pdnCommand) filter(v *rules.Variant) (func(*pdn.Game) bool, error) {
	if c.Position == nil {
		return func(*pdn.Game) bool { return true }, nil
	}
	position, err := v.ParseFEN(*c.Position)
	if err != nil {
		return nil, fmt.Errorf("--position: %w", err)
	}
	return func(g *pdn.Game) bool { return g.Rules == v && slices.Contains(g.Positions, position) }, nil
}

func writeRow(out io.Writer, g *pdn.Game) error {
	status, fen := "ok", "-"
	if g.Err != nil {
		status = "error: " + g.Err.Error()
	}
	if g.Err == nil || g.Final != (rules.Position{}) {
		fen = g.Rules.FEN(g.Final)
	}
	_, err := fmt.Fprintf(out, "%d\t%s\t%d\t%s\n", g.Index, status, g.Plies, fen)
	return err
}

// writeGame sets g.Err for a game that its clean form takes past a limit.
func writeGame(out io.Writer, g *pdn.Game) error {
	if g.Err != nil {
		return nil
	}
	text, err := pdn.Marshal(g.Tree)
	if err != nil {
		g.Err = &pdn.Error{Game: g.Index, Line: g.Line, Cause: err}
	}
	_, err = out.Write(text)
	return err
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// A progress is a bar on standard error that makes way for the lines written to it.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(file *os.File) progress {
	size := int64(-1) // a spinner, for a pipe
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		size = info.Size()
	}
	return progress{progressbar.NewOptions64(size,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription("Reading"),
		progressbar.OptionShowBytes(true),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish())}
}

func (p progress) clear() { _ = p.bar.Clear() } // a terminal that fails cannot be told so

func (p progress) Write(line []byte) (int, error) {
	p.clear()
	return os.Stderr.Write(line)
}
