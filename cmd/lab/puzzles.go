package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master"
	"checkers/internal/lab/puzzles"
	"checkers/internal/puzzle"
)

type puzzlesCommand struct {
	File       string `default:"internal/puzzle/mined.jsonl" help:"The set to write, or to recheck."`
	Games      int    `default:"9000" help:"Games to mine."`
	Nodes      uint64 `default:"100000" help:"Size of each search that confirms a puzzle."`
	PerGrade   int    `default:"750" help:"Most puzzles to keep of each grade."`
	Recheck    bool   `help:"Mine nothing: search the set again with ten times the nodes that mined it."`
	Prune      bool   `help:"With --recheck, take the puzzles that fail out of the file."`
	EndingsDir string `placeholder:"DIR" help:"With --recheck, where checkers endings wrote its files, if not in the cache folder."`
}

func (c *puzzlesCommand) Run(ctx context.Context) error {
	if c.Games < 1 || c.Nodes < 1 || c.PerGrade < 1 {
		return errors.New("--games, --nodes and --per-grade must be at least 1")
	}
	if c.Prune && !c.Recheck {
		return errors.New("--prune needs --recheck")
	}
	tables, err := endgame.Open(ctx, endgame.DefaultDir(), endgame.MaxPieces)
	if err != nil {
		return err
	}
	searcher := master.NewSearcher(tables)
	if c.Recheck {
		return c.recheck(ctx, searcher)
	}
	core, err := puzzle.Core()
	if err != nil {
		return err
	}
	set, err := puzzles.Miner{Searcher: searcher, Games: c.Games, Nodes: c.Nodes, PerGrade: c.PerGrade, Known: core.Puzzles, Progress: showProgress}.Mine(ctx)
	if err != nil {
		return err
	}
	return c.save(set)
}

func (c *puzzlesCommand) save(set *puzzle.Set) error {
	for _, line := range puzzles.Census(set) {
		fmt.Println(line)
	}
	var file bytes.Buffer
	if err := set.Write(&file); err != nil {
		return err
	}
	return os.WriteFile(c.File, file.Bytes(), 0o644)
}

func (c *puzzlesCommand) recheck(ctx context.Context, searcher *master.Searcher) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	set, err := puzzle.Read(file)
	if err != nil {
		return err
	}
	if searcher.Large = large.Open(cmp.Or(c.EndingsDir, large.DefaultDir())); searcher.Large != nil {
		defer searcher.Large.Close()
	}
	var held []*puzzle.Puzzle
	advance := showProgress("Rechecking", len(set.Puzzles))
	err = puzzles.Recheck(ctx, searcher, set, func(p *puzzle.Puzzle, fault error) {
		advance()
		if fault == nil {
			held = append(held, p)
		} else {
			fmt.Printf("%s %v: %v\n", p.ID(), p.Position(), fault)
		}
	})
	if err != nil {
		return err
	}
	fmt.Printf("%d of %d hold at %d nodes a search\n", len(held), len(set.Puzzles), puzzles.RecheckFactor*set.Nodes)
	switch failed := len(set.Puzzles) - len(held); {
	case failed == 0:
		return nil
	case c.Prune && len(held) > 0:
		return c.save(puzzle.NewSet(set.Nodes, held))
	default:
		return fmt.Errorf("%d failed", failed)
	}
}
