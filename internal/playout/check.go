package playout

import (
	"errors"

	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// ErrNothingToPlay refuses a position in which the pupil would have no move.
var ErrNothingToPlay = errors.New("there is nothing to play")

// A DoubtKind is a thing that the setter of a puzzle should know.
type DoubtKind string

// The kinds of doubt. Where the setter is proved wrong, the puzzle follows the proof.
const (
	IsWon       DoubtKind = "is-won"       // by Side, and not as the setter says
	IsDrawn     DoubtKind = "is-drawn"     // and not won
	SeesWin     DoubtKind = "sees-win"     // Master thinks that Side wins, and the setter does not
	SeesNoWin   DoubtKind = "sees-no-win"  // Master finds none for Side
	Unclear     DoubtKind = "unclear"      // the setter names no result, and Master finds none
	AnyMove     DoubtKind = "any-move"     // every first move keeps the result
	WrongMove   DoubtKind = "wrong-move"   // Move is proved to give the result away, so the solution is left out
	DoubtedMove DoubtKind = "doubted-move" // Master thinks that Move does
	// Turned is no doubt, but the puzzle is not the position that was given: Side's Move has been played, so that the pupil is next.
	Turned DoubtKind = "turned"
)

// A Doubt is one such thing.
type Doubt struct {
	Kind DoubtKind
	Side rules.Side
	Move rules.Move
}

// Check makes a puzzle of a game's first position. Its moves, if any, are the setter's solution, and claim is the result that the setter gives, if any.
func (r *Referee) Check(g *game.Game, claim game.Result) (Puzzle, []Doubt, error) {
	start, solution := g.At(0), g.Moves()
	if start.MoveCount() == 0 || start.Foe == 0 {
		return Puzzle{}, nil, ErrNothingToPlay
	}
	now := r.look(game.New(start))
	outcome, doubts := weighClaim(claim, now, start.Turn)
	// The pupil plays the side that wins, and in a draw the side that has to work for it.
	if outcome == endgame.Loss || outcome == endgame.Draw && claim == game.Draw && lead(start, start.Turn) > 0 {
		first := r.defence(Task{Solution: solution}, game.New(start))
		if r.err != nil {
			return Puzzle{}, nil, r.err
		}
		if len(solution) > 0 && solution[0] == first {
			solution = solution[1:]
		} else {
			solution = nil
		}
		doubts = append(doubts, Doubt{Turned, start.Turn, first})
		if start, outcome = start.Play(first), -outcome; start.MoveCount() == 0 {
			return Puzzle{}, nil, ErrNothingToPlay
		}
	}
	task := Task{Side: start.Turn, Aim: AimFor(outcome)}
	if r.anyMoveDoes(task, start) {
		doubts = append(doubts, Doubt{Kind: AnyMove})
	}
	p := Puzzle{Start: start, Aim: task.Aim}
	line, doubt := r.trySolution(task, start, solution)
	if doubt.Kind != "" {
		doubts = append(doubts, doubt)
	}
	if p.Line, p.Given = line, len(line) > 0; !p.Given {
		p.Line = r.answer(task, start)
	}
	return p, doubts, r.err
}

// weighClaim returns the outcome to set for the mover, and any doubt of the claim.
func weighClaim(claim game.Result, now outlook, mover rules.Side) (endgame.Outcome, []Doubt) {
	seen, favoured := endgame.Draw, mover
	if now.known || max(now.score, -now.score) >= decisive {
		seen = now.outcome
	}
	if seen == endgame.Loss {
		favoured = mover.Other()
	}
	claimed := map[game.Result]endgame.Outcome{game.WinFor(mover): endgame.Win, game.WinFor(mover.Other()): endgame.Loss}[claim]
	switch winner, _ := claim.Winner(); {
	case claim == "" && !now.known && seen == endgame.Draw:
		return seen, []Doubt{{Kind: Unclear}}
	case claim == "" || claimed == seen:
		return seen, nil
	case now.known && seen == endgame.Draw:
		return seen, []Doubt{{Kind: IsDrawn}}
	case now.known:
		return seen, []Doubt{{Kind: IsWon, Side: favoured}}
	case seen == endgame.Draw:
		return claimed, []Doubt{{Kind: SeesNoWin, Side: winner}}
	}
	return claimed, []Doubt{{Kind: SeesWin, Side: favoured}}
}

// anyMoveDoes reports whether there is a choice of first moves, and each is known to keep the aim.
func (r *Referee) anyMoveDoes(t Task, start rules.Position) bool {
	for _, m := range start.Moves(nil) {
		if o := r.lookFor(t.Side, after(game.New(start), m)); !o.known || o.outcome < t.Aim.needs() {
			return false
		}
	}
	return start.MoveCount() > 1
}

// trySolution plays the setter's moves as a pupil would, until the task is done. It returns those worth keeping, and the first doubt.
func (r *Referee) trySolution(t Task, start rules.Position, solution []rules.Move) (line []rules.Move, doubt Doubt) {
	g := game.New(start)
	for _, m := range solution[:min(len(solution), MaxLine)] {
		g.Play(m)
		why := r.fault(t, g)
		if ruling := t.ended(g.Outcome().Result); g.Outcome().Over() && ruling.Verdict == Missed && g.Position().Turn != t.Side {
			why = ruling.Why
		}
		switch why {
		case Drawn, Lost, Earlier:
			return nil, Doubt{WrongMove, t.Side, m}
		case LikelyDrawn, LikelyLost:
			if doubt.Kind == "" {
				doubt = Doubt{DoubtedMove, t.Side, m}
			}
		}
		if g.Outcome().Over() || r.finish(t, g) != "" {
			break
		}
	}
	return g.Moves(), doubt
}

// answerSearches is the most searches whose lines are joined for an answer, since each may stop short.
const answerSearches = 4

// answer returns as much of Master's line as shows the point, for the sheet of answers.
func (r *Referee) answer(t Task, start rules.Position) []rules.Move {
	g := game.New(start)
	for range answerSearches {
		for _, m := range r.look(g).line {
			g.Play(m)
			tally := tallyFor(t.Side, g)
			shown := tally.Took.Count() > 0 && lead(tally.End, t.Side) > 0 || t.Aim == Draw && (tally.Net() > 0 || g.Plies() >= HoldMoves)
			if shown && tally.End.Jumpers() == 0 || g.Outcome().Over() || g.Plies() == MaxLine {
				return g.Moves()
			}
		}
	}
	return g.Moves()
}
