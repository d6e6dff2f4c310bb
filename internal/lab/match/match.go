// Package match plays two levels or builds against each other, from both sides
// of the same openings, and reports the score with its error.
package match

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/lab/selfplay"
	"checkers/internal/rules"
)

// A Player plays one game at a time.
type Player interface {
	NewGame()
	Move(ctx context.Context, g *game.Game, seed uint64) (rules.Move, error)
	Close() error
}

// An Entrant makes a Player, once for each worker.
type Entrant func(ctx context.Context) (Player, error)

// Options describe a match.
type Options struct {
	Rules    *rules.Variant // nil for English
	Pairs    int            // openings, each played from both sides
	Openings [][]string     // the moves of the openings, which are played round and round; nil for random ones
	Seed     uint64
	Workers  int
	Advance  func(soFar Score) // called after each pair, if not nil
}

// A Score is the first entrant's.
type Score struct {
	Wins, Draws, Losses int
	pairs               [5]int // by the half points won in the two games
}

// Play runs a match between two entrants, each a level; "random"; "material"; Master with
// settings, as in "master,nodes=5000,weights=FILE,no-book"; or the command line of a program
// that speaks the engine protocol. Master without nodes, and a program, get think
// for each move. A position that stands for the third time is a draw. With an error,
// the score is that of the pairs that were finished.
func Play(ctx context.Context, first, second string, think time.Duration, tables *endgame.Lazy, o Options) (score Score, err error) {
	a, errA := parse(first, think, tables)
	b, errB := parse(second, think, tables)
	if err := cmp.Or(errA, errB); err != nil {
		return score, err
	}
	var next atomic.Int64
	var mu sync.Mutex
	workers, ctx := errgroup.WithContext(ctx)
	for range max(o.Workers, 1) {
		workers.Go(func() error {
			var players [2]Player
			for i, entrant := range []Entrant{a, b} {
				player, err := entrant(ctx)
				if err != nil {
					return err
				}
				defer player.Close()
				players[i] = player
			}
			opener := master.NewSearcher(nil)
			for pair := next.Add(1); pair <= int64(o.Pairs); pair = next.Add(1) {
				// The top bit keeps these openings apart from those of tuning.
				seed := 1<<63 | o.Seed<<32 + uint64(pair)
				opening, err := o.opening(ctx, opener, int(pair-1), seed)
				if err != nil {
					return err
				}
				halves, err := playPair(ctx, players, opening, seed)
				if err != nil {
					return err
				}
				mu.Lock()
				score.add(halves)
				if o.Advance != nil {
					o.Advance(score)
				}
				mu.Unlock()
			}
			return nil
		})
	}
	err = workers.Wait()
	return score, err
}

func (o Options) opening(ctx context.Context, opener *master.Searcher, index int, seed uint64) (*game.Game, error) {
	if o.Openings == nil {
		return selfplay.Opening(ctx, opener, cmp.Or(o.Rules, rules.English), seed), nil
	}
	return game.Replay("", o.Openings[index%len(o.Openings)])
}

// playPair returns the first player's half points as Dark and as Light.
func playPair(ctx context.Context, players [2]Player, opening *game.Game, seed uint64) (halves [2]int, err error) {
	for _, side := range []rules.Side{rules.Dark, rules.Light} {
		players[0].NewGame()
		players[1].NewGame()
		g := game.NewUnder(opening.Rules(), opening.Position())
		for !g.Outcome().Over() && !g.CanClaimDraw() {
			m, err := players[g.Position().Turn^side].Move(ctx, g, seed)
			if ctx.Err() != nil {
				return halves, ctx.Err()
			}
			if err != nil {
				return halves, err
			}
			g.Play(m)
		}
		if winner, decided := g.Outcome().Result.Winner(); !decided {
			halves[side] = 1
		} else if winner == side {
			halves[side] = 2
		}
	}
	return halves, nil
}

func (s *Score) add(halves [2]int) {
	for _, half := range halves {
		*[...]*int{&s.Losses, &s.Draws, &s.Wins}[half]++
	}
	s.pairs[halves[0]+halves[1]]++
}

// Pairs returns the number of pairs played.
func (s Score) Pairs() int { return (s.Wins + s.Draws + s.Losses) / 2 }

// Share returns the share of the points won, and its margin at 95% confidence.
// The two games of an opening are one trial, as their results go together.
func (s Score) Share() (share, margin float64) {
	var trials, sum, squares float64
	for halves, count := range s.pairs {
		points, n := float64(halves)/4, float64(count)
		trials, sum, squares = trials+n, sum+n*points, squares+n*points*points
	}
	share = sum / trials
	return share, 1.96 * math.Sqrt(max(squares/trials-share*share, 0)/trials)
}

func (s Score) String() string {
	share, margin := s.Share()
	text := fmt.Sprintf("score %.1f%% ±%.1f  wins %d draws %d losses %d", 100*share, 100*margin, s.Wins, s.Draws, s.Losses)
	if share-margin > 0 && share+margin < 1 {
		text += fmt.Sprintf("  Elo %+.0f ±%.0f", Elo(share), (Elo(share+margin)-Elo(share-margin))/2)
	}
	return text
}

// Elo returns the lead in rating that a share of the points stands for.
func Elo(share float64) float64 { return 400 * math.Log10(share/(1-share)) }
