package pdn

import (
	"slices"
	"strings"

	"checkers/internal/game"
)

// reach bounds how many tokens any one question looks through.
const reach = 1 << 12

// A queue holds the tokens that have been looked at and not yet used.
type queue struct {
	lexer  lexer
	tokens []token
	head   int
	room   [32]*token // for the moves of the run that is being weighed
}

// at returns a coming token, which stays valid until the next drop.
func (q *queue) at(i int) *token {
	if q.head+i >= len(q.tokens) {
		q.extend(i)
	}
	return &q.tokens[q.head+i]
}

func (q *queue) extend(i int) {
	for q.head+i >= len(q.tokens) {
		// A few at a time is faster than one.
		n := len(q.tokens)
		q.tokens = append(q.tokens, make([]token, 16)...)
		for ; n < len(q.tokens); n++ {
			q.lexer.read(&q.tokens[n])
		}
	}
}

func (q *queue) drop(n int) {
	if q.head += n; q.head > 128 && q.head > len(q.tokens)/2 {
		q.tokens, q.head = q.tokens[:copy(q.tokens, q.tokens[q.head:])], 0
	}
}

// breaks reports whether a token cannot be on one line of play with those before it.
func (t *token) breaks() bool { return t.lineEnds > 0 || t.kind <= tagToken }

// lineLength counts the tokens from the first to the end of its line, up to a limit.
func (q *queue) lineLength(limit int) int {
	n := 1
	for n < limit && !q.at(n).breaks() {
		n++
	}
	return n
}

// closing returns the index of the bracket that closes the one at open, or 0.
func (q *queue) closing(open int) int {
	for i, depth := open, 0; i < open+reach && depth <= game.MaxDepth && q.at(i).kind > tagToken; i++ {
		if kind := q.at(i).kind; kind == openToken {
			depth++
		} else if kind == closeToken {
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return 0
}

// text returns n tokens on one line, each after what parted it from the one before.
func (q *queue) text(from, n int) string {
	var out strings.Builder
	for i := range n {
		t := q.at(from + i)
		if t.pause != 0 {
			out.WriteByte(t.pause)
		}
		if !t.glued {
			out.WriteByte(' ')
		}
		if t.kind <= asideToken {
			out.WriteString(t.text)
		} else {
			out.WriteString(string(t.written))
		}
	}
	return out.String()
}

// A run is notation that no word interrupts: tokens from up to to, on one line but for its brackets.
type run struct {
	from, to int
	moves    []*token // outside the brackets
}

// runAt returns the run that starts at from, with its moves in room.
func (q *queue) runAt(from int, room []*token) run {
	r := run{from: from, to: from, moves: room[:0]}
	for ; r.to < from+reach; r.to++ {
		t := q.at(r.to)
		switch {
		case r.to > from && t.breaks(), t.kind == resultToken, t.kind == closeToken, t.isProse():
			return r
		case t.kind == moveToken:
			r.moves = append(r.moves, t)
		case t.kind == openToken:
			end := q.closing(r.to)
			if end == 0 {
				return r
			}
			r.to = end
		}
	}
	return r
}

// nextRun returns the first run with a move from i on. If the game ends first,
// the run is empty and starts at what ends it.
func (q *queue) nextRun(i int) run {
	for limit := i + reach/16; i < limit; i++ {
		switch q.at(i).kind {
		case endToken, tagToken, resultToken:
			return run{from: i, to: i}
		case openToken:
			i = max(i, q.closing(i))
		case numberToken, moveToken:
			r := q.runAt(i, nil)
			if len(r.moves) > 0 {
				return r
			}
			i = r.to - 1
		}
	}
	return run{from: i, to: i}
}

// wordAfter returns the word that follows a run on its line, unless it opens a result.
func (q *queue) wordAfter(r run) string {
	t := q.at(r.to)
	if t.breaks() || !t.isProse() {
		return ""
	}
	if _, n := q.resultAt(r.to); n > 0 {
		return ""
	}
	return t.text
}

// resultAt reads words such as "White wins" from a token on, and counts their tokens: 0 if there are none.
func (q *queue) resultAt(from int) (result string, n int) {
	const longest = 8
	for n = 1; n < longest && !q.at(from+n).breaks() && q.at(from+n).kind == wordToken; {
		n++
	}
	result, length := resultIn(q.text(from, n))
	if length == 0 {
		return "", 0
	}
	for n > 1 && len(q.text(from, n-1)) >= length {
		n--
	}
	return result, n
}

// startsWith reports whether the run opens with all the moves of other.
func (r run) startsWith(other run) bool {
	n := len(other.moves)
	return n <= len(r.moves) && slices.EqualFunc(r.moves[:n], other.moves, func(a, b *token) bool {
		return slices.Equal(a.squares, b.squares)
	})
}
