package playout

import (
	"cmp"
	"context"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// Nodes is the size of each search that players get.
const Nodes = 400_000

// What Master's scores mean, where nothing is proved.
const (
	edge     = master.Man / 4     // less is a level game, and a smaller fall is no fault
	decisive = master.Man * 3 / 4 // more nearly always wins
)

// A Lend runs one short job on a searcher that has the solved endings.
type Lend func(job func(*master.Searcher)) error

// Alone lends s to every job.
func Alone(s *master.Searcher) Lend {
	return func(job func(*master.Searcher)) error {
		job(s)
		return nil
	}
}

// A Referee answers for one request. Each search starts cleared and ignores the clock, so load cannot change a ruling.
type Referee struct {
	// Guide, if not nil, knows positions that are beyond the tables.
	Guide Guide

	search func(job func(context.Context, *master.Searcher))
	nodes  uint64
	seen   map[moment]outlook
	err    error
}

// NewReferee returns a referee whose searches have so many nodes.
func NewReferee(ctx context.Context, lend Lend, nodes uint64) *Referee {
	r := &Referee{nodes: nodes, seen: map[moment]outlook{}}
	r.search = func(job func(context.Context, *master.Searcher)) {
		if r.err == nil {
			r.err = cmp.Or(lend(func(s *master.Searcher) { job(ctx, s) }), ctx.Err())
		}
	}
	return r
}

// Err returns what stopped a search. Once there is such an error, nothing that the referee says counts.
func (r *Referee) Err() error { return r.err }

// A moment is a position, and how far its draw count has run.
type moment struct {
	rules.Position
	quiet int
}

// An outlook is what a position is worth to one side.
type outlook struct {
	score   int
	known   bool // outcome is proved
	outcome endgame.Outcome
	line    []rules.Move // best play
}

func (o outlook) forOther() outlook {
	o.score, o.outcome = -o.score, -o.outcome
	return o
}

// isAbout reports whether o is hardly worse than the best.
func (o outlook) isAbout(best outlook) bool {
	const plies = 4
	if o.known || best.known {
		return o.known && (o.outcome > best.outcome || o.outcome == best.outcome && best.score-o.score <= plies)
	}
	return best.score-o.score < edge
}

// look weighs g's position for the side to move.
func (r *Referee) look(g *game.Game) outlook {
	p := g.Position()
	key := moment{p, g.QuietPlies()}
	o, seen := r.seen[key]
	if seen {
		return o
	}
	if entry, held := r.Guide[p]; held {
		return outlook{int(entry.Outcome) * master.Win, true, entry.Outcome, []rules.Move{entry.Best}}
	}
	r.search(func(ctx context.Context, s *master.Searcher) {
		// The search scores a first repetition as a draw, though it only slows a win. The tables mind the draw count alone.
		_, solved := s.Probe(p)
		s.Clear()
		found := s.Search(ctx, g, master.Limits{Nodes: r.nodes, IgnoreDrawCount: !solved}, nil)
		o = outlook{found.Score, found.Proven || master.Decided(found.Score), endgame.Outcome(cmp.Compare(found.Score, 0)), found.PV}
	})
	r.seen[key] = o
	return o
}

func (r *Referee) lookFor(side rules.Side, g *game.Game) outlook {
	if g.Position().Turn == side {
		return r.look(g)
	}
	return r.look(g).forOther()
}

// best returns the move to play in g's position. It keeps out of repetitions that do not suit it.
func (r *Referee) best(g *game.Game) (m rules.Move) {
	if entry, held := r.Guide[g.Position()]; held {
		return entry.Best
	}
	// A repetition takes four plies to come, and a known draw is played for traps.
	if o := r.look(g); g.QuietPlies() < 3 && len(o.line) > 0 && (!o.known || o.outcome != endgame.Draw) {
		return o.line[0]
	}
	r.search(func(ctx context.Context, s *master.Searcher) {
		s.Clear()
		m = s.PlayWithin(ctx, g, master.Limits{Nodes: r.nodes}, 0)
	})
	return m
}

// Within lowers a task's aim to what a position is known to allow.
func (r *Referee) Within(t Task, start rules.Position) Task {
	if o := r.lookFor(t.Side, game.New(start)); o.known && o.outcome < t.Aim.needs() {
		return Task{Side: t.Side, Aim: AimFor(o.outcome)}
	}
	return t
}
