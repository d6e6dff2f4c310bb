package pdn

import (
	"slices"
	"strings"
	"unicode/utf8"

	"checkers/internal/words"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	tagToken
	commentToken
	wordToken   // prose outside braces
	numberToken // a move number
	moveToken
	nagToken
	openToken
	closeToken
	resultToken
)

type token struct {
	kind       tokenKind
	start, end int64
	line       int
	lineEnds   int // between the previous token and this one

	name   string // of a tag
	bare   bool   // a FEN with no tag around it
	text   string // of a tag, comment, word or result
	number int    // of a move number or NAG
	err    error
}

// A lexer cuts a source into tokens, and holds the current one.
type lexer struct {
	*source
	token
	written []rune // the current move as the file has it
	squares []int  // of the current move
	kept    []byte

	inVariation bool // set by the reader: there, "1)" is no move number
}

var errOpenComment = words.Error("pdn.open-comment")

// keep gathers a token's text. Past the limit the game is refused anyway.
func (l *lexer) keep(c rune) {
	if len(l.kept) <= utf8.UTFMax*MaxGameBytes {
		l.kept = utf8.AppendRune(l.kept, c)
	}
}

// advance reads the next token. Between games it passes over titles.
func (l *lexer) advance(betweenGames bool) {
	afterMove, previousEnd := l.kind == moveToken, l.end
	lineEnds := l.skipSpace()
	for betweenGames && l.skipTitle() {
		lineEnds += l.skipSpace()
	}
	l.token = token{start: l.offset(), line: l.source.line, lineEnds: lineEnds}
	if !betweenGames && lineEnds == 0 || !l.bareFEN(betweenGames) {
		l.scan(afterMove && l.start == previousEnd)
	}
	l.end = l.offset()
}

// skipSpace also passes % lines and the punctuation that people put between moves.
func (l *lexer) skipSpace() (lineEnds int) {
	for {
		switch fold(l.peek()) {
		case '\n':
			lineEnds++
			l.skip(1)
		case ' ', '.', ',', ';':
			l.skip(1)
		case '%':
			l.skipLine()
			lineEnds = max(lineEnds-1, 0)
		default:
			return lineEnds
		}
	}
}

func (l *lexer) scan(gluedToMove bool) {
	text := l.ahead()
	switch c := fold(at(text, 0)); c {
	case endOfInput:
	case '{':
		l.comment()
	case '[':
		l.tag(text)
	case '(', '!', '?':
		l.mark(text)
	case ')':
		l.take(closeToken, 1)
	case '$':
		l.nag(text)
	case '*':
		// Books star the only move that holds.
		if rest := text[pastSpace(text, 1):]; gluedToMove && len(rest) > 0 && rest[0] != '[' && match(rest, "1.") == 0 {
			l.number = onlyMoveNAG
			l.take(nagToken, 1)
			return
		}
		l.token.text = unfinished
		l.take(resultToken, 1)
	default:
		l.notation(text)
	}
}

func (l *lexer) take(kind tokenKind, length int) {
	l.kind = kind
	l.skip(length)
}

func (l *lexer) tag(text []rune) {
	name, length := scanTagStart(text)
	if length == 0 {
		l.word()
		l.token.err = words.Error("pdn.tag-shape", quote(l.token.text))
		return
	}
	l.take(tagToken, length)
	l.name = name
	l.token.text, l.token.err = l.tagValue(name)
}

func (l *lexer) mark(text []rune) {
	if nag, length := scanStrength(text); length > 0 {
		l.number = nag
		l.take(nagToken, length)
		return
	}
	l.take(openToken, 1)
}

func (l *lexer) nag(text []rune) {
	nag, end := scanNumber(text, 1)
	if end == 1 || nag > maxNAG {
		l.token.err = words.Error("pdn.nag", quote(string(text[:end])), maxNAG)
	}
	l.number = nag
	l.take(nagToken, end)
}

// notation reads a result, a move, a move number, or failing those a word.
func (l *lexer) notation(text []rune) {
	var length int
	if l.token.text, length = scanResult(text); length > 0 {
		l.take(resultToken, length)
		return
	}
	number, end := scanNumber(text, 0)
	next := fold(at(text, end))
	if end > 0 && (next == '.' || next == ')' && !l.inVariation) {
		l.number = number
		l.take(numberToken, end+1)
		return
	}
	if l.squares, length = scanMove(text, l.squares[:0]); length > 0 {
		l.written = append(l.written[:0], text[:length]...)
		l.take(moveToken, length)
		return
	}
	// With no dot, a number might be half of a move, so a whole one must follow.
	if after := pastSpace(text, end); end > 0 && after > end {
		if l.squares, length = scanMove(text[after:], l.squares[:0]); length > 0 {
			l.number = number
			l.take(numberToken, end)
			return
		}
	}
	l.word()
}

// word reads prose, up to a space or to a move that is glued to it.
func (l *lexer) word() {
	l.kind, l.kept = wordToken, l.kept[:0]
	digits := false
	for text := l.ahead(); len(text) > 0; text = l.ahead() {
		c := fold(text[0])
		if len(l.kept) > 0 && (strings.ContainsRune(" \n{()[", c) || !digits && isDigit(c) && l.startsNotation(text)) {
			break
		}
		digits = digits || isDigit(c)
		l.keep(text[0])
		l.skip(1)
	}
	l.token.text = string(l.kept)
	// With a digit in it, it may be a mistyped move; with a brace, the rest of a comment.
	if digits || strings.Contains(l.token.text, "}") {
		l.token.err = words.Error("pdn.not-move", quote(l.token.text))
	}
}

// startsNotation tells "best11-15" and "wins1-0" from a slip such as "l1-15".
func (l *lexer) startsNotation(text []rune) bool {
	if _, length := scanResult(text); length > 0 || len(l.kept) == 1 {
		return length > 0
	}
	if _, end := scanNumber(text, 0); at(text, end) == '.' {
		return true
	}
	_, length := scanMove(text, nil)
	return length > 0
}

// comment reads to the closing brace. If that is missing it stops at the next
// game's tags, so that the games after it are not swallowed.
func (l *lexer) comment() {
	l.take(commentToken, 1)
	l.kept = l.kept[:0]
	for c := l.peek(); c != '}'; c = l.peek() {
		if c == endOfInput || c == '\n' && gameFollows(l.ahead()) {
			l.token.err = errOpenComment
			return
		}
		l.keep(c)
		l.skip(1)
	}
	l.skip(1)
	l.token.text = strings.TrimSpace(string(l.kept))
}

func gameFollows(text []rune) bool {
	if !startsTag(text[pastBlanks(text, 1):]) {
		return false
	}
	brace := slices.IndexFunc(text, func(c rune) bool { return c == '{' || c == '}' })
	return brace < 0 || text[brace] == '{'
}
