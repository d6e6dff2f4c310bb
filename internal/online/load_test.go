package online_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"checkers/internal/natsstore/onlinetest"
	"checkers/internal/online"
	"checkers/internal/rules"
)

const (
	loadGames = 1000
	loadPace  = 5 * time.Second
)

// BenchmarkThousandGames has every seat watching and every game moving each 5 s,
// and times each move from Apply to the opponent's watcher. An iteration is one
// move in every game; give -benchtime a count of at most 20.
func BenchmarkThousandGames(b *testing.B) {
	b.Run("embedded", func(b *testing.B) {
		s := open(b, setup{CreatesPerHour: -1})
		measureMoves(b, s, s)
	})
	b.Run("cluster", func(b *testing.B) {
		config := setup{URL: onlinetest.New(b, 3).URL(), CreatesPerHour: -1}
		measureMoves(b, open(b, config), open(b, config))
	})
}

func measureMoves(b *testing.B, dark, light *online.Service) {
	moves := wholeGame().Written()
	tables, updates := make([]*table, loadGames), make([][2]<-chan online.Update, loadGames)
	for i := range tables {
		g := invite(b, dark)
		g.via[rules.Light] = light
		tables[i], updates[i] = g.join(), [2]<-chan online.Update{g.watch(b.Context(), rules.Dark), g.watch(b.Context(), rules.Light)}
	}

	var mu sync.Mutex
	var delays []time.Duration
	random := rand.New(rand.NewPCG(1, 0))
	for ply := 0; b.Loop(); ply++ {
		var round sync.WaitGroup
		for i, g := range tables {
			// Delays count from when a move was due, so that a stalled process cannot hide them.
			due := time.Now().Add(time.Duration(random.Int64N(int64(loadPace))))
			round.Go(func() {
				<-time.After(time.Until(due))
				if err := g.step(moves[ply]); err != nil {
					b.Error(err)
					return
				}
				for u := range updates[i][g.Turn()] {
					if u.Game.Version == g.Version {
						break
					}
				}
				mu.Lock()
				defer mu.Unlock()
				delays = append(delays, time.Since(due))
			})
		}
		round.Wait()
	}
	slices.Sort(delays)
	for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(delays[int(share*float64(len(delays)-1))].Seconds()*1000, unit)
	}
}
