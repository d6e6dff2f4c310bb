package analysis

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"checkers/internal/app"
	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
	view "checkers/web/analysis"
)

// An analysis is many short searches, each starting from what the last one
// learned, so that no player's move waits behind more than one of them.
const (
	analysisGlance = 30 * time.Millisecond
	analysisSlice  = 200 * time.Millisecond
	analysisSlices = 30
	// analysisRest lets a waiting move take its full budget before the next slice queues.
	analysisRest = 20 * time.Millisecond

	// A small ending waits this many times, a slice each, for the tables to be built.
	analysisTableWaits = 150

	engineLinePlies = 12
	engineManScore  = 300
)

type engineLineState struct {
	Best  string `json:"best"`
	Depth int    `json:"depth"`
	Exact bool   `json:"exact"`
}

// think streams Master's opinion of a line's last position as it deepens.
func (s section) think(ctx context.Context, caller app.Caller, line analysisLine) error {
	g, err := line.replay()
	if err != nil {
		return err
	}
	if g.Position().Movers() == 0 {
		return caller.Send(engineReply(g, master.Result{Score: -master.Win, Exact: true, Proven: true}, false))
	}
	var best master.Result
	for slice, want := 0, analysisGlance; ; slice, want = slice+1, analysisSlice {
		var found master.Result
		err := s.master.Do(ctx, caller.Ticket, want, func(searcher *master.Searcher, budget time.Duration) {
			found = searcher.Search(ctx, g, master.Limits{Time: budget, IgnoreDrawCount: true}, nil)
		})
		if err != nil {
			return err
		}
		deeper := found.Proven || found.Depth > best.Depth
		if deeper {
			best = found
		}
		early := slice == 0 && !best.Exact && g.Position().Count() <= endgame.MaxPieces
		more := early || slice < analysisSlices && !analysisSettled(best)
		if deeper || !more {
			if err := caller.Send(engineReply(g, best, more)); err != nil || !more {
				return err
			}
		}
		for wait := 0; early && s.master.Tables() == nil && wait < analysisTableWaits && ctx.Err() == nil; wait++ {
			restAnalysis(ctx, analysisSlice)
		}
		restAnalysis(ctx, analysisRest)
	}
}

// analysisSettled reports whether more search would change nothing.
func analysisSettled(result master.Result) bool {
	plies, solved := result.Solved()
	return result.Proven || solved && result.Depth > plies || result.Depth == master.MaxDepth
}

func restAnalysis(ctx context.Context, length time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
}

func engineReply(g *game.Game, result master.Result, more bool) app.Reply {
	turn, forDark := g.Position().Turn, result.Score
	if turn == rules.Light {
		forDark = -forDark
	}
	line := view.EngineLine{
		Verdict:   engineVerdict(forDark, result),
		Basis:     words.Of("engine.depth", result.Depth),
		DarkShare: int(math.Round(100 * master.Expected(forDark))),
		Moves:     engineMoves(g, result.PV),
	}
	if result.Proven {
		line.Basis = words.Of("engine.solved")
	}
	state := engineLineState{Depth: result.Depth, Exact: result.Proven}
	if result.Move != 0 {
		state.Best = result.Move.String()
	}
	return app.Reply{More: more, State: state, View: view.EnginePart(line)}
}

// engineVerdict puts a score for Dark into words. A win's length counts the winner's moves.
func engineVerdict(score int, result master.Result) words.Phrase {
	leader := rules.Dark
	if score < 0 {
		leader = rules.Light
	}
	plies, solved := master.Solved(score)
	men := math.Abs(float64(score)) / engineManScore
	switch moves := (plies + 1) / 2; {
	case solved && moves == 0:
		return words.Of("engine.won", leader.Name())
	case solved && (result.Exact || moves == 1):
		return words.Of("engine.wins-in", moves, leader.Name())
	case solved:
		return words.Of("engine.wins-within", moves, leader.Name())
	case master.Decided(score):
		return words.Of("engine.wins", leader.Name())
	case result.Proven:
		return words.Of("engine.draw")
	case men < 0.1:
		return words.Of("engine.level")
	}
	return words.Of("engine.leads", leader.Name(), men)
}

// engineMoves numbers a line that follows g, as "4… 22-18 5. 15x22".
func engineMoves(g *game.Game, line []rules.Move) string {
	var parts []string
	turn := g.Position().Turn
	for i, move := range line[:min(len(line), engineLinePlies)] {
		switch number := g.MoveNumber(g.Plies() + i); {
		case turn == rules.Dark:
			parts = append(parts, fmt.Sprintf("%d.", number))
		case i == 0:
			parts = append(parts, fmt.Sprintf("%d…", number))
		}
		parts, turn = append(parts, move.String()), turn.Other()
	}
	return strings.Join(parts, " ")
}
