package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"checkers/internal/coach"
	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/tell"

	"golang.org/x/time/rate"
)

// progressGap is the least time between two lines of progress.
const progressGap = 2 * time.Second

type annotateCommand struct {
	pdnFile
	Language string        `enum:"en,de,es,fr,it,pt" default:"en" help:"The language of the remarks: en, de, es, fr, it or pt."`
	Time     time.Duration `placeholder:"DURATION" help:"Stop after this long, as in 30m, and write the remaining games as they were."`
	endingsFlags
}

func (c *annotateCommand) Run(ctx context.Context) error {
	v, err := c.rules()
	if err != nil {
		return err
	}
	file, err := c.open()
	if err != nil {
		return err
	}
	defer file.Close()
	records, err := readRecords(file, v)
	if err != nil {
		return err
	}
	tables, err := endgame.Open(ctx, endgame.DefaultDir(), endgame.MaxPieces)
	if err != nil {
		return err
	}
	if ctx = words.With(ctx, words.Match(c.Language)); c.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.Time)
		defer cancel()
	}
	large := c.openEndings()
	return annotateAll(ctx, records, os.Stdout, os.Stderr, func() coach.Coach {
		searcher := master.NewSearcher(tables)
		searcher.Large = large
		return coach.Coach{Lend: coach.Alone(searcher), Effort: coach.Usual, Endless: true}
	})
}

// A record is a game of a file, with the text that it had there.
type record struct {
	*pdn.Game
	text string
}

func readRecords(in io.Reader, v *rules.Variant) (records []record, err error) {
	file, err := io.ReadAll(in)
	if err != nil {
		return nil, err
	}
	for reader := pdn.NewReader(bytes.NewReader(file), pdn.Options{Rules: v}); ; {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return nil, err
		}
		records = append(records, record{g, strings.TrimSpace(reader.Encoding().Decode(file[g.From:g.To])) + "\n\n"})
	}
}

// annotateAll reviews on every core, and writes the games in their order. One that
// is bad, or that ctx ends before, is written as it was.
func annotateAll(ctx context.Context, records []record, out, remarks io.Writer, newCoach func() coach.Coach) error {
	type outcome struct {
		text []byte
		err  error
	}
	next, outcomes := make(chan int, len(records)), make([]chan outcome, len(records))
	for i := range records {
		outcomes[i] = make(chan outcome, 1)
		next <- i
	}
	close(next)
	working, stop := context.WithCancel(ctx)
	defer stop()
	for range runtime.GOMAXPROCS(0) {
		go func() {
			reviewer := newCoach()
			for i := range next {
				text, err := records[i].annotate(working, reviewer)
				outcomes[i] <- outcome{text, err}
			}
		}()
	}

	began, progress := time.Now(), rate.Sometimes{Interval: progressGap}
	var done, bad int
	report := func() {
		fmt.Fprintf(remarks, "annotated %d of %d games, %.0f a minute\n", done, len(records), float64(done)/time.Since(began).Minutes())
	}
	for i, r := range records {
		result := <-outcomes[i]
		switch {
		case result.err == nil:
			if done++; done < len(records) {
				progress.Do(report)
			}
		case errors.Is(result.err, ctx.Err()):
			result.text = []byte(r.text)
		default:
			bad, result.text = bad+1, []byte(r.text)
			fmt.Fprintln(remarks, "error:", result.err)
		}
		if _, err := out.Write(result.text); err != nil {
			return err
		}
	}
	report()
	if left := len(records) - done - bad; left > 0 {
		return fmt.Errorf("stopped; %d of %d games are written as they were", left+bad, len(records))
	} else if bad > 0 {
		return fmt.Errorf("%d of %d games could not be annotated, and are written as they were", bad, len(records))
	}
	return nil
}

func (r record) annotate(ctx context.Context, reviewer coach.Coach) ([]byte, error) {
	if r.Err != nil {
		return nil, r.Err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	g, err := game.ReplayUnder(r.Tree.Rules, r.Tree.FEN, r.Tree.Written())
	if err != nil {
		return nil, &pdn.Error{Game: r.Index, Line: r.Line, Cause: err}
	}
	if g.Plies() > 0 {
		review, err := reviewer.Review(ctx, g, rules.Sides[:], func(coach.Review) error { return nil })
		if err != nil {
			return nil, err
		}
		tell.Annotate(ctx, r.Tree, g, review)
	}
	text, err := pdn.Marshal(r.Tree)
	if err != nil {
		return nil, &pdn.Error{Game: r.Index, Line: r.Line, Cause: err}
	}
	return text, nil
}
