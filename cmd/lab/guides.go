package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master"
	"checkers/internal/lab/guides"
	"checkers/internal/learn"
)

type guidesCommand struct {
	File       string `default:"internal/learn/guides.txt" help:"The file to write."`
	EndingsDir string `placeholder:"DIR" help:"Where checkers endings wrote its files, if not in the cache folder."`
}

func (c *guidesCommand) Run(ctx context.Context) error {
	tables, err := endgame.Open(ctx, endgame.DefaultDir(), endgame.MaxPieces)
	if err != nil {
		return err
	}
	searcher := master.NewSearcher(tables)
	if searcher.Large = large.Open(cmp.Or(c.EndingsDir, large.DefaultDir())); searcher.Large == nil {
		return errors.New("the guides come from the six-piece endings: run checkers endings --pieces 6")
	}
	defer searcher.Large.Close()
	var file bytes.Buffer
	if err := guides.Write(ctx, &file, searcher, learn.Guided()); err != nil {
		return err
	}
	return os.WriteFile(c.File, file.Bytes(), 0o644)
}
