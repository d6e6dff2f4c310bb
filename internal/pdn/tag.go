package pdn

import (
	"strings"

	"checkers/internal/words"
)

// The tags that the reader acts on. All but Result describe the position and
// the rules, so a Tree holds them as its FEN and not among its tags.
const (
	fenTag      = "FEN"
	setUpTag    = "SetUp"
	gameTypeTag = "GameType"
	resultTag   = "Result"
)

const darkTag, lightTag, redTag, variantTag = "Black", "White", "Red", "Variant"

const maxTagName = 64

// knownTags finds the standard spelling of a name from itself or its lower case.
var knownTags = func() map[string]string {
	known := map[string]string{}
	for name := range strings.FieldsSeq(`Event Site Date Round White Black Result FEN SetUp GameType
		Red Variant Annotator Opening PlyCount Termination Time TimeControl WhiteElo BlackElo WhiteRating BlackRating`) {
		known[name], known[strings.ToLower(name)] = name, name
	}
	return known
}()

// standardName spells a known name as the standard does, and gives any other
// the capital that the standard requires.
func standardName(name string) (_ string, known bool) {
	if standard, ok := knownTags[name]; ok {
		return standard, true
	}
	if standard, ok := knownTags[strings.ToLower(name)]; ok {
		return standard, true
	}
	return strings.ToUpper(name[:1]) + name[1:], false
}

// pastName returns the end of the tag name that starts at i.
func pastName(text []rune, i int) int {
	end := i
	for c := at(text, end); end-i < maxTagName && (isLetter(c) || end > i && (isDigit(c) || c == '_')); c = at(text, end) {
		end++
	}
	return end
}

func isQuote(c rune) bool { return c == '"' || strings.ContainsRune("'“”„‟‘’«»″", c) }

// scanTagStart reads a tag up to its value, and returns that length: 0 if text
// starts no tag. Only a known tag may do without quotes.
func scanTagStart(text []rune) (name string, length int) {
	if at(text, 0) != '[' {
		return "", 0
	}
	start := pastBlanks(text, 1)
	end := pastName(text, start)
	if end == start {
		return "", 0
	}
	name, known := standardName(string(text[start:end]))
	if length = pastBlanks(text, end); !known && !isQuote(at(text, length)) {
		return "", 0
	}
	return name, length
}

func startsTag(text []rune) bool {
	_, length := scanTagStart(text)
	return length > 0
}

// tagValue reads a value and its closing bracket. Quotes inside it need no
// backslash, since only one before the bracket closes it.
func (l *lexer) tagValue(name string) (string, error) {
	opening := l.peek()
	if isQuote(opening) {
		l.skip(1)
	}
	l.kept = l.kept[:0]
	for {
		text := l.ahead()
		plain := 0
		for ; plain < len(text) && (isLetter(text[plain]) || text[plain] == ' ' || ',' <= text[plain] && text[plain] <= '?'); plain++ {
			l.keep(text[plain])
		}
		l.at += plain
		text = l.ahead()
		c, length := at(text, 0), 1
		switch {
		case c == '\n' && name == fenTag && closesTag(restOfLine(text[1:])): // mail wraps a long one
		case c == '\n' || c == endOfInput:
			return "", words.Error("pdn.open-tag", name)
		case c == ']' && !isQuote(opening):
			l.skip(1)
			return strings.TrimSpace(string(l.kept)), nil
		case c == '\\' && (at(text, 1) == '\\' || at(text, 1) == '"' && !closesLine(text[1:])):
			c, length = text[1], 2
		case !isLetter(c) && isQuote(c) && isQuote(opening):
			if end := pastBlanks(text, 1); at(text, end) == ']' && (c == '"' || opening != '"' || closesLine(text)) {
				l.skip(end + 1)
				return unescape(string(l.kept)), nil
			}
		}
		l.keep(c)
		l.skip(length)
	}
}

func closesTag(line []rune) bool { return strings.HasSuffix(strings.TrimSpace(string(line)), `"]`) }

// closesLine reports whether only a bracket follows text's first character on its line.
func closesLine(text []rune) bool {
	bracket := pastBlanks(text, 1)
	if at(text, bracket) != ']' {
		return false
	}
	next := at(text, pastBlanks(text, bracket+1))
	return next == '\n' || next == endOfInput
}
