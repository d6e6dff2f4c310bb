package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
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
	Nodes      uint64   `help:"Nodes a move, in place of a time, so that the run repeats."`
	Larger     bool     `help:"Play out the wins of seven to ten pieces, which no tables can judge."`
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
	if c.Nodes > 0 {
		limits = master.Limits{Nodes: c.Nodes}
	}
	if c.Larger {
		return playLarger(ctx, all, players, limits)
	}
	all = slices.DeleteFunc(all, func(p problems.Problem) bool { return !p.Held })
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
		switch _, wins, err := p.Play(ctx, players, limits); {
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

// playLarger prints where each win that slipped ended, and the count so far even if it is stopped.
func playLarger(ctx context.Context, all []problems.Problem, players [2]*master.Searcher, limits master.Limits) error {
	const fewest, most = 7, 10
	all = slices.DeleteFunc(all, func(p problems.Problem) bool {
		return p.Published != endgame.Win || p.Start.Count() < fewest || p.Start.Count() > most
	})
	var played, won int
	defer func() {
		fmt.Printf("Master won %d of %d published wins with %d to %d pieces.\n", won, played, fewest, most)
	}()
	advance := showProgress("playing", len(all))
	for _, p := range all {
		g, wins, err := p.Play(ctx, players, limits)
		if err != nil {
			return err
		}
		if played++; wins {
			won++
		} else {
			fmt.Printf("not won: %v; after %d plies, the last %d with no progress, it stood at %s\n", p, g.Plies(), g.QuietPlies(), g.FEN())
		}
		advance()
	}
	return nil
}
