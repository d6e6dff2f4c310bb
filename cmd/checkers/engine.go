package main

import (
	"context"
	"math/rand/v2"
	"os"

	"checkers/internal/book"
	"checkers/internal/endgame"
	"checkers/internal/engine"
	"checkers/internal/engine/master"
	"checkers/internal/protocol"
	"checkers/internal/rules"
)

type engineCommand struct {
	Level  string  `default:"hard" help:"How well to play: starter, beginner, easy, casual, medium, club, hard, expert, champion or master."`
	Seed   *uint64 `placeholder:"N" help:"Picks among near-equal moves. Random if not given."`
	Rules  string  `default:"english" help:"The rule set: english, brazilian, italian, pool, russian, spanish, or house rules such as house-optional."`
	NoBook bool    `help:"Have Master search every move, and play none from its opening book."`
	endingsFlags
}

func (c *engineCommand) Run(ctx context.Context) error {
	level, err := engine.ParseLevel(c.Level)
	if err != nil {
		return err
	}
	variant, err := rules.ParseVariant(c.Rules)
	if err != nil {
		return err
	}
	seed := rand.Uint64()
	if c.Seed != nil {
		seed = *c.Seed
	}
	player, err := c.newPlayer(ctx, variant, level, seed)
	if err != nil {
		return err
	}
	return protocol.Serve(ctx, os.Stdin, os.Stdout, variant, player)
}

func (c *engineCommand) newPlayer(ctx context.Context, v *rules.Variant, level engine.Level, seed uint64) (protocol.Player, error) {
	if level == engine.Master {
		searcher := master.NewSearcher(nil)
		if v == rules.English {
			tables, err := endgame.Open(ctx, endgame.DefaultDir(), endgame.MaxPieces)
			if err != nil {
				return nil, err
			}
			searcher.Tables, searcher.Large = tables, c.openEndings()
		} else {
			endgame.HuntsUnder(v, true) // They are built now, so that no move is played without them.
		}
		return protocol.PlayerFunc(func(ctx context.Context, r protocol.Request) (rules.Move, error) {
			if !c.NoBook {
				if move, ok := master.BookMove(book.Ours(), r.Game, r.Time, seed); ok {
					return move, nil
				}
			}
			return searcher.Play(ctx, r.Game, r.Time, seed), ctx.Err()
		}), nil
	}
	return protocol.PlayerFunc(func(ctx context.Context, r protocol.Request) (rules.Move, error) {
		return engine.Choose(ctx, level, r.Game, seed)
	}), nil
}
