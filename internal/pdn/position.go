package pdn

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"checkers/internal/words"
)

const (
	fenItem = `K? ?\d+(?: ?- ?\d+)?K?`
	// fenPieces goes over a line end only after a comma.
	fenPieces = `(?: *` + fenItem + `(?: *,[ ,]*(?:\n[ >]*)?` + fenItem + `)*)?,?`
	// labelledList is a word, in any language, and some squares.
	labelledList = `\pL+[: ]*K?\d\d?K?(?:, ?K?\d\d?K?)+`
	// descriptionLength bounds a position in words, in characters.
	descriptionLength = 400
)

var (
	fenStart = regexp.MustCompile(`(?i)(?:^|[^\pL\d])([BWR?] *: *[BWR] *(?:K? ?\d|:))`)
	// What clings to a FEN, and a next line of bare numbers, are taken in, for ParseFEN to refuse.
	fenText     = regexp.MustCompile(`(?im)\A.(?:\s*:\s*[BWRHF]` + fenPieces + `)+(?:\.$|\. | (?:and|&) K?\d+|[^\s)\]]*(?: *\n[ ,\dK]+\.?$)?)[.")\]]*`)
	wrappedMove = regexp.MustCompile(`\n\W*\d+-\d+\W*$`)
	anyMove     = regexp.MustCompile(`\b\d\d?[-x]\d\d?\b`)
	shareLink   = regexp.MustCompile(`#(?:\S*&)?(?:fen|moves|pdn|file|game)=\S*`)
	chessFEN    = regexp.MustCompile(`(?i)(?:[1-8pnbrqk]+/){7}[1-8pnbrqk]+`)
	diagram     = regexp.MustCompile(`(?i)\A(?:[ |\d]*(?:[-._bwrxo#*·⛀-⛃●○][ |]*){4,8}[ \d]*(?:\n[-+ ]{17,})?(?:\n|\z)){8}`)

	squareList  = regexp.MustCompile(`^\W*(?:\pL\W+)?` + labelledList)
	squareLists = regexp.MustCompile(squareList.String() + `[.,;:\s]+` + labelledList)
	sideWord    = regexp.MustCompile(`(?i)\b(?:` + sideWords + `)\b`)
)

var (
	errDescription = words.Error("pdn.description")
	errLink        = words.Error("pdn.link")
)

// position reads, as a FEN tag, a position that the coming line gives in some
// other way. One that it cannot read surely has an error, since the moves after
// it must not be played from the opening position.
func (l *lexer) position() bool {
	if l.start < l.searchedTo {
		return false
	}
	text := l.ahead()
	line := proseLine(text)
	if len(line) == 0 {
		return false
	}
	head := folded(string(line))
	rest := func() string { return folded(string(text[:min(len(text), len(line)+descriptionLength)])) }
	var length int
	if link := shareLink.FindStringIndex(head); link != nil {
		l.token.text, l.token.err = head[:link[1]], errLink
		l.take(wordToken, utf8.RuneCountInString(l.token.text))
		return true
	}
	if fen := fenStart.FindStringSubmatchIndex(head); fen != nil && !anyMove.MatchString(head[:fen[2]]) {
		l.token.text = fenText.FindString(rest()[fen[2]:])
		if length = fen[2] + len(l.token.text); wrappedMove.MatchString(l.token.text) {
			l.token.err = words.Error("pdn.fen-wrapped")
		}
		l.token.text = strings.ReplaceAll(l.token.text, ">", "")
	} else if l.token.text = chessFEN.FindString(head); l.token.text != "" {
		length = len(head)
	} else if side := sideWord.FindStringIndex(head); side != nil && !anyMove.MatchString(head[:side[0]]) {
		if l.token.text, length, l.token.err = described(rest()[side[0]:]); length > 0 {
			length += side[0]
		}
	} else if squareList.MatchString(head) {
		if length = len(squareLists.FindString(rest())); length > 0 {
			l.token.err = errDescription
		}
	} else if len(line) >= 4 && len(line) <= 40 && strings.Trim(strings.ToLower(head), " |-._bwrxo#*·⛀⛁⛂⛃●○12345678") == "" {
		if length = len(diagram.FindString(rest())); length > 0 {
			l.token.err = words.Error("pdn.diagram")
		}
	}
	if length == 0 {
		l.searchedTo = l.offsets[l.at+len(line)]
		return false
	}
	l.name, l.bare = fenTag, true
	l.take(tagToken, utf8.RuneCountInString(strings.TrimRight(rest()[:length], " \n")))
	return true
}

// proseLine is restOfLine, but returns nothing, and quickly, for a tag or for moves alone.
func proseLine(text []rune) []rune {
	for i, c := range text {
		switch {
		case c == '\n', c == '[' && i == 0 && at(text, pastName(text, 1)+1) == '"' && text[pastName(text, 1)] == ' ':
			return nil
		case c > '9' && c != 'x':
			return restOfLine(text)
		}
	}
	return nil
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
