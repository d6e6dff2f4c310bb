// Package pdn reads and writes Portable Draughts Notation for English checkers.
// The reader streams files as people really save them and checks every move;
// the writer produces PDN 3.0.
package pdn

import (
	"io"
	"math"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

const (
	// MaxGameBytes bounds one game's text. A UTF-16 unit counts as one byte.
	MaxGameBytes = 1 << 20
	// maxTags bounds one game's tags.
	maxTags = 256
)

// The limits, as the reader and the writer report them.
var (
	ErrTooBig      = words.Error("pdn.too-big", MaxGameBytes>>20)
	errTooDeep     = words.Error("pdn.too-deep", game.MaxDepth)
	errTooManyTags = words.Error("pdn.too-many-tags", maxTags)
)

// Options adjust a Reader. The zero value detects the encoding and builds trees.
type Options struct {
	// Encoding is for a slice of a file, which has no byte-order mark: give
	// what Reader.Encoding reported for the whole.
	Encoding Encoding
	// Summary builds no trees. Every move is still checked, in variations too.
	Summary bool
	// Positions lists the positions of each game's main line.
	Positions bool
}

// A Game is one record of a file, sound or not.
type Game struct {
	Index    int            // counts from 1
	Line     int            // on which it starts
	From, To int64          // file[From:To], in the original bytes, is this game alone
	Tags     game.Tags      // without FEN, SetUp and GameType
	Start    rules.Position // the zero Position if the FEN or the kind of game was refused
	Final    rules.Position // after Plies moves
	Plies    int            // of the main line, as far as it could be read
	Tree     *game.Tree     // nil with an Err, and in a summary
	Notes    []words.Phrase // doubts about a sound game, to show beside it
	Err      *Error

	// Positions run from Start to Final, if the options ask for them and there is a Start.
	Positions []rules.Position
}

// An Error says where and why a game could not be read.
type Error struct {
	Game   int
	Line   int
	Number int    // of the move, counted from the start position; 0 before the moves
	Move   string // as written, if a move is at fault
	Cause  error
}

func (e *Error) Error() string { return e.Phrase().String() }

// Phrase gives the place and the cause.
func (e *Error) Phrase() words.Phrase {
	switch {
	case e.Move != "":
		return words.Of("pdn.at-move", e.Game, e.Line, e.Number, e.Move, e.Cause)
	case e.Number > 0:
		return words.Of("pdn.at-number", e.Game, e.Line, e.Number, e.Cause)
	}
	return words.Of("pdn.at-line", e.Game, e.Line, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

// A Reader streams the games of a file, holding one at a time.
type Reader struct {
	queue    queue
	encoding Encoding
	options  Options
	count    int
	err      error
}

// NewReader reads the first bytes of in to find their encoding.
func NewReader(in io.Reader, options Options) *Reader {
	text, encoding, err := decode(in, options.Encoding)
	return &Reader{queue: queue{lexer: lexer{source: newSource(text, encoding)}}, encoding: encoding, options: options, err: err}
}

// Encoding returns the encoding in use.
func (r *Reader) Encoding() Encoding { return r.encoding }

// Next returns the next game, and io.EOF after the last. A bad game comes with
// its Err set, and reading goes on. Any other error ends the file: it is the
// input's own, ErrNoGames, ErrNotText, ErrPacked or ErrEncoding.
func (r *Reader) Next() (*Game, error) {
	for r.err == nil {
		g := r.read()
		atEnd := r.queue.at(0).kind == endToken
		switch {
		// The input may have failed further on: games that ended before that still count.
		case atEnd && r.queue.lexer.failed():
			r.err = r.queue.lexer.source.err
		case g != nil:
			r.count++
			return g, nil
		case !atEnd:
		case r.count == 0:
			r.err = ErrNoGames
		default:
			r.err = io.EOF
		}
	}
	return nil, r.err
}

// read takes the tokens of one game. It returns nil if they prove to be none.
func (r *Reader) read() *Game {
	p := passage{queue: &r.queue, from: math.MaxInt64, game: newRecord(r.count+1, r.queue.lexer.unit, r.options)}
	p.read()
	g := p.game.finish()
	if g != nil {
		g.From = min(g.From, p.from)
	}
	return g
}
