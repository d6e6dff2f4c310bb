package pdn

import (
	"errors"
	"slices"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A branch is a line of play that is being read.
type branch struct {
	game.Line
	before, now rules.Position // around the latest move
	ply         int            // of now, from the game's start
	count       int            // moves in this line
	opened      int            // the line of the file on which it starts
	pending     []byte         // comments since the latest move
}

var (
	errOpenVariation  = words.Error("pdn.open-variation")
	errStrayBracket   = words.Error("pdn.stray-bracket")
	errEarlyVariation = words.Error("pdn.early-variation")
	errOffBoard       = words.Error("pdn.off-board")
)

func (r *record) top() *branch { return &r.lines[len(r.lines)-1] }

func (r *record) building() bool { return r.Err == nil && !r.summary }

func (r *record) comment(text string) {
	if !r.building() || text == "" {
		return
	}
	b := r.top()
	if len(b.pending) > 0 {
		b.pending = append(b.pending, ' ')
	}
	b.pending = append(b.pending, text...)
}

// settleComment gives the pending comments to the latest move, or to the line if it has none.
func (b *branch) settleComment() {
	if len(b.Moves) == 0 {
		b.Comment = string(b.pending)
	} else {
		b.Moves[len(b.Moves)-1].Comment = string(b.pending)
	}
	b.pending = b.pending[:0]
}

func (r *record) annotate(nag int) {
	if moves := r.top().Moves; r.building() && len(moves) > 0 {
		moves[len(moves)-1].NAGs = append(moves[len(moves)-1].NAGs, nag)
	}
}

func (r *record) play(t *token) {
	if r.Err != nil {
		return
	}
	b := r.top()
	err := r.admit(t)
	var m rules.Move
	if err == nil {
		m, err = r.resolve(b.now, t)
	}
	if err != nil {
		r.fail(t, err)
		return
	}
	b.before, b.now = b.now, b.now.Play(m)
	b.ply++
	b.count++
	if r.Positions != nil && len(r.lines) == 1 {
		r.Positions = append(r.Positions, b.now)
	}
	if !r.summary {
		b.settleComment()
		b.Moves = append(b.Moves, game.Node{Move: m.String()})
	}
}

// admit says why no move can stand here, or why this one is of another game.
func (r *record) admit(t *token) error {
	b := r.top()
	if r.moves == 1 {
		r.lettered = isLetter(t.written[0])
	}
	switch {
	case len(r.lines) > 1 && r.lines[len(r.lines)-2].count == 0:
		return errEarlyVariation
	case b.ply == game.MaxPlies:
		return game.ErrTooLong
	case r.moves == 1 && b.now == rules.Start():
		kind := openingKind(t)
		if kind != nil && !r.english {
			return kind
		}
		r.turned = kind != nil && r.lettered
	}
	return nil
}

// fits reports whether moves can be played in turn from p.
func (r *record) fits(p rules.Position, moves []*token) bool {
	for _, t := range moves {
		m, err := r.resolve(p, t)
		if err != nil {
			return false
		}
		p = p.Play(m)
	}
	return true
}

// resolve finds the legal move that a token stands for.
func (r *record) resolve(p rules.Position, t *token) (rules.Move, error) {
	var room [maxSquares]rules.Square
	path := rules.Path(room[:0])
	for _, square := range t.squares {
		if square < 1 || square > rules.Squares {
			return 0, errOffBoard
		}
		if r.turned && isLetter(t.written[0]) {
			square = rules.Squares + 1 - square
		}
		path = append(path, rules.Square(square))
	}
	m, err := p.Resolve(path)
	if err == nil {
		return m, nil
	}
	// Both ways round a ring take the same pieces, so either is what was written.
	if ambiguous, ok := errors.AsType[*rules.AmbiguousError](err); ok {
		m = ambiguous.Routes[0]
		if !slices.ContainsFunc(ambiguous.Routes, func(other rules.Move) bool { return other.Taken() != m.Taken() }) {
			return m, nil
		}
	}
	return 0, err
}

func (r *record) openVariation(t *token) {
	if r.depth++; r.depth > game.MaxDepth {
		r.fail(t, errTooDeep)
	}
	if r.Err == nil {
		parent := r.top()
		r.lines = append(r.lines, branch{now: parent.before, ply: max(parent.ply-1, 0), opened: t.line})
	}
}

func (r *record) closeVariation(t *token) {
	if r.depth == 0 {
		r.fail(t, errStrayBracket)
		return
	}
	if r.depth--; r.Err != nil {
		return
	}
	closed := *r.top()
	r.lines = slices.Delete(r.lines, len(r.lines)-1, len(r.lines))
	closed.settleComment()
	// Brackets with no move in them hold a remark.
	if len(closed.Moves) == 0 {
		r.comment(closed.Comment)
		return
	}
	moves := r.top().Moves
	moves[len(moves)-1].Variations = append(moves[len(moves)-1].Variations, closed.Line)
}
