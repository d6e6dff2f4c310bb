package puzzle

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"checkers/internal/game"
	"checkers/internal/rules"
)

const version = 1

// A file is a header and then an entry for each puzzle, as JSON, one to a line.
type header struct {
	Version int    `json:"version"`
	Nodes   uint64 `json:"nodes"`
}

type entry struct {
	Grade       Grade      `json:"grade"`
	Kind        Kind       `json:"kind"`
	Before      string     `json:"before"`
	Setup       string     `json:"setup"`
	Line        string     `json:"line"`
	Finish      string     `json:"finish,omitempty"`
	Refutations [][]string `json:"refutations"`
}

// Write writes the set in the form that Read takes.
func (s *Set) Write(w io.Writer) error {
	out := json.NewEncoder(w)
	if err := out.Encode(header{version, s.Nodes}); err != nil {
		return err
	}
	for _, p := range s.Puzzles {
		e := entry{p.Grade, p.Kind, p.Before.FEN(), p.Setup.String(), Written(p.Line), Written(p.Finish), nil}
		for _, lines := range p.Refutations {
			texts := []string{}
			for _, line := range lines {
				texts = append(texts, Written(line))
			}
			e.Refutations = append(e.Refutations, texts)
		}
		if err := out.Encode(e); err != nil {
			return err
		}
	}
	return nil
}

// Written joins a line's moves with spaces.
func Written(line []rules.Move) string {
	texts := make([]string, len(line))
	for i, m := range line {
		texts[i] = m.String()
	}
	return strings.Join(texts, " ")
}

// Read reads a set, and checks that each move is legal and each wrong move has a refutation.
func Read(r io.Reader) (*Set, error) {
	in := json.NewDecoder(r)
	var head header
	if err := in.Decode(&head); err != nil {
		return nil, fmt.Errorf("the puzzle file has no header: %w", err)
	}
	if head.Version != version {
		return nil, fmt.Errorf("the puzzle file is of version %d, not %d", head.Version, version)
	}
	var puzzles []*Puzzle
	for in.More() {
		p, err := readPuzzle(in)
		if err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", len(puzzles)+1, err)
		}
		puzzles = append(puzzles, p)
	}
	if len(puzzles) == 0 {
		return nil, errors.New("the puzzle file has no puzzles")
	}
	return NewSet(head.Nodes, puzzles), nil
}

func readPuzzle(in *json.Decoder) (p *Puzzle, err error) {
	var e entry
	if err := in.Decode(&e); err != nil {
		return nil, err
	}
	if !slices.Contains(Grades, e.Grade) || !slices.Contains(Kinds, e.Kind) {
		return nil, fmt.Errorf("there is no such thing as a %q %q", e.Grade, e.Kind)
	}
	p = &Puzzle{Grade: e.Grade, Kind: e.Kind}
	if p.Before, err = rules.ParseFEN(e.Before); err != nil {
		return nil, err
	}
	if p.Setup, err = p.Before.ParseMove(e.Setup); err != nil {
		return nil, fmt.Errorf("setup %s: %w", e.Setup, err)
	}
	if p.Line, err = parseLine(p.Position(), e.Line); err != nil {
		return nil, err
	}
	if len(p.Line)%2 == 0 || len(e.Refutations) != p.Moves() {
		return nil, errors.New("the line must end with the solver's move, and have refutations for each turn")
	}
	if p.Finish, err = parseLine(game.TallyOf(p.Position(), p.Line).End, e.Finish); err != nil {
		return nil, err
	}
	for turn, texts := range e.Refutations {
		if err := p.readRefutations(turn, texts); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Puzzle) readRefutations(turn int, texts []string) error {
	position := p.Game(turn).Position()
	var lines [][]rules.Move
	for _, text := range texts {
		line, err := parseLine(position, text)
		if err != nil {
			return err
		}
		if len(line) < 2 || line[0] == p.Answer(turn) {
			return fmt.Errorf("%q is not a wrong move and its answer", text)
		}
		lines = append(lines, line)
	}
	p.Refutations = append(p.Refutations, lines)
	for _, m := range position.Moves(nil) {
		if m != p.Answer(turn) && p.Refutation(turn, m) == nil {
			return fmt.Errorf("%v has no refutation", m)
		}
	}
	return nil
}

func parseLine(p rules.Position, text string) (line []rules.Move, err error) {
	for word := range strings.FieldsSeq(text) {
		m, err := p.ParseMove(word)
		if err != nil {
			return nil, fmt.Errorf("%s in %q: %w", word, text, err)
		}
		line, p = append(line, m), p.Play(m)
	}
	return line, nil
}
