// Package embed is the viewer that other sites may frame. Its page is always the same: the
// game is in the address's fragment, and the page's code posts that to be read. Nothing is stored.
package embed

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"strings"

	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"
)

const (
	// maxMoves bounds a game's moves with its variations', since the reply has a position for each.
	maxMoves = 5000
	// maxShownTag bounds a name or an event, in characters.
	maxShownTag = 100
)

// New returns the section.
func New() app.Section {
	return app.Section{
		Frames:      []app.Frame{{Path: "/embed", Document: document()}},
		Conversions: []app.Conversion{{Path: "/embed/read", Convert: read}},
	}
}

// A showing is all that the viewer needs, so that stepping through it asks for nothing more.
type showing struct {
	Title  string   `json:"title"`
	Detail string   `json:"detail"`
	Cells  []string `json:"cells"` // as in a ui.BoardView
	Bottom string   `json:"bottom"`
	Puzzle bool     `json:"puzzle,omitempty"` // each move is hidden until it is reached
	Steps  []step   `json:"steps"`            // the start, and then each move in the order of the list
	HTML   string   `json:"html"`             // the list of moves and comments
}

// A step is a position, and its place among the others by their indexes.
type step struct {
	At     string    `json:"at"` // as the analysis board's links give it
	Before int       `json:"before"`
	Next   int       `json:"next,omitempty"`
	Pieces ui.Pieces `json:"pieces"`
	Trail  []string  `json:"trail,omitempty"`
	Said   string    `json:"said,omitempty"`
}

// read writes the showing of a game in PDN, or with ?as=fields of a fragment that names a puzzle or holds a bare line.
func read(ctx context.Context, query url.Values, in io.Reader, out *json.Encoder) error {
	var show showing
	tree, err := show.find(ctx, query.Get("as") == "fields", in)
	if err != nil {
		return err
	}
	start, err := game.ReplayUnder(tree.Rules, tree.FEN, nil)
	if err != nil {
		return unreadable(err)
	}
	show.Cells, show.Bottom = ui.Board{Game: start}.View(ctx).Cells, start.Position().Turn.Word()
	show.add(ctx, start, "0", 0)
	list, err := show.walk(ctx, tree.Line, start, "", 0)
	if err != nil {
		return err
	}
	if show.HTML, err = ui.HTML(ctx, moves(list)); err != nil {
		return err
	}
	return out.Encode(show)
}

func unreadable(err error) error { return app.Refuse(app.BadRecord, "embed.unreadable", err) }

// find returns the game that a request holds or names, and gives the showing its title.
func (show *showing) find(ctx context.Context, asFields bool, in io.Reader) (*game.Tree, error) {
	text, err := io.ReadAll(io.LimitReader(in, pdn.MaxGameBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > pdn.MaxGameBytes:
		return nil, unreadable(pdn.ErrTooBig)
	case !asFields:
		return show.inPDN(ctx, string(text))
	}
	fields, _ := url.ParseQuery(string(text)) // What can be read counts.
	if fields.Has("puzzle") {
		return show.ofPuzzle(ctx, fields.Get("puzzle"))
	}
	g, err := game.ReplayUnder(fields.Get("rules"), fields.Get("fen"), strings.Fields(strings.ReplaceAll(fields.Get("moves"), ",", " ")))
	if err != nil {
		return nil, unreadable(err)
	}
	show.Title = cmp.Or(g.Opening(), g.Rules().Title().In(ctx))
	return g.Tree(nil), nil
}

func (show *showing) inPDN(ctx context.Context, text string) (*game.Tree, error) {
	g, err := pdn.NewReader(strings.NewReader(text), pdn.Options{}).Next()
	if err != nil {
		return nil, unreadable(err)
	}
	if g.Err != nil {
		return nil, unreadable(g.Err)
	}
	tag := func(name string) (phrase words.Phrase) {
		if value := g.Tags.Get(name); strings.Trim(value, "?.* ") != "" {
			return words.Text(fmt.Sprintf("%.*s", maxShownTag, value))
		}
		return phrase
	}
	names := [2]words.Phrase{rules.Dark: tag("Black"), rules.Light: tag("White")}
	title, details := tag("Event").Or(g.Rules.Title()), []words.Phrase{tag("Result")}
	if first := g.Rules.First; !names[0].Or(names[1]).IsZero() {
		title = words.Of("online.versus", names[first].Or(first.Name()), names[first.Other()].Or(first.Other().Name()))
		details = append(details, tag("Event"))
	}
	show.Title, show.Detail = title.In(ctx), words.Chain("join.facts", details).In(ctx)
	return g.Tree, nil
}

func (show *showing) ofPuzzle(ctx context.Context, id string) (*game.Tree, error) {
	set, err := puzzle.Embedded()
	if err != nil {
		return nil, err
	}
	position, known := puzzle.PositionOf(id)
	if !known {
		return nil, app.Refuse(app.Gone, "embed.no-puzzle")
	}
	g := game.New(position)
	// One that has left the set is only its position.
	show.Title = words.Say(ctx, "turn.side", position.Turn.Name())
	if p := set.Find(id); p != nil {
		show.Puzzle, show.Title, show.Detail = true, words.Say(ctx, "embed.to-win", position.Turn.Name()), words.Say(ctx, "embed.solution")
		for _, m := range p.Whole() {
			g.Play(m)
		}
	}
	return g.Tree(nil), nil
}

func (show *showing) add(ctx context.Context, g *game.Game, at string, before int) int {
	view := ui.Board{Game: g, Idle: ui.IdleOver}.View(ctx)
	s := step{At: at, Before: before, Pieces: view.Pieces, Said: view.Said}
	if view.Last != nil {
		s.Trail = view.Last.Squares
	}
	show.Steps = append(show.Steps, s)
	return len(show.Steps) - 1
}

// A line is a run of moves as it is listed.
type line struct {
	comment string
	moves   []move
}

type move struct {
	step           int
	label, comment string
	variations     []line
}

var (
	marks = [...]string{1: "!", "?", "!!", "??", "!?", "?!"}
	// command matches what a comment holds for programs, such as a clock's reading.
	command = regexp.MustCompile(`\[%[^\]]*\]`)
)

func readable(comment string) string { return strings.TrimSpace(command.ReplaceAllString(comment, "")) }

// walk adds a step for each move of a line that goes on from g, which is at the step before.
func (show *showing) walk(ctx context.Context, from game.Line, g *game.Game, prefix string, before int) (line, error) {
	list := line{comment: readable(from.Comment)}
	g = g.Until(g.Plies())
	for i, node := range from.Moves {
		m, err := g.ParseMove(node.Move)
		if err != nil {
			return list, unreadable(err)
		}
		if len(show.Steps) > maxMoves {
			return list, app.Refuse(app.TooLarge, "embed.too-long", maxMoves)
		}
		listed := move{label: node.Move, comment: readable(node.Comment)}
		if g.Position().Turn == g.Rules().First {
			listed.label = fmt.Sprint(g.MoveNumber(g.Plies()), ". ", node.Move)
		} else if i == 0 || list.moves[i-1].comment != "" || len(list.moves[i-1].variations) > 0 {
			listed.label = fmt.Sprint(g.MoveNumber(g.Plies()), "… ", node.Move)
		}
		for _, nag := range node.NAGs {
			if nag < len(marks) {
				listed.label += marks[nag]
			}
		}
		g.Play(m)
		if listed.step = show.add(ctx, g, fmt.Sprint(prefix, i+1), before); show.Steps[before].Next == 0 {
			show.Steps[before].Next = listed.step
		}
		for v, variation := range node.Variations {
			other, err := show.walk(ctx, variation, g.Until(g.Plies()-1), fmt.Sprint(prefix, i, ".", v, "."), before)
			if err != nil {
				return list, err
			}
			listed.variations = append(listed.variations, other)
		}
		list.moves, before = append(list.moves, listed), listed.step
	}
	return list, nil
}
