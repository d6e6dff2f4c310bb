package play

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/rules"
)

const (
	// MaxFileGames bounds the games of one import or export.
	MaxFileGames = 100_000
	// maxTreeBytes is room for the JSON of the largest game.
	maxTreeBytes = 4 * pdn.MaxGameBytes
	// maxShownTag bounds a tag in a list or beside the board, in characters.
	maxShownTag = 100
)

var errTooManyGames = Refuse(CodeTooLarge, "That is over the limit of %d games in a file.", MaxFileGames)

// An indexRow is what a list shows of one game, and where in the file it lies.
type indexRow struct {
	N       int      `json:"n"`
	From    int64    `json:"from"`
	To      int64    `json:"to"`
	Dark    string   `json:"dark,omitempty"`
	Light   string   `json:"light,omitempty"`
	Event   string   `json:"event,omitempty"`
	Date    string   `json:"date,omitempty"`
	Result  string   `json:"result,omitempty"`
	Plies   int      `json:"plies"`
	FEN     string   `json:"fen,omitempty"`    // a problem's start, or a game's end
	ToPlay  string   `json:"toPlay,omitempty"` // only in a problem: a game from a set-up position
	Notes   []string `json:"notes,omitempty"`
	Problem string   `json:"error,omitempty"`
}

// IndexPDN checks every game of a file. It writes the file's encoding and then a row for each game.
func IndexPDN(in io.Reader, out *json.Encoder) error {
	reader := pdn.NewReader(in, pdn.Options{Summary: true})
	if err := out.Encode(map[string]any{"v": Version, "encoding": reader.Encoding()}); err != nil {
		return err
	}
	for {
		g, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fileRefusal(err)
		case g.Index > MaxFileGames:
			return errTooManyGames
		}
		if err := out.Encode(indexRowOf(g)); err != nil {
			return err
		}
	}
}

func indexRowOf(g *pdn.Game) indexRow {
	tag := func(name string) string { return clipTag(g.Tags.Get(name)) }
	row := indexRow{
		N: g.Index, From: g.From, To: g.To, Plies: g.Plies, Notes: g.Notes,
		Dark: tag("Black"), Light: tag("White"), Event: tag("Event"), Date: tag("Date"), Result: tag("Result"),
	}
	switch {
	case g.Err != nil:
		row.Problem = g.Err.Error()
	case g.Start != rules.Start():
		row.FEN, row.ToPlay = g.Start.FEN(), g.Start.Turn.Word()
	default:
		row.FEN = g.Final.FEN()
	}
	return row
}

func clipTag(value string) string { return fmt.Sprintf("%.*s", maxShownTag, value) }

// ReadPDN writes the tree of the first game in its input, which may be a slice of a file in the given encoding.
func ReadPDN(in io.Reader, encoding string, out *json.Encoder) error {
	g, err := pdn.NewReader(in, pdn.Options{Encoding: pdn.Encoding(encoding)}).Next()
	if err != nil {
		return fileRefusal(err)
	}
	if g.Err != nil {
		return Refuse(CodeBadRecord, "That game cannot be read: %v.", g.Err)
	}
	return out.Encode(g.Tree)
}

// fileRefusal words a fault of a file as a whole. Any other error is the input's own.
func fileRefusal(err error) error {
	for _, fault := range []error{pdn.ErrNoGames, pdn.ErrNotText, pdn.ErrPacked, pdn.ErrEncoding} {
		if errors.Is(err, fault) {
			return Refuse(CodeBadRecord, "That cannot be opened: %v.", err)
		}
	}
	return err
}

// An exported is one game as PDN, or why it could not be written.
type exported struct {
	PDN     string `json:"pdn,omitempty"`
	Problem string `json:"error,omitempty"`
}

// WritePDN reads a tree from each line and writes a result for each, so that one bad game costs no other.
func WritePDN(in io.Reader, out *json.Encoder) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxTreeBytes)
	for count := 1; lines.Scan(); count++ {
		if count > MaxFileGames {
			return errTooManyGames
		}
		if err := out.Encode(exportTree(lines.Bytes())); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return Refuse(CodeTooLarge, "That cannot be written: %v.", pdn.ErrTooBig)
	}
	return lines.Err()
}

func exportTree(line []byte) exported {
	var tree *game.Tree
	if json.Unmarshal(line, &tree) != nil || tree == nil {
		return exported{Problem: "it is not a game tree in JSON"}
	}
	text, err := pdn.Marshal(tree)
	if err != nil {
		return exported{Problem: fmt.Sprintf("%.200v", err)}
	}
	return exported{PDN: string(text)}
}
