package puzzles

import (
	"context"

	"checkers/internal/game"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
)

const (
	maxFinishPlies     = 6
	maxRefutationPlies = 8
	// endingPieces is the most pieces that an ending starts with.
	endingPieces = 7
)

// compose plays out the win after a slip. It returns nil unless the win comes to
// something that a beginner can see, soon enough.
func (j judge) compose(ctx context.Context, from slip) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Before: from.before, Setup: from.move}
	start := p.Position()
	var line []rules.Move
	asked := 0 // the plies through which the solver has had only one way to win
	for position := start; len(line) < asked+maxFinishPlies || len(line) == 0; {
		m, only := j.onlyWin(ctx, position)
		if only && asked >= len(line)-1 && len(line) < 2*puzzle.MaxMoves {
			asked = len(line) + 1
		}
		if asked == 0 || m == 0 {
			return nil
		}
		line, position = append(line, m), position.Play(m)
		if kind, paid := payoff(start, line); paid {
			p.Kind, p.Line, p.Finish = kind, line[:asked], line[asked:]
			p.Grade = gradeOf(p)
			return p
		}
		m = j.best(ctx, position)
		line, position = append(line, m), position.Play(m)
	}
	return nil
}

// payoff reports whether a line that ends with the solver's move has made its
// point, and what kind of puzzle that makes it.
func payoff(start rules.Position, line []rules.Move) (kind puzzle.Kind, paid bool) {
	t := game.TallyOf(start, line)
	broke := t.Crowned > 0 && t.Gave.Count() > 0 && start.Own&start.Kings == 0
	switch {
	case t.End.Jumpers() != 0:
		return "", false
	case start.Count() <= endingPieces:
		kind = puzzle.Ending
	case broke:
		return puzzle.Breakthrough, lead(t.End) <= 0 && !threatened(t.End) || lead(t.End) < 0 && safe(t.End)
	default:
		kind = puzzle.Shot
	}
	return kind, t.Over() || lead(t.End) < 0 && safe(t.End)
}

// safe reports whether the side that has just moved keeps its lead in pieces
// through any squeeze or shot that starts with the next move.
func safe(p rules.Position) bool { return pieceSearch(p, 2, -1, 0) < 0 }

// threatened reports whether the side to move can win a piece at once.
func threatened(p rules.Position) bool { return pieceSearch(p, 2, lead(p), lead(p)+1) > lead(p) }

// refute works out a line for every wrong move in p.
func (j judge) refute(ctx context.Context, p *puzzle.Puzzle) {
	p.Refutations = make([][][]rules.Move, p.Moves())
	for turn := range p.Moves() {
		position := p.Game(turn).Position()
		for _, m := range position.Moves(nil) {
			if m != p.Answer(turn) {
				p.Refutations[turn] = append(p.Refutations[turn], j.refutation(ctx, position, m))
			}
		}
	}
}

// refutation returns a wrong move, the best answer, and the jumps that follow.
// It goes further only to show a piece being lost.
func (j judge) refutation(ctx context.Context, start rules.Position, try rules.Move) []rules.Move {
	line, p := []rules.Move{try}, start.Play(try)
	shown, worst := 0, 0
	for p.MoveCount() > 0 && (shown == 0 || len(line) < maxRefutationPlies/2 || p.Jumpers() != 0 && len(line) < maxRefutationPlies) {
		m := j.best(ctx, p)
		line, p = append(line, m), p.Play(m)
		if p.Jumpers() != 0 {
			continue
		}
		if t := game.TallyOf(start, line); shown == 0 || t.Net() < worst || t.Over() {
			shown, worst = len(line), t.Net()
		}
	}
	return line[:shown]
}
