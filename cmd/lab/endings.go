package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master"
	"checkers/internal/lab/problems"
)

type endingsCommand struct {
	File       *os.File `arg:"" help:"A PDN file of positions with their published results."`
	EndingsDir string   `placeholder:"DIR" help:"Where checkers endings wrote its files, if not in the cache folder."`
	MS         uint16   `name:"ms" default:"50" help:"Milliseconds a move."`
	Unaided    bool     `help:"Play both sides without the files, which then only judge."`
}

func (c *endingsCommand) Run(ctx context.Context) error {
	defer c.File.Close()
	dir := cmp.Or(c.EndingsDir, large.DefaultDir())
	files := large.Open(dir)
	if files == nil {
		return fmt.Errorf("%s has no solved endings; run checkers endings first", dir)
	}
	defer files.Close()
	all, err := problems.Read(c.File, files)
	if err != nil {
		return err
	}
	tables, err := endgame.Open(ctx, endgame.DefaultDir(), endgame.MaxPieces)
	if err != nil {
		return err
	}
	players := [2]*master.Searcher{master.NewSearcher(tables), master.NewSearcher(tables)}
	if !c.Unaided {
		players[0].Large, players[1].Large = files, files
	}
	limits := master.Limits{Time: max(time.Duration(c.MS)*time.Millisecond, 1)}
	var contradicted, published, sound, won int
	for _, p := range all {
		if p.Published != p.Solved {
			contradicted++
			fmt.Println("contradicted:", p)
		}
		if p.Published != endgame.Win || p.Start.Count() <= endgame.MaxPieces {
			continue
		}
		published++
		if p.Solved == endgame.Win {
			sound++
		}
		switch wins, err := p.Play(ctx, players, limits); {
		case err != nil:
			return err
		case wins:
			won++
		case p.Solved == endgame.Win:
			fmt.Println("not won:", p)
		}
	}
	_, err = fmt.Printf("The tables hold %d published results, and contradict %d.\nOf %d wins for the mover with five pieces or more, %d are true, and Master won %d.\n",
		len(all), contradicted, published, sound, won)
	return err
}
