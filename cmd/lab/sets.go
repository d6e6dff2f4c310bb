package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master"
	"checkers/internal/lab/problems"
	"checkers/internal/playout"
)

type setsCommand struct {
	File       *os.File `arg:"" help:"A PDN file of positions with their published results."`
	Count      int      `default:"1000" help:"Most problems to try."`
	Every      int      `default:"1" help:"Try one problem in so many."`
	EndingsDir string   `placeholder:"DIR" help:"Where checkers endings wrote its files, if not in the cache folder. They only audit the verdicts."`
}

func (c *setsCommand) Run(ctx context.Context) error {
	defer c.File.Close()
	if c.Every < 1 {
		return errors.New("--every must be at least 1")
	}
	tables, err := endgame.Open(ctx, endgame.DefaultDir(), endgame.MaxPieces)
	if err != nil {
		return err
	}
	files := large.Open(cmp.Or(c.EndingsDir, large.DefaultDir()))
	if files != nil {
		defer files.Close()
	}
	lend := playout.Alone(master.NewSearcher(tables))
	referee := func() *playout.Referee { return playout.NewReferee(ctx, lend, playout.Nodes) }
	t, err := problems.TrySet(c.File, c.Every, c.Count, referee, files, func(note string) { fmt.Println(note) })
	if err != nil {
		return err
	}
	_, err = fmt.Printf("Of %d puzzles played by their hints, %d end as solved and %d as missed. The setter was told: %v.\n"+
		"With five or six pieces, %d of %d sound first moves were refused, and %d of %d wrong ones accepted.\n",
		t.Set, t.Solved, t.Missed, t.Doubts, t.SoundRefused, t.Sound, t.WrongAccepted, t.Wrong)
	return err
}
