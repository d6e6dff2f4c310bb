// Package master owns the strongest level: a search over a fitted evaluation and
// the solved endings, its choice of move in a game, and the pool of workers that
// a server's players share.
package master

import (
	"context"
	"math"
	"slices"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master/eval"
	"checkers/internal/fair"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// MaxDepth is the deepest iteration, in plies.
const MaxDepth = 64

// Limits bound a search, which stops at the first that it reaches. Zero is no
// limit. The first iteration always finishes, so that there is a move.
type Limits struct {
	Time  time.Duration
	Nodes uint64
	Depth int

	Only    []rules.Move // if not empty, the only first moves to consider
	Exclude []rules.Move // first moves to leave out

	// IgnoreDrawCount searches the position as if no moves had led to it, for
	// lines that the draw counts and repetition rules do not bind.
	IgnoreDrawCount bool
}

// long reports whether the limits allow a search of about a twentieth of a second or more.
func (l Limits) long() bool {
	const longNodes = 150_000
	return max(l.Nodes, nodesIn(l.Time)) >= longNodes
}

// A Result is a search's answer.
type Result struct {
	// Move is zero if there is none to consider; Score is then -Win.
	Move  rules.Move
	Score int // for the side to move
	Depth int // of the last finished iteration
	Nodes uint64
	PV    []rules.Move // the best line, starting with Move

	// Exact says that the ending tables gave the score: zero is then a proven
	// draw, and a win's length is the shortest there is, the draw count aside.
	Exact bool
	// Proven says that ending tables gave the outcome, which is the sign of Score.
	// Unless it is Exact too, a win may have no known length.
	Proven bool
}

// Solved returns the length in plies of the forced win (Score > 0) or loss that
// the search found, if it found one. Unless Exact, a shorter win may exist.
func (r Result) Solved() (plies int, ok bool) { return Solved(r.Score) }

// A Searcher searches one position at a time and remembers what it learned,
// in up to 16 MB. It is not safe for concurrent use.
type Searcher struct {
	// Tables are the solved endings, or nil. Change them only between searches.
	Tables *endgame.Tables
	// Large are the solved endings of more pieces, or nil. The same holds for them.
	Large *large.Files
	// Weights are the English evaluation. Clear after changing them.
	Weights *eval.Weights
	// Compact, if not nil, takes the place of another rule set's fitted evaluation.
	Compact *eval.Compact

	table   table
	history history
	judged  judged

	// The search in progress.
	rules     *rules.Variant
	other     otherRules
	done      <-chan struct{}
	deadline  time.Time
	nodes     uint64
	nodeLimit uint64
	nextCheck uint64
	nextYield uint64
	stopped   bool
	rootDepth int // of the iteration
	singular  singularExtension
	wary      bool // see style
	solved    int  // the most pieces that the search looks up
	salt      uint64
	contempt  [2]int // by side to move
	roots     []rootMove
	path      [game.DrawPlies + maxPly + 1]uint64 // hashes of the game's last positions, then the line's
	frames    [maxPly + 1]frame
}

// A frame is the room that one ply of the search needs.
type frame struct {
	moves  [rules.MaxMoves]rules.Move
	order  [rules.MaxMoves]int32
	played rules.Move
	// Only the other rule sets need the position and its draw counts.
	position rules.Position
	counts   rules.Counts
	extended bool         // it was searched past the depth, to answer a threat
	line     []rules.Move // the best from here
}

type rootMove struct {
	move  rules.Move
	bonus int // added to its score, to vary the opening
}

// NewSearcher returns a searcher with the fitted weights. Tables may be nil.
func NewSearcher(tables *endgame.Tables) *Searcher {
	return &Searcher{Tables: tables, Weights: eval.Fitted(), rules: rules.English}
}

// Clear forgets earlier searches. After it, a search limited only by nodes or
// depth gives the same result every time.
func (s *Searcher) Clear() {
	s.table.clear()
	s.history = history{}
	s.judged = judged{}
}

// Search finds the best move in g's current position by iterative deepening, and
// calls onDepth, if not nil, after each iteration. When ctx ends it returns at
// once with the best so far. It searches a forced move like any other, and ends
// early when the position is solved.
func (s *Searcher) Search(ctx context.Context, g *game.Game, limits Limits, onDepth func(Result)) Result {
	return s.run(ctx, g, limits, style{}, onDepth)
}

// A style bends a search from the truth toward what suits a game.
type style struct {
	contempt int // how much the mover prefers a full board to a draw
	// wary turns off the two cuts that trust a lead after a shallow look. A classic ending
	// is won by giving pieces away or by leaving no good move, and such a look sees neither.
	wary  bool
	bonus func(rules.Move) int // for each first move; may be nil
}

func (s *Searcher) run(ctx context.Context, g *game.Game, limits Limits, how style, onDepth func(Result)) Result {
	p, earlier := g.Position(), g.Earlier()
	if limits.IgnoreDrawCount {
		earlier = nil
	}
	// A game played on past the draw is treated as one ply short of it.
	earlier = earlier[max(0, len(earlier)-game.DrawPlies+1):]
	s.adopt(g, limits)
	s.begin(ctx, p, earlier, limits, how)
	if len(s.roots) == 0 {
		return Result{Score: -Win}
	}
	if onDepth == nil {
		onDepth = func(Result) {}
	}
	lastDepth := MaxDepth
	if limits.Depth > 0 {
		lastDepth = min(limits.Depth, MaxDepth)
	}
	if s.rules != rules.English {
		return s.deepen(p, len(earlier), lastDepth, onDepth)
	}
	if _, ok := s.Tables.Probe(p); ok {
		result := s.lookUp(p, len(earlier))
		onDepth(result)
		return result
	}
	if result, ok := s.searchProven(p, len(earlier), lastDepth); ok {
		onDepth(result)
		return result
	}
	return s.deepen(p, len(earlier), lastDepth, onDepth)
}

func (s *Searcher) deepen(p rules.Position, quiet, lastDepth int, onDepth func(Result)) (result Result) {
	for depth := 1; depth <= lastDepth; depth++ {
		s.iterate(p, quiet, depth, &result)
		result.Nodes = s.nodes
		if s.stopped {
			break
		}
		result.Depth = depth
		onDepth(result)
		// Reductions can hide a faster win for a few iterations.
		if plies, ok := result.Solved(); ok && depth > plies+4 {
			break
		}
		if s.check(); s.stopped {
			break
		}
	}
	return result
}

// nodesIn estimates the size of a search by time. It errs low, as a smaller table is quicker to read.
func nodesIn(think time.Duration) uint64 {
	const perMicrosecond = 3
	return uint64(think.Microseconds()) * perMicrosecond
}

func (s *Searcher) begin(ctx context.Context, p rules.Position, earlier []rules.Position, limits Limits, how style) {
	s.done, s.deadline = ctx.Done(), time.Time{}
	s.nodes, s.nodeLimit, s.nextCheck, s.stopped = 0, math.MaxUint64, math.MaxUint64, false
	s.nextYield = yieldNodes
	if limits.Nodes > 0 {
		s.nodeLimit = limits.Nodes
	}
	expected := s.nodeLimit
	if limits.Time > 0 {
		s.deadline = time.Now().Add(limits.Time)
		expected = min(expected, nodesIn(limits.Time))
	}
	if limits.Depth > 0 {
		expected = min(expected, 64<<min(limits.Depth, 32))
	}
	s.table.prepare(expected)
	s.singular = singularExtensionFor(expected)
	s.solved, s.wary = s.solvedFrom(p), how.wary
	s.contempt[p.Turn], s.contempt[p.Turn.Other()] = how.contempt, -how.contempt
	// Scores found under other assumptions must not be mistaken for this search's.
	s.salt = uint64(s.contempt[rules.Dark]<<8+s.solved) ^ s.other.salt
	for i, before := range earlier {
		s.path[game.DrawPlies-len(earlier)+i] = hashOf(before, s.salt)
	}
	s.path[game.DrawPlies] = hashOf(p, s.salt)
	s.roots = s.roots[:0]
	for _, m := range s.rules.Moves(p, s.frames[0].moves[:0]) {
		if slices.Contains(limits.Exclude, m) || len(limits.Only) > 0 && !slices.Contains(limits.Only, m) {
			continue
		}
		root := rootMove{move: m}
		if how.bonus != nil {
			root.bonus = how.bonus(m)
		}
		s.roots = append(s.roots, root)
	}
}

// solvedFrom returns the most pieces that a search from p looks up.
func (s *Searcher) solvedFrom(p rules.Position) int {
	if s.rules != rules.English {
		return s.other.solved()
	}
	// The large tables score all wins alike, so a search may reach them only by a capture, which is progress.
	if _, held := s.Large.Probe(p); !held {
		return max(s.Tables.Pieces(), min(s.Large.Pieces(), p.Count()-1))
	}
	return s.Tables.Pieces()
}

const (
	checkNodes = 256   // between looks at the clock
	yieldNodes = 20000 // between offers of the processor: a few milliseconds
)

// check stops the search if a limit has been reached.
func (s *Searcher) check() {
	if s.nodes >= s.nextYield {
		s.nextYield = s.nodes + yieldNodes
		fair.Yield()
	}
	s.nextCheck = min(s.nodes+checkNodes, s.nodeLimit)
	select {
	case <-s.done:
		s.stopped = true
	default:
		s.stopped = s.stopped || s.nodes >= s.nodeLimit || !s.deadline.IsZero() && time.Until(s.deadline) <= 0
	}
}
