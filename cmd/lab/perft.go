package main

import (
	"errors"
	"fmt"
	"time"

	"checkers/internal/rules"
)

// maxPerftDepth is far past what can be counted in a lifetime.
const maxPerftDepth = 64

type perftCommand struct {
	Depth int    `arg:"" help:"Length of the sequences, in plies."`
	FEN   string `name:"fen" default:"B:W21-32:B1-12" help:"Position to count from."`
}

func (c *perftCommand) Run() error {
	if c.Depth < 0 || c.Depth > maxPerftDepth {
		return errors.New("the depth must be from 0 to 64")
	}
	start, err := rules.ParseFEN(c.FEN)
	if err != nil {
		return err
	}
	began := time.Now()
	count := rules.Perft(start, c.Depth)
	_, err = fmt.Printf("%d\t%.1f M/s\n", count, float64(count)/time.Since(began).Seconds()/1e6)
	return err
}
