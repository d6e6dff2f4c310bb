// Package playout referees a position that a learner plays out against Master, to win it or to hold it.
// It serves the course's endings, the endings trainer, and the sets of puzzles that players make.
//
// Nothing is compared with one right answer. A move is refused only if it gives the result away, by the
// word of the solved endings, a guide or a forced line, or else in Master's opinion, which is then told as one.
package playout

import (
	"slices"

	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// An Aim is what the learner plays for. These words are sent, so they never change.
type Aim string

// The aims.
const (
	Win    Aim = "win"    // end the game, or come out a piece up with the win in hand
	Draw   Aim = "draw"   // last for HoldMoves moves, or trade down to a known draw
	Resist Aim = "resist" // defend a lost position, to see how it is won
)

// HoldMoves is how many of the learner's moves show that a draw is held.
const HoldMoves = 10

// AimFor returns the best aim that an outcome allows.
func AimFor(outcome endgame.Outcome) Aim { return [...]Aim{Resist, Draw, Win}[outcome+1] }

// needs returns the least outcome that meets the aim.
func (a Aim) needs() endgame.Outcome {
	return endgame.Outcome(slices.Index([]Aim{Resist, Draw, Win}, a) - 1)
}

// A Task is what a learner is to do from a game's first position.
type Task struct {
	Side rules.Side
	Aim  Aim
	// Solution is the setter's, if there is one. It gives the hints, and playing it to its end solves the task.
	Solution []rules.Move
}

// A Verdict ends a try. These words are sent, so they never change.
type Verdict string

// The verdicts. A try that is still on its way has the empty one.
const (
	Found  Verdict = "found"
	Missed Verdict = "missed"
)

// A Why names the way in which a try ended.
type Why string

// The ways to miss, and then to finish.
const (
	Drawn       Why = "drawn" // with best play
	Lost        Why = "lost"
	LikelyDrawn Why = "likely-drawn" // in Master's opinion
	LikelyLost  Why = "likely-lost"
	Earlier     Why = "earlier" // the last move was as good as any, so the fault came before it

	Won      Why = "won"      // the game
	Ahead    Why = "ahead"    // a piece up, and winning
	Held     Why = "held"     // the draw
	Followed Why = "followed" // the whole solution
	Resisted Why = "resisted" // until the other side was a piece up, and winning
)

// A Ruling says how a try stands.
type Ruling struct {
	Verdict Verdict
	Why     Why
	// Reply is the opponent's move, if it is to move. After a miss it goes on through the jumps that show the fault.
	Reply []rules.Move
	// Proved is true if the learner has just moved, and is known to have kept the aim.
	Proved bool
}

// Judge rules on a game of the task's.
func (r *Referee) Judge(t Task, g *game.Game) Ruling {
	if outcome := g.Outcome(); outcome.Over() || t.Aim != Win && g.CanClaimDraw() {
		return t.ended(outcome.Result)
	}
	theirs := g.Position().Turn != t.Side
	if why := r.fault(t, g); why != "" {
		return Ruling{Verdict: Missed, Why: why, Reply: refutation(g.Position(), r.look(g).line)}
	}
	if why := r.finish(t, g); why != "" {
		return Ruling{Verdict: Found, Why: why}
	}
	if theirs {
		return Ruling{Reply: []rules.Move{r.defence(t, g)}, Proved: r.look(g).known}
	}
	return Ruling{}
}

// ended rules on a game that is over, or that has no result and is drawn by repetition.
func (t Task) ended(result game.Result) Ruling {
	switch winner, won := result.Winner(); {
	case won && winner == t.Side:
		return Ruling{Verdict: Found, Why: Won}
	case won && t.Aim == Resist:
		return Ruling{Verdict: Found, Why: Resisted}
	case won:
		return Ruling{Verdict: Missed, Why: Lost}
	case t.Aim == Win:
		return Ruling{Verdict: Missed, Why: Drawn}
	}
	return Ruling{Verdict: Found, Why: Held}
}

// fault says what is wrong with the learner's move, if that was g's last.
func (r *Referee) fault(t Task, g *game.Game) Why {
	if g.Plies() == 0 || g.Position().Turn == t.Side || t.Aim == Resist {
		return ""
	}
	now, before := r.look(g).forOther(), g.Until(g.Plies()-1)
	if now.known {
		if now.outcome >= t.Aim.needs() {
			return ""
		}
		if was := r.look(before); before.Plies() > 0 && was.known && was.outcome < t.Aim.needs() {
			return Earlier
		}
		return map[endgame.Outcome]Why{endgame.Draw: Drawn, endgame.Loss: Lost}[now.outcome]
	}
	// An opinion never overrules the setter, nor the move that a hint would give.
	floor := map[Aim]int{Win: edge, Draw: -decisive}[t.Aim]
	if t.follows(g) || now.score >= floor || r.look(before).score-now.score < edge || r.Hint(t, before).SameEffect(g.Moves()[before.Plies()]) {
		return ""
	}
	if now.score < -decisive {
		return LikelyLost
	}
	return LikelyDrawn
}

// finish says how the task has been done, if it has.
func (r *Referee) finish(t Task, g *game.Game) Why {
	p, tally := g.Position(), tallyFor(t.Side, g)
	switch {
	case p.Jumpers() != 0:
		return ""
	case t.Aim != Resist && r.converted(t.Side, g):
		return Ahead
	case t.Aim == Resist && r.converted(t.Side.Other(), g):
		return Resisted
	case t.Aim == Draw && (tally.Turns >= HoldMoves || tally.Took.Count() > 0 && lead(p, t.Side) >= 0):
		now := r.lookFor(t.Side, g)
		if now.known && now.outcome >= endgame.Draw || !now.known && tally.Turns >= HoldMoves && now.score >= -decisive {
			return Held
		}
	}
	// A solution of the greatest length may have been cut short, so play goes on past it.
	if plies := len(t.Solution); plies > 0 && plies < MaxLine && g.Plies() == plies && t.follows(g) {
		return Followed
	}
	return ""
}

// converted reports whether side has taken something, and stands a piece up with a won game.
func (r *Referee) converted(side rules.Side, g *game.Game) bool {
	if tallyFor(side, g).Took.Count() == 0 || lead(g.Position(), side) <= 0 {
		return false
	}
	now := r.lookFor(side, g)
	return now.known && now.outcome == endgame.Win || !now.known && now.score >= decisive
}

// follows reports whether g has kept to the solution.
func (t Task) follows(g *game.Game) bool {
	return g.Plies() <= len(t.Solution) && slices.EqualFunc(g.Moves(), t.Solution[:g.Plies()], rules.Move.SameEffect)
}

// next returns the solution's move in g's position, or zero if g has left it.
func (t Task) next(g *game.Game) rules.Move {
	if g.Plies() < len(t.Solution) && t.follows(g) {
		return t.Solution[g.Plies()]
	}
	return 0
}

// Hint returns a move for the learner, who is to move in g.
func (r *Referee) Hint(t Task, g *game.Game) rules.Move {
	if m := t.next(g); m != 0 {
		return m
	}
	return r.best(g)
}

// defence returns the opponent's best move. That is the setter's, if Master finds it about as good as its own.
func (r *Referee) defence(t Task, g *game.Game) rules.Move {
	if m := t.next(g); m != 0 && r.look(after(g, m)).forOther().isAbout(r.look(g)) {
		return m
	}
	return r.best(g)
}

// refutation cuts a line after its first move and the jumps that follow.
func refutation(p rules.Position, line []rules.Move) []rules.Move {
	for i, m := range line {
		if p = p.Play(m); p.Jumpers() == 0 {
			return line[:i+1]
		}
	}
	return line
}

func after(g *game.Game, m rules.Move) *game.Game {
	next := g.Until(g.Plies())
	next.Play(m)
	return next
}

func tallyFor(side rules.Side, g *game.Game) game.Tally {
	t := game.Tally{Side: side, End: g.At(0)}
	for _, m := range g.Moves() {
		t.Play(m)
	}
	return t
}

func lead(p rules.Position, side rules.Side) int {
	return p.Pieces(side).Count() - p.Pieces(side.Other()).Count()
}
