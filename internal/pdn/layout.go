package pdn

import (
	"slices"
	"strings"

	"checkers/internal/rules"
	"checkers/internal/words"
)

// startLine tells a line of the game from a heading, a note and the start of
// the next game. It reports whether it has dealt with the line.
func (p *passage) startLine(t *token) bool {
	last := p.here
	p.here, p.annotated = lineState{}, last.opened && last.word != ""
	if t.kind == moveToken && t.lineEnds == 1 && p.game.moves > 0 && !last.played && last.hedges() && !strings.HasSuffix(last.word, ":") {
		p.here = lineState{word: last.word, supposed: last.supposed, wrapped: true}
	}
	if !p.game.begun() && len(p.headers) == 0 {
		p.from = t.start
	}
	switch t.kind {
	case numberToken, moveToken:
		return p.startMoves(t)
	case wordToken, asideToken, openToken:
		return p.startWords(t)
	}
	return false
}

func (p *passage) startMoves(t *token) bool {
	g := p.game
	if g.moves == 0 && t.kind == moveToken {
		p.straightenColumns()
	}
	if g.moves == 0 || p.notes == noNotes && g.tagged {
		return false
	}
	r := p.runAt(0, nil)
	blank, opens := t.lineEnds > 1, p.opensGame(r) && p.wordAfter(r) == ""
	goesOn := !p.ended && len(r.moves) > 0 && g.fits(g.top().now, r.moves[:1])
	switch {
	// With no tags, only the moves starting again show the next game.
	case t.kind == numberToken && t.number == 1 && len(r.moves) > 0 && (p.notes == noNotes && g.moves > 2 || opens && !goesOn),
		blank && opens && g.Err == nil && (!goesOn && len(r.moves) > 1 || !g.fits(g.top().now, r.moves[:min(len(r.moves), ballotPlies)]) && len(r.moves) > 2):
		p.closed = true
	case p.notes == noNotes:
		return false
	case goesOn && (blank && p.notes == inNote || t.kind == numberToken && t.number >= p.number && p.number > 0):
		p.notes = noNotes
		return false
	case goesOn && p.wordAfter(r) == "":
		p.refuse(doubt(r))
	case blank && p.notes == inNote && p.wordAfter(r) == "":
		p.notes = noNotes
		return false
	default:
		p.remark(p.lineLength(reach))
	}
	return true
}

func (p *passage) opensGame(r run) bool {
	return len(r.moves) > 0 && p.game.fits(rules.Start(), r.moves[:min(len(r.moves), ballotPlies+1)])
}

func (p *passage) startWords(t *token) bool {
	const longestHeading = 32 // tokens
	n := p.lineLength(longestHeading)
	line := strings.TrimLeft(p.text(0, n), " .,;")
	if !p.game.begun() && len(p.headers) < maxTags && !anyMove.MatchString(line) {
		p.headers = append(p.headers, headersIn(line, t)...)
	}
	if p.game.moves == 0 {
		return false
	}
	if gameHeading.MatchString(line) {
		next := p.nextRun(0)
		if p.closed = len(next.moves) > 1 && p.opensGame(next) || p.at(next.from).kind == tagToken; p.closed {
			return true
		}
	}
	label := noteLabel.FindStringSubmatch(folded(line))
	switch {
	case notesHeading.MatchString(line):
		p.notes = underHeading
	case label != nil && slices.Contains(p.marks, strings.ToLower(label[1]+label[2])) && !p.marksMove(t):
		p.notes = max(p.notes, inNote)
	case p.notes == noNotes:
		return false
	}
	n = p.lineLength(reach)
	if last := p.at(n - 1); last.kind == resultToken && last.text == unfinished && n > 1 {
		n--
	}
	p.remark(n)
	return true
}

// marksMove reports whether a line opens with a note's mark only because the moves wrapped there.
func (p *passage) marksMove(t *token) bool {
	r := p.runAt(0, nil)
	return t.lineEnds == 1 && !p.ended && p.notes == noNotes && p.wordAfter(r) == "" &&
		len(r.moves) > 0 && p.game.fits(p.game.top().now, r.moves[:1])
}

// straightenColumns puts in order a table of moves that reads down and not across, as in books.
func (p *passage) straightenColumns() {
	var rows [][]*token
	n := 0
	for ; n < reach && p.at(n).kind == moveToken && (n == 0 || p.at(n).lineEnds < 2); n++ {
		if n == 0 || p.at(n).lineEnds > 0 {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], p.at(n))
	}
	var down []*token
	for column := range rows[0] {
		for _, row := range rows {
			if column < len(row) {
				down = append(down, row[column])
			}
		}
	}
	start := p.game.top().now
	if len(rows) < 2 || len(rows[0]) < 2 || len(down) < n || !p.game.fits(start, down[:min(n, ballotPlies+1)]) {
		return
	}
	ordered := make([]token, n)
	for i, t := range down {
		ordered[i] = *t
		ordered[i].start, ordered[i].end, ordered[i].lineEnds = p.at(i).start, p.at(i).end, p.at(i).lineEnds
	}
	copy(p.tokens[p.head:], ordered)
}

func doubt(r run) error { return words.Error("pdn.doubt", spelling(r.moves[0])) }
