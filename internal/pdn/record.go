package pdn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A record gathers one game from the lexer's tokens. After a fault it only
// follows the game's shape, to find where the next one starts.
type record struct {
	Game
	lexer   *lexer
	summary bool
	lines   []branch // the main line, then the open variations
	depth   int      // open brackets, counted past a fault too

	previous     tokenKind // endToken before the first
	names        []string  // of every tag so far
	doubleSpaced bool      // a blank line stood before the latest tag
	fen          string
	setUp        bool
	english      bool // a GameType says so
	turned       bool // lettered squares are as Dark sees them

	inMoves   bool // the tags are over
	moves     int  // move tokens, legal or not
	foreign   int  // their foreignness, summed from the first fault on
	numbered  bool
	hasProse  bool
	hasResult bool
}

var (
	errTwoFENs = words.Error("pdn.two-fens")
	errNoFEN   = words.Error("pdn.no-fen")
)

var (
	proseNote = words.Of("pdn.note.prose")
	braceNote = words.Of("pdn.note.brace")
)

func newRecord(l *lexer, index int, summary bool) *record {
	start := rules.Start()
	return &record{
		Game:  Game{Index: index, Start: start},
		lexer: l, summary: summary,
		lines: []branch{{now: start}},
	}
}

// begun reports whether there is a game here, as opposed to text around games.
func (r *record) begun() bool { return r.inMoves || r.hasProse || len(r.names) > 0 }

// endsBefore reports whether the current token starts the next game.
func (r *record) endsBefore() bool {
	l := r.lexer
	if l.kind == numberToken {
		// With no tags, only the numbers starting again show the next game.
		restarts := r.depth == 0 && r.moves > 2 && len(r.names) == 0
		return l.number == 1 && l.lineEnds > 0 && (restarts || r.previous == resultToken)
	}
	if l.kind != tagToken {
		return false
	}
	if r.inMoves || r.hasProse && len(r.names) == 0 || l.bare && r.fen != "" {
		return true
	}
	// A problem may have neither moves nor result, so only a repeated tag shows the next.
	blank := l.lineEnds > 1
	return slices.Contains(r.names, l.name) &&
		(blank && !r.doubleSpaced || l.name == r.names[0] && r.fen != "" && (blank || len(r.names) > 1))
}

func (r *record) add() {
	l := r.lexer
	if r.previous == endToken {
		r.From, r.Line = l.start, l.token.line
	}
	r.previous = l.kind
	if r.To = l.end; r.To-r.From > MaxGameBytes*l.unit {
		r.fail(ErrTooBig)
	}
	if l.token.err != nil {
		r.fail(l.token.err)
	}
	switch l.kind {
	case tagToken:
		r.addTag(l.name, l.token.text)
	case commentToken:
		if strings.Contains(l.token.text, "{") {
			r.note(braceNote)
		}
		r.comment(unescape(l.token.text))
	case wordToken:
		r.hasProse = true
		r.note(proseNote)
		r.comment(l.token.text)
	case numberToken:
		r.inMoves, r.numbered = true, true
	case moveToken:
		r.inMoves = true
		r.moves++
		if r.play(); r.Err != nil {
			r.foreign += foreignness(l.squares)
		}
	case nagToken:
		r.annotate(l.number)
	case openToken:
		r.openVariation()
	case closeToken:
		r.closeVariation()
	case resultToken:
		r.addResult(l.token.text)
	}
}

// fail records the game's first fault, at the current token.
func (r *record) fail(cause error) {
	if r.Err != nil {
		return
	}
	l := r.lexer
	r.Err = &Error{Game: r.Index, Line: l.token.line, Cause: cause}
	ply := r.top().ply
	if l.kind == moveToken {
		r.Err.Move = fmt.Sprintf("%.40s", strings.Join(strings.Fields(strings.Map(fold, string(l.written))), ""))
	}
	if r.inMoves {
		r.Err.Number = moveNumber(r.Start, ply)
	}
}

// moveNumber counts pairs of moves from 1, with Dark's first in each.
func moveNumber(start rules.Position, ply int) int { return (ply+int(start.Turn))/2 + 1 }

func (r *record) note(doubt words.Phrase) {
	if text := doubt.String(); !slices.Contains(r.Notes, text) {
		r.Notes = append(r.Notes, text)
	}
}

func (r *record) addTag(name, value string) {
	r.doubleSpaced = len(r.names) > 0 && r.lexer.lineEnds > 1
	if !slices.Contains(r.names, name) && len(r.names) < 2*maxTags {
		r.names = append(r.names, name)
	}
	switch {
	case name == fenTag:
		r.setPosition(strings.TrimSpace(value))
	case name == setUpTag:
		r.setUp = value != "" && value != "0"
	case name == gameTypeTag:
		r.english = strings.HasPrefix(value, englishType)
		if err := checkGameType(value); err != nil {
			r.Err = nil // the kind of game explains any fault before it
			r.refuseStart(err)
		}
	case len(r.Tags) == maxTags:
		r.fail(errTooManyTags)
	case r.To-r.From <= MaxGameBytes*r.lexer.unit:
		r.Tags = append(r.Tags, game.Tag{Name: name, Value: standardValue(name, value)})
	}
}

func standardValue(name, value string) string {
	if name == resultTag {
		text := []rune(strings.TrimSpace(value))
		if result, length := scanResult(text); length > 0 && length == len(text) {
			return result
		}
	}
	return value
}

func (r *record) setPosition(fen string) {
	if fen == "" {
		return
	}
	start, err := rules.ParseFEN(strings.Map(fold, fen))
	switch {
	case err != nil:
		r.refuseStart(fenFault(fen, err))
	case r.fen != "" && start != r.Start:
		r.refuseStart(errTwoFENs)
	case r.Start != rules.Position{}:
		r.Start, r.lines[0].now = start, start
	}
	r.fen = fen
}

func (r *record) refuseStart(cause error) {
	r.fail(cause)
	r.Start, r.lines[0].now = rules.Position{}, rules.Position{}
}

// addResult lets the ending fill in for a Result tag that says nothing.
func (r *record) addResult(ending string) {
	if r.depth > 0 {
		r.comment(ending)
		return
	}
	r.hasResult = true
	i := slices.IndexFunc(r.Tags, func(tag game.Tag) bool { return tag.Name == resultTag })
	switch {
	case ending == unfinished:
	case i < 0 && len(r.Tags) == maxTags:
		r.fail(errTooManyTags)
	case i < 0:
		r.Tags = append(r.Tags, game.Tag{Name: resultTag, Value: ending})
	case slices.Contains([]string{"", "?", unfinished}, r.Tags[i].Value):
		r.Tags[i].Value = ending
	case r.Tags[i].Value != ending:
		r.note(words.Of("pdn.note.result", ending, quote(r.Tags[i].Value)))
	}
}

// isTitle reports whether the record is only a heading that mentions a move,
// such as "The 11-15 opening", above a game's tags.
func (r *record) isTitle() bool {
	return len(r.names) == 0 && r.hasProse && !r.numbered && !r.hasResult && r.lexer.kind == tagToken && r.moves <= ballotPlies
}

// ballotPlies is the length of the openings by which games are drawn and headed.
const ballotPlies = 3

// finish returns the game, or nil if the tokens were none.
func (r *record) finish() *Game {
	if len(r.names) == 0 && r.moves == 0 && r.Err == nil || r.isTitle() {
		return nil
	}
	if r.Err == nil && r.depth > 0 {
		r.Err = &Error{Game: r.Index, Line: r.top().opened, Number: moveNumber(r.Start, r.top().ply-r.top().count), Cause: errOpenVariation}
	}
	if r.Err == nil && r.setUp && r.fen == "" && r.moves == 0 {
		r.Err = &Error{Game: r.Index, Line: r.Line, Cause: errNoFEN}
	}
	if r.foreign > 1 && !r.english && !errors.As(r.Err, new(*kindError)) {
		r.Err.Cause = &kindError{international, words.Of("pdn.sign.moves")}
	}
	main := &r.lines[0]
	r.Plies, r.Final = main.ply, main.now
	if r.Err != nil {
		r.Notes = nil
	} else if !r.summary {
		main.settleComment()
		r.Tree = &game.Tree{Tags: r.Tags, Line: main.Line}
		if r.Start != rules.Start() {
			r.Tree.FEN = r.Start.FEN()
		}
	}
	g := r.Game
	return &g
}
