package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"slices"
	"time"

	"checkers/internal/book"
	"checkers/internal/game"
	"checkers/internal/lab/dropout"
	"checkers/internal/pdn"
	"checkers/internal/rules"
)

type bookCommand struct {
	Grow  growCommand  `cmd:"" default:"withargs" help:"Grow the book, or go on growing it. This is the default."`
	Check checkCommand `cmd:"" help:"Count how many of the popular moves of a game collection the book holds."`
	Show  showCommand  `cmd:"" help:"Print each move of a position with its verdict and score, which are estimates."`
}

type growCommand struct {
	File      string        `default:"internal/book/book.bin" help:"The book to grow. It is made if it is missing, and saved after each round."`
	Positions int           `default:"70000" help:"Stop after the round that reaches this size."`
	Nodes     uint64        `default:"120000" help:"Size of the search for each move."`
	Time      time.Duration `default:"2h" help:"Stop after this long."`
	Workers   uint8         `help:"Searches to run at once (default: one a core)."`
}

func (c *growCommand) Run(ctx context.Context) error {
	b, err := readBook(c.File)
	if errors.Is(err, fs.ErrNotExist) {
		b, err = book.New(c.Nodes), nil
	}
	if err != nil {
		return err
	}
	if b.Nodes != c.Nodes {
		return fmt.Errorf("%s was grown with --nodes %d", c.File, b.Nodes)
	}
	grower := dropout.Grower{Book: b, Workers: cmp.Or(int(c.Workers), runtime.GOMAXPROCS(0))}
	for _, line := range slices.Concat([][]string{nil}, game.Ballots(), slices.SortedFunc(maps.Values(game.NamedOpenings()), slices.Compare)) {
		root, err := game.Replay("", line)
		if err != nil {
			return err
		}
		grower.Roots = append(grower.Roots, root)
	}
	ctx, cancel := context.WithTimeout(ctx, c.Time)
	defer cancel()
	for began := time.Now(); b.Len() < c.Positions; {
		if added, _ := grower.Round(ctx); added == 0 {
			break
		}
		size, err := c.save(b)
		if err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "%d of %d positions, %d bytes, %v\n", b.Len(), c.Positions, size, time.Since(began).Round(time.Second))
	}
	_, err = fmt.Printf("%s holds %d positions.\n", c.File, b.Len())
	return err
}

// save replaces the file in one step, so that stopping the command never leaves half a book.
func (c *growCommand) save(b *book.Book) (size int, err error) {
	var file bytes.Buffer
	if err := b.Write(&file); err != nil {
		return 0, err
	}
	if err := os.WriteFile(c.File+".new", file.Bytes(), 0o644); err != nil {
		return 0, err
	}
	return file.Len(), os.Rename(c.File+".new", c.File)
}

type showCommand struct {
	FEN  string `arg:"" help:"The position."`
	File string `help:"A book to read in place of the program's own."`
}

func (c *showCommand) Run() error {
	p, err := rules.English.ParseFEN(c.FEN)
	if err != nil {
		return err
	}
	b, err := readBook(c.File)
	if err != nil {
		return err
	}
	if !b.Holds(p) {
		return fmt.Errorf("the book does not hold %s", p.FEN())
	}
	for _, e := range b.Entries(p) {
		fmt.Printf("%v\t%v\t%d\n", e.Move, e.Verdict, e.Score)
	}
	return nil
}

type checkCommand struct {
	Games *os.File `arg:"" help:"A PDN file."`
	File  string   `help:"A book to read in place of the program's own."`
	Least int      `default:"40" help:"A move is popular once it is played so many times in a position."`
	Plies int      `default:"14" help:"Only so many moves of each game count."`
}

func (c *checkCommand) Run() error {
	defer c.Games.Close()
	b, err := readBook(c.File)
	if err != nil {
		return err
	}
	type move struct{ from, to rules.Position }
	played := map[move]int{}
	for reader := pdn.NewReader(c.Games, pdn.Options{Summary: true, Positions: true}); ; {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		for ply := 1; g.Start == rules.Start() && ply <= c.Plies && ply < len(g.Positions); ply++ {
			played[move{g.Positions[ply-1], g.Positions[ply]}]++
		}
	}
	maps.DeleteFunc(played, func(_ move, times int) bool { return times < c.Least })
	var held, losing int
	for m := range played {
		for _, e := range b.Entries(m.from) {
			if m.from.Play(e.Move) != m.to {
				continue
			}
			if held++; e.Verdict == book.Losing {
				losing++
			}
			break
		}
	}
	percent := func(count int) float64 { return 100 * float64(count) / float64(max(len(played), 1)) }
	_, err = fmt.Printf("Of %d popular moves, the book holds %d (%.1f%%), and calls %d losing (%.1f%%).\n", len(played), held, percent(held), losing, percent(losing))
	return err
}

// readBook reads a file, or returns the program's own book if the path is empty.
func readBook(path string) (*book.Book, error) {
	if path == "" {
		return book.Ours(), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	b, err := book.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}
