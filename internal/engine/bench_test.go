package engine

import (
	"testing"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// BenchmarkChoose averages over every turn of twenty games of Hard against Medium.
func BenchmarkChoose(b *testing.B) {
	var turns []*game.Game
	for seed := range uint64(20) {
		sides := [2]Level{Hard, Medium}
		g := playOut(b, game.New(rules.Start()), sides[seed%2], sides[1-seed%2], seed)
		for ply := range g.Plies() {
			turns = append(turns, g.Until(ply))
		}
	}
	for _, level := range unclockedLevels {
		b.Run(level.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, g := range turns {
					choose(b, level, g, 1)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(turns))/1e3, "µs/move")
		})
	}
}

// BenchmarkCrowdOfKings is a search that runs into maxNodes.
func BenchmarkCrowdOfKings(b *testing.B) {
	g := replay(b, crowdOfKings)
	for b.Loop() {
		choose(b, Hard, g, 1)
	}
}
