package pdn

import (
	"regexp"
	"slices"
)

// largestBoard is the count of squares in Canadian draughts.
const largestBoard = 72

var fenLine = regexp.MustCompile(`(?i)^(?:[^:]{0,20}[ :"])?([BW] ?: ?[BW][-–K0-9, ]*: ?[BW](?: ?K?[0-9]+(?:[-–][0-9]+)?(?: ?, ?K?[0-9]+(?:[-–][0-9]+)?)*)?)\.?"?\]?`)

// fenReach is how far into a line the first colon of fenLine can lie.
const fenReach = 24

// findFEN returns fenLine's match at the start of text, and the FEN within it.
func findFEN(text []rune) []string {
	if !slices.Contains(text[:min(len(text), fenReach)], ':') {
		return nil
	}
	return fenLine.FindStringSubmatch(string(restOfLine(text)))
}

// restOfLine returns text up to a line end, a comment or a tag.
func restOfLine(text []rune) []rune {
	for i, c := range text {
		if c == '\n' || c == '{' || c == '[' && startsTag(text[i:]) {
			return text[:i]
		}
	}
	return text
}

// skipTitle passes a line, or what is left of one, that holds no part of a game.
func (l *lexer) skipTitle() bool {
	line := restOfLine(l.ahead())
	if len(line) == 0 || startsMoves(line) || holdsMove(line) || findFEN(line) != nil {
		return false
	}
	l.skip(len(line))
	return true
}

// startsMoves spots a numbered line whose moves are all mistyped, such as "1. 11 15".
func startsMoves(line []rune) bool {
	end := match(line, "1.")
	return end > 0 && fold(at(line, end)) == ' ' && isDigit(at(line, pastBlanks(line, end)))
}

// holdsMove reports whether something in line could be a move, as a year or a score cannot.
func holdsMove(line []rune) bool {
	var squares []int
	for i := 0; i < len(line); i++ {
		var length int
		squares, length = scanMove(line[i:], squares[:0])
		fits := length > 0 && !slices.Contains(line[i:i+length], ':') // not a time of day
		for _, square := range squares {
			fits = fits && square >= 1 && square <= largestBoard
		}
		if fits {
			return true
		}
		_, digits := scanNumber(line[i:], 0)
		i += max(length, digits, 1) - 1
	}
	return false
}

// bareFEN reads a position that was pasted without its tag. Between games, a
// few words may come before it.
func (l *lexer) bareFEN(betweenGames bool) bool {
	if side := l.peek() | ' '; !betweenGames && side != 'b' && side != 'w' {
		return false
	}
	found := findFEN(l.ahead())
	if found == nil {
		return false
	}
	l.name, l.token.text, l.bare = fenTag, found[1], true
	l.take(tagToken, len([]rune(found[0])))
	return true
}
