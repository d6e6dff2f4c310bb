package pdn

import (
	"errors"
	"math"
	"slices"
	"strings"

	"checkers/internal/words"
)

// A passage is the lenient step. It reads one game and the text around it as a
// person would, and hands the record only what PDN has: tags, moves, variations,
// comments and a result.
type passage struct {
	*queue
	game *record

	headers   []token  // tags from the heading, until the game begins
	from      int64    // where the heading that bears on the game starts
	playedTo  int64    // moves before this offset are known to be played
	wordedTo  int64    // brackets before this offset are inside one with words
	number    int      // the latest move number
	annotated bool     // the line before had a move of the game and then words about it
	labelled  bool     // the first move came after a name and a colon, as in a chat
	marks     []string // of notes, such as the a of (a)
	notes     noteState
	ended     bool // by a result
	closed    bool // what follows is not this game's
	here      lineState
}

type noteState uint8

const (
	noNotes      noteState = iota
	inNote                 // after a line that opens with a note's mark
	underHeading           // after a line such as "Notes"
)

// A lineState is what has been seen on the current line.
type lineState struct {
	word     string // the latest, if no move was played after it
	played   bool   // a move was played
	supposed bool   // a word since the last move supposes
	wrapped  bool   // word is the last of the line before, whose sentence goes on
	opened   bool   // the line opened with a move of the game
	spoken   bool   // a move was only spoken of
}

func (p *passage) read() {
	for first := true; !p.closed; first = false {
		t := p.at(0)
		switch {
		case t.kind == endToken:
			return
		case t.kind == tagToken:
			p.tag(t)
		case p.game.depth > 0, t.start < p.playedTo:
			p.item(t)
		case (first || t.lineEnds > 0) && p.startLine(t):
		case p.ended:
			p.afterword(t)
		case t.kind == numberToken, t.kind == moveToken:
			p.weighRun()
		case t.kind == wordToken && p.wordedResult():
		default:
			p.item(t)
		}
	}
}

func (p *passage) tag(t *token) {
	if p.closed = p.ended || p.game.endsBefore(t); p.closed {
		return
	}
	if !t.bare {
		p.headers, p.from = nil, math.MaxInt64
	}
	p.here = lineState{}
	p.pass(t)
}

// pass hands the first token to the record.
func (p *passage) pass(t *token) {
	p.add(t)
	p.drop(1)
}

func (p *passage) add(t *token) {
	for i := range p.headers {
		p.game.add(&p.headers[i])
	}
	p.headers = nil
	p.game.add(t)
}

// remark keeps n tokens as a comment, or passes over them above the game.
func (p *passage) remark(n int) {
	if p.game.begun() {
		text := p.text(0, n)
		if mark := strings.ToLower(strings.Trim(text, " ()[]-.,;")); len(mark) <= 2 && !slices.Contains(p.marks, mark) {
			p.marks = append(p.marks, mark)
		}
		p.game.remark(text, p.at(n-1))
	}
	p.drop(n)
}

// refuse fails the game at its first token, even if no move has begun it.
func (p *passage) refuse(cause error) {
	t := *p.at(0)
	t.err = cause
	p.pass(&t)
}

// item takes a token whose line and run have been weighed.
func (p *passage) item(t *token) {
	inSentence := p.here.word != "" && p.game.depth == 0
	switch t.kind {
	case moveToken:
		p.move(t)
	case wordToken:
		p.word(t)
	case asideToken:
		p.remark(1)
	case openToken:
		p.bracket(inSentence)
	case nagToken, closeToken:
		if inSentence {
			p.remark(1)
			return
		}
		p.here.word, p.here.supposed = "", false
		p.pass(t)
	case resultToken:
		// A score in a sentence of its own may be that of a match.
		score := inSentence && !p.here.played && t.text != unfinished && !strings.HasPrefix(strings.ToLower(p.here.word), "result")
		if score || !p.game.begun() {
			p.remark(1)
			return
		}
		p.ended = p.game.depth == 0
		p.pass(t)
	case numberToken:
		if p.game.depth == 0 {
			p.number = t.number
		}
		p.pass(t)
	default:
		p.pass(t)
	}
}

// move joins a jump that is written hop by hop: the other side cannot move from where it landed.
func (p *passage) move(t *token) {
	n := 1
	for ; n < maxSquares; n++ {
		next := p.at(n)
		if next.kind != moveToken || next.squares[0] != t.squares[len(t.squares)-1] || !isJump(t.squares) || !isJump(next.squares) {
			break
		}
		t.squares, t.end = append(t.squares, next.squares[1:]...), next.end
	}
	p.add(t)
	if t.starred {
		p.game.annotate(onlyMoveNAG)
	}
	p.drop(n)
}

func (p *passage) word(t *token) {
	if p.game.moves == 0 && errors.Is(t.err, errLink) {
		p.refuse(errLink)
		return
	}
	next := p.at(1)
	beside := p.game.begun() || next.kind == moveToken && !next.breaks() && damagedMove.MatchString(t.text)
	if p.game.moves == 0 && chessMove.MatchString(t.text) && (p.game.inMoves || chessMove.MatchString(next.text)) {
		p.refuse(&kindError{chess, words.Of("pdn.sign.move", quote(t.text))})
		return
	}
	if fault := slip(t, p.here.word != "", !next.breaks() && next.isProse()); fault != nil && (beside || fenStart.MatchString(t.text)) {
		p.refuse(fault)
		return
	}
	if t.isProse() {
		p.here.word, p.here.wrapped = t.text, false
		p.here.supposed = p.here.supposed || supposes.MatchString(t.text)
	}
	p.remark(1)
}

// bracket opens a variation, unless words are in or before it and its moves make none.
func (p *passage) bracket(inSentence bool) {
	end, worded := p.closing(0), inSentence && !p.here.played || p.at(0).start < p.wordedTo
	var moves []*token
	for i := 1; i < end; i++ {
		switch t := p.at(i); t.kind {
		case openToken:
			i = max(i, p.closing(i))
		case moveToken:
			moves = append(moves, t)
		case wordToken:
			worded = worded || t.isProse() || end == 2 && !damagedMove.MatchString(t.text)
		}
	}
	if worded {
		p.wordedTo = max(p.wordedTo, p.at(end).start)
	}
	line := p.game.top()
	switch {
	case end == 0 && (inSentence || !p.game.begun()):
		p.remark(1)
	case end == 0, !worded, len(moves) > 0 && line.count > 0 && p.game.fits(line.before, moves):
		p.pass(p.at(0))
	case len(moves) > ballotPlies && p.game.moves == 0:
		p.refuse(errEarlyVariation)
	case len(moves) == 0 && end > 1 && p.game.begun():
		p.drop(1)
		p.at(0).glued = false
		p.remark(end - 1)
		p.game.cover(p.at(0))
		p.drop(1)
	default:
		p.remark(end + 1)
	}
}

// wordedResult ends the game at words such as "White wins", unless its notation goes on.
func (p *passage) wordedResult() bool {
	if p.game.moves == 0 || p.here.word != "" && !strings.HasSuffix(p.here.word, ".") {
		return false
	}
	result, n := p.resultAt(0)
	if n == 0 {
		return false
	}
	next := p.at(n)
	if next.kind == resultToken && next.text != unfinished || next.kind == numberToken && next.number > 1 && next.number >= p.number {
		p.remark(n)
		return true
	}
	ending := *p.at(n - 1)
	ending.kind, ending.text = resultToken, result
	p.add(&ending)
	p.drop(n)
	p.ended = true
	return true
}

// afterword gives a game the comments that follow its result with no blank line between.
func (p *passage) afterword(t *token) {
	if p.closed = t.kind != commentToken || t.lineEnds > 1; !p.closed {
		p.pass(t)
	}
}
