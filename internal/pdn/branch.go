package pdn

import (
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

func (r *record) play() {
	if r.Err != nil {
		return
	}
	b := r.top()
	m, err := r.resolve(b)
	if err != nil {
		r.fail(err)
		return
	}
	b.before, b.now = b.now, b.now.Play(m)
	b.ply++
	b.count++
	if !r.summary {
		b.settleComment()
		b.Moves = append(b.Moves, game.Node{Move: m.String()})
	}
}

// resolve finds the legal move that the current token stands for.
func (r *record) resolve(b *branch) (rules.Move, error) {
	squares, lettered := r.lexer.squares, isLetter(r.lexer.written[0])
	switch {
	case len(r.lines) > 1 && r.lines[len(r.lines)-2].count == 0:
		return 0, errEarlyVariation
	case b.ply == game.MaxPlies:
		return 0, game.ErrTooLong
	case r.moves == 1 && b.now == rules.Start():
		kind := openingKind(squares)
		if kind != nil && !r.english {
			return 0, kind
		}
		r.turned = kind != nil && lettered
	}
	var room [maxSquares]rules.Square
	path := rules.Path(room[:0])
	for _, square := range squares {
		if square < 1 || square > rules.Squares {
			return 0, errOffBoard
		}
		if lettered && r.turned {
			square = rules.Squares + 1 - square
		}
		path = append(path, rules.Square(square))
	}
	return b.now.Resolve(path)
}

func (r *record) openVariation() {
	if r.depth++; r.depth > game.MaxDepth {
		r.fail(errTooDeep)
	}
	if r.Err == nil {
		parent := r.top()
		r.lines = append(r.lines, branch{now: parent.before, ply: max(parent.ply-1, 0), opened: r.lexer.token.line})
	}
}

func (r *record) closeVariation() {
	if r.depth == 0 {
		r.fail(errStrayBracket)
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
