// Package guides extracts from the six-piece tables what the course's classic endings need of them.
package guides

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/learn"
	"checkers/internal/playout"
	"checkers/internal/rules"
)

const (
	// choices is the number of positions in each guide at which every move of the learner's is known.
	choices = 350
	// fresh is the number of those through which the opponent in a draw still looks for new things to try.
	fresh = 40
	// tieNodes is the search that picks among moves which the tables hold equal.
	tieNodes = 8000
)

// Write writes the guides of the lessons. The searcher has the large tables.
func Write(ctx context.Context, w io.Writer, s *master.Searcher, lessons []learn.Lesson) error {
	text := []string{"version 1"}
	for _, l := range lessons {
		start, task := l.Start().Position(), l.Task()
		v, known := s.Probe(start)
		if start.Turn != task.Side {
			v.Outcome = -v.Outcome
		}
		if !known || playout.AimFor(v.Outcome) != task.Aim {
			return fmt.Errorf("%s: the tables lack it, or do not say %s", l.GuideName(), task.Aim)
		}
		e := extract{tables: s, small: master.NewSearcher(s.Tables), task: task, start: start, met: map[rules.Position]bool{}}
		var entries strings.Builder
		playout.Walk(start, func(p rules.Position, plies int) playout.Entry {
			entry := e.entry(ctx, p, plies)
			entries.WriteString(entry.Write(p))
			return entry
		})
		text = append(text, l.GuideName()+" "+entries.String())
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	_, err := fmt.Fprintln(w, strings.Join(text, "\n"))
	return err
}

// An extract is one guide under way.
type extract struct {
	tables, small *master.Searcher
	task          playout.Task
	start         rules.Position
	met           map[rules.Position]bool
	opened        int
}

func (e *extract) entry(ctx context.Context, p rules.Position, plies int) playout.Entry {
	e.met[p] = true
	v, _ := e.tables.Probe(p)
	entry, outcome := playout.Entry{Outcome: v.Outcome, Best: e.best(ctx, p, v.Outcome), Onward: playout.AfterBest}, v.Outcome
	if p.Turn != e.task.Side {
		outcome = -outcome
	}
	// The lesson ends at a wrong move, once the winner has taken its way to a lead, or once a draw has been held.
	won := p.Count() < e.start.Count() && p.Jumpers() == 0 && (p.Own.Count()-p.Foe.Count())*int(v.Outcome) > 0
	switch {
	case playout.AimFor(outcome) != e.task.Aim || won || outcome == endgame.Draw && plies > 2*playout.HoldMoves:
		entry.Onward = playout.None
	case p.Turn == e.task.Side && e.opened < choices:
		entry.Onward = playout.AfterAll
		e.opened++
	}
	return entry
}

// best picks among the moves that keep an outcome. A winner hurries to the next capture or man's move, so that no
// line goes round in a circle, and Master defends. In a draw the opponent leaves the learner few safe answers.
func (e *extract) best(ctx context.Context, p rules.Position, outcome endgame.Outcome) rules.Move {
	cost := func(m rules.Move) int {
		next := p.Play(m)
		v, _ := e.tables.Probe(next)
		switch {
		case -v.Outcome != outcome:
			return 1 << 20
		case outcome == endgame.Win && p.Reversible(m):
			return v.Progress + 1
		case outcome != endgame.Draw || p.Turn == e.task.Side:
			return 0
		case next.Jumpers() != 0:
			return 3 * rules.MaxMoves
		case e.met[next] && e.opened < fresh:
			return rules.MaxMoves + len(e.keeping(next))
		}
		return len(e.keeping(next))
	}
	moves := p.Moves(nil)
	least := cost(slices.MinFunc(moves, func(a, b rules.Move) int { return cost(a) - cost(b) }))
	if moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return cost(m) > least }); len(moves) == 1 {
		return moves[0]
	}
	return e.small.Search(ctx, game.New(p), master.Limits{Nodes: tieNodes, Only: moves}, nil).Move
}

// keeping lists the moves that hold a drawn position.
func (e *extract) keeping(p rules.Position) []rules.Move {
	return slices.DeleteFunc(p.Moves(nil), func(m rules.Move) bool {
		v, _ := e.tables.Probe(p.Play(m))
		return v.Outcome == endgame.Win
	})
}
