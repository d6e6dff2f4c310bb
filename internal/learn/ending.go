package learn

import (
	"context"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/playout"
	"checkers/internal/rules"
)

// endingNodes is Master's effort in an ending that is too large to be solved.
const endingNodes = 150_000

// doubleCorner is the one on Dark's side of the board.
var doubleCorner = rules.SetOf(1, 5)

// playedAims holds the aims of the endings that are played out.
var playedAims = map[Aim]playout.Aim{Win: playout.Win, Draw: playout.Draw, Resist: playout.Resist}

// Solved reports whether the lesson is judged by the solved endings, and so needs a searcher that has them.
func (l Lesson) Solved() bool { return l.Goal.Aim == Hold || playedAims[l.Goal.Aim] != "" }

// Task returns what is to be done in an ending that is played out.
func (l Lesson) Task() playout.Task { return playout.Task{Side: l.Side, Aim: playedAims[l.Goal.Aim]} }

// OtherSide returns a classic ending as Light plays it: to resist a win, or to press a draw without losing it.
func (l Lesson) OtherSide() Lesson {
	if l.Side = rules.Light; l.Goal.Aim == Win {
		l.Goal.Aim = Resist
	}
	return l
}

// judgeEnding rules on an ending, which the other side plays as well as it can be played.
func (l Lesson) judgeEnding(ctx context.Context, g *game.Game, s *master.Searcher) Ruling {
	referee := playout.NewReferee(ctx, playout.Alone(s), endingNodes)
	referee.Guide = l.Guide()
	switch ruling := referee.Judge(l.Task(), g); {
	case ruling.Verdict != "":
		return Ruling{Verdict: Verdict(ruling.Verdict), Why: Why(ruling.Why)}
	case len(ruling.Reply) > 0:
		return Ruling{Next: ruling.Reply[0]}
	}
	return Ruling{Next: referee.Hint(l.Task(), g)}
}

// judgeCorner rules on a lone king that is to keep to its double corner.
func (goal Goal) judgeCorner(ctx context.Context, g *game.Game, s *master.Searcher) Ruling {
	p := g.Position()
	value, _ := s.Tables.Probe(p)
	if p.Turn == rules.Light {
		value.Outcome = -value.Outcome
	}
	switch {
	case value.Outcome == endgame.Loss:
		return Ruling{Verdict: Missed, Why: Lost}
	case p.Pieces(rules.Dark)&doubleCorner == 0:
		return Ruling{Verdict: Missed, Why: LeavesCorner}
	case g.Plies() >= 2*goal.Moves || g.Outcome().Over():
		return Ruling{Verdict: Found}
	}
	for _, m := range p.Moves(nil) {
		if p.Turn == rules.Dark && doubleCorner.Has(m.To()) {
			return Ruling{Next: m}
		}
	}
	return Ruling{Next: s.PlayWithin(ctx, g, master.Limits{Nodes: endingNodes}, 0)}
}
