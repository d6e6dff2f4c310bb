package pdn

// plain reads " 12. " or " 11-15 " among moves. It gives what the
// general way would, and is there because these are nearly all of an archive.
func (l *lexer) plain() bool {
	text := l.source.text[l.at:]
	if len(text) < lookahead || text[0] != ' ' && text[0] != '\n' || l.previous != moveToken && l.previous != numberToken {
		return false
	}
	first, end := plainNumber(text, 1)
	switch {
	case first == 0:
		return false
	case text[end] == '.' && (text[end+1] == ' ' || text[end+1] == '\n') && isDigit(text[end+2]):
		l.kind, l.number, end = numberToken, first, end+1
	case (text[end] == '-' || text[end] == 'x') && len(l.room) >= maxSquares:
		var second int
		if second, end = plainNumber(text, end+1); second < 2 || max(first, second) > largestBoard || text[end] != ' ' && text[end] != '\n' || !isDigit(text[end+1]) {
			return false
		}
		l.room[0], l.room[1] = first, second
		l.kind, l.squares, l.room = moveToken, l.room[:2:2], l.room[2:]
	default:
		return false
	}
	if text[0] == '\n' {
		l.lineEnds = 1
		l.source.line++
	}
	l.start, l.end, l.token.line, l.written = l.offsets[l.at+1], l.offsets[l.at+end], l.source.line, text[1:end]
	l.at, l.previous = l.at+end, l.kind
	return true
}

// plainNumber reads one or two digits, and gives 0 if there are none.
func plainNumber(text []rune, i int) (value, end int) {
	switch {
	case !isDigit(text[i]):
		return 0, i
	case !isDigit(text[i+1]):
		return int(text[i] - '0'), i + 1
	}
	return int(text[i]-'0')*10 + int(text[i+1]-'0'), i + 2
}
