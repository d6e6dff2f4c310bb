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

// A record is PDN's grammar: it builds one game from tags, moves, variations,
// comments and a result. After a fault it only follows the game's shape.
type record struct {
	Game
	unit    int64 // bytes that a plain character takes
	summary bool
	lines   []branch // the main line, then the open variations
	depth   int      // open brackets, counted past a fault too

	previous     tokenKind // endToken before the first
	remarking    bool      // the latest comment came from outside braces
	names        []string  // of every tag so far
	doubleSpaced bool      // a blank line stood before the latest tag
	fen          string
	setUp        bool
	english      bool // a GameType says so
	turned       bool // lettered squares are as Dark sees them

	tagged   bool // it has a tag in brackets, and not only a position
	inMoves  bool // the tags are over
	lettered bool // its first move is
	moves    int  // move tokens, legal or not
	foreign  int  // their foreignness, summed from the first fault on
}

var (
	errTwoFENs = words.Error("pdn.two-fens")
	errNoFEN   = words.Error("pdn.no-fen")
)

var (
	proseNote = words.Of("pdn.note.prose")
	braceNote = words.Of("pdn.note.brace")
)

// Room for the tags and the moves of most games.
const usualTags, usualPlies = 8, 64

func newRecord(index int, unit int64, options Options) *record {
	start := rules.Start()
	r := &record{
		Game: Game{Index: index, Start: start},
		unit: unit, summary: options.Summary,
		lines: []branch{{now: start}},
		names: make([]string, 0, usualTags),
	}
	if options.Positions {
		r.Positions = make([]rules.Position, 1, usualPlies) // the tags will settle the first
	}
	return r
}

// begun reports whether there is a game here, as opposed to text around games.
func (r *record) begun() bool { return r.inMoves || r.Err != nil || len(r.names) > 0 }

// endsBefore reports whether a tag starts the next game.
func (r *record) endsBefore(tag *token) bool {
	if r.inMoves || r.Err != nil && len(r.names) == 0 || tag.bare && slices.Contains(r.names, fenTag) && (r.fen != "" || r.Err != nil) {
		return true
	}
	// A problem may have neither moves nor result, so only a repeated tag shows the next.
	blank := tag.lineEnds > 1
	return slices.Contains(r.names, tag.name) &&
		(blank && !r.doubleSpaced || tag.name == r.names[0] && r.fen != "" && (blank || len(r.names) > 1))
}

// cover stretches the game's bytes over a token.
func (r *record) cover(t *token) {
	if r.previous == endToken {
		r.From, r.Line = t.start, t.line
	}
	if r.previous, r.To = t.kind, t.end; r.tooBig() {
		r.fail(t, ErrTooBig)
	}
}

func (r *record) tooBig() bool { return r.To-r.From > MaxGameBytes*r.unit }

func (r *record) add(t *token) {
	r.remarking = false
	if r.cover(t); t.err != nil {
		r.fail(t, t.err)
	}
	switch t.kind {
	case tagToken:
		r.addTag(t)
	case commentToken:
		if strings.Contains(t.text, "{") {
			r.note(braceNote)
		}
		r.comment(unescape(t.text))
	case numberToken:
		r.inMoves = true
	case moveToken:
		r.inMoves = true
		r.moves++
		if r.play(t); r.Err != nil {
			r.foreign += foreignness(t.squares)
		}
	case nagToken:
		r.annotate(t.number)
	case openToken:
		r.openVariation(t)
	case closeToken:
		r.closeVariation(t)
	case resultToken:
		r.addResult(t)
	}
}

// remark keeps as a comment some text outside braces, which ends with the token last.
func (r *record) remark(text string, last *token) {
	if line := r.top(); r.remarking && len(line.pending) > 0 && r.building() {
		line.pending = append(line.pending, text...)
	} else {
		r.comment(strings.TrimLeft(text, " .,;"))
	}
	r.cover(last)
	r.note(proseNote)
	r.remarking = true
}

// fail records the game's first fault, at a token.
func (r *record) fail(t *token, cause error) {
	if r.Err != nil {
		return
	}
	r.Err = &Error{Game: r.Index, Line: t.line, Cause: cause}
	if t.kind == moveToken {
		r.Err.Move = spelling(t)
	}
	if r.inMoves || t.kind == moveToken {
		r.Err.Number = moveNumber(r.Start, r.top().ply)
	}
}

// spelling returns a move as it was written, for a message.
func spelling(move *token) string {
	return fmt.Sprintf("%.40s", strings.Join(strings.Fields(folded(string(move.written))), ""))
}

// moveNumber counts pairs of moves from 1, with Dark's first in each.
func moveNumber(start rules.Position, ply int) int { return (ply+int(start.Turn))/2 + 1 }

func (r *record) note(doubt words.Phrase) {
	if !slices.ContainsFunc(r.Notes, doubt.SameKey) {
		r.Notes = append(r.Notes, doubt)
	}
}

func (r *record) addTag(t *token) {
	name, value := t.name, t.text
	r.tagged = r.tagged || t.written != nil && !t.bare
	r.doubleSpaced = len(r.names) > 0 && t.lineEnds > 1
	if !slices.Contains(r.names, name) && len(r.names) < 2*maxTags {
		r.names = append(r.names, name)
	}
	switch {
	case name == fenTag && t.bare && t.err != nil:
		r.refuseStart(t, t.err)
	case name == fenTag:
		r.setPosition(t, strings.TrimSpace(value))
	case name == setUpTag:
		r.setUp = value != "" && value != "0"
	case name == gameTypeTag:
		r.english = strings.HasPrefix(value, englishType)
		if err := checkGameType(value); err != nil {
			r.Err = nil // the kind of game explains any fault before it
			r.refuseStart(t, err)
		}
	case name == variantTag && checkVariant(value) != nil:
		r.Err = nil
		r.refuseStart(t, checkVariant(value))
	case len(r.Tags) == maxTags:
		r.fail(t, errTooManyTags)
	case !r.tooBig():
		if r.Tags == nil {
			r.Tags = make(game.Tags, 0, usualTags)
		}
		r.Tags = append(r.Tags, game.Tag{Name: name, Value: standardValue(name, value)})
	}
}

func standardValue(name, value string) string {
	if name == resultTag {
		text := []rune(strings.TrimSpace(value))
		if result, length := scanResult(text); length > 0 && length == len(text) {
			return result
		}
		if result, length := resultIn(value); length == len(value) && length > 0 && result != unfinished {
			return result
		}
	}
	return value
}

func (r *record) setPosition(t *token, fen string) {
	if fen == "" {
		return
	}
	start, err := rules.ParseFEN(folded(fen))
	switch {
	case err != nil:
		r.refuseStart(t, fenFault(fen, err))
	case r.fen != "" && start != r.Start:
		r.refuseStart(t, errTwoFENs)
	case r.Start != rules.Position{}:
		r.Start, r.lines[0].now = start, start
	}
	r.fen = fen
}

func (r *record) refuseStart(t *token, cause error) {
	r.fail(t, cause)
	r.Start, r.lines[0].now = rules.Position{}, rules.Position{}
}

// addResult lets the ending fill in for a Result tag that says nothing.
func (r *record) addResult(t *token) {
	ending := t.text
	if r.depth > 0 {
		r.comment(ending)
		return
	}
	i := slices.IndexFunc(r.Tags, func(tag game.Tag) bool { return tag.Name == resultTag })
	switch {
	case ending == unfinished:
	case i < 0 && len(r.Tags) == maxTags:
		r.fail(t, errTooManyTags)
	case i < 0:
		r.Tags = append(r.Tags, game.Tag{Name: resultTag, Value: ending})
	case slices.Contains([]string{"", "?", unfinished}, r.Tags[i].Value):
		r.Tags[i].Value = ending
	case r.Tags[i].Value != ending:
		r.note(words.Of("pdn.note.result", ending, quote(r.Tags[i].Value)))
	}
}

// finish returns the game, or nil if the tokens were none.
func (r *record) finish() *Game {
	if len(r.names) == 0 && r.moves == 0 && r.Err == nil {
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
	if r.lettered && r.Err != nil && !r.english && lightOpens(r.Start) && errors.As(r.Err, new(rules.Fault)) {
		r.Err.Cause = errLightFirst
	}
	// Beside a Black, a Red may have had either side.
	if red := slices.IndexFunc(r.Tags, func(tag game.Tag) bool { return tag.Name == redTag }); red >= 0 && !slices.Contains(r.names, darkTag) {
		r.Tags[red].Name = darkTag
	}
	main := &r.lines[0]
	r.Plies, r.Final = main.ply, main.now
	if r.Start == (rules.Position{}) {
		r.Positions = nil
	} else if r.Positions != nil {
		r.Positions[0] = r.Start
	}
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
