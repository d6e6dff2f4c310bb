package rules

import (
	"slices"
	"strconv"
	"strings"

	"checkers/internal/words"
)

// maxPath is a first square and nine landings, the longest jump that fits on the board.
const maxPath = 10

// A Path is a move as written: two or more squares, not yet known to be legal.
type Path []Square

// ParsePath reads 11-15 or 9x18x27. Either separator may stand for the other.
func ParsePath(text string) (Path, error) {
	path := make(Path, 0, 4)
	for rest := text; ; {
		end := strings.IndexAny(rest, "-xX")
		if end < 0 {
			end = len(rest)
		}
		n, err := strconv.ParseUint(rest[:end], 10, 16)
		if err != nil || len(path) == maxPath || len(path) == 0 && end == len(rest) {
			return nil, words.Error("path.shape", text)
		}
		if n < 1 || n > Squares {
			return nil, offBoard(n)
		}
		path = append(path, Square(n))
		if end == len(rest) {
			return path, nil
		}
		rest = rest[end+1:]
	}
}

// String joins the squares with "-" if they are neighbours and with "x" otherwise.
func (path Path) String() string {
	if len(path) == 2 && path[0].Set().Neighbours().Has(path[1]) {
		return path.join('-')
	}
	return path.join('x')
}

// Name reads the path aloud: "9 to 18 to 27".
func (path Path) Name() words.Phrase {
	squares := make([]words.Phrase, len(path))
	for i, s := range path {
		squares[i] = s.Name()
	}
	return words.Chain("path.to", squares)
}

func (path Path) join(separator byte) string {
	text := make([]byte, 0, 3*maxPath)
	for i, s := range path {
		if i > 0 {
			text = append(text, separator)
		}
		text = strconv.AppendUint(text, uint64(s), 10)
	}
	return string(text)
}

// An AmbiguousError lists the jumps that a shortened path could mean.
type AmbiguousError struct{ Routes []Move }

func (e *AmbiguousError) Error() string { return e.Phrase().String() }

// Phrase names the jumps.
func (e *AmbiguousError) Phrase() words.Phrase {
	names := make([]words.Phrase, len(e.Routes))
	for i, m := range e.Routes {
		names[i] = words.Text(m.String())
	}
	return words.Of("path.ambiguous", words.Chain("join.or", names))
}

// Resolve returns the legal move that path stands for. An exact route wins;
// otherwise a jump may leave out landings while only one route fits. The error
// is a Fault or an *AmbiguousError.
func (p Position) Resolve(path Path) (Move, error) {
	var room [16]Move
	var squares [maxPath]Square
	moves := p.Moves(room[:0])
	from, to := path[0].Set(), path[len(path)-1].Set()
	fits := moves[:0]
	for _, m := range moves {
		if m.FromSet() != from || m.ToSet() != to {
			continue
		}
		route := m.appendPath(squares[:0])
		if slices.Equal(route, path) {
			return m, nil
		}
		if within(path[1:len(path)-1], route[1:len(route)-1]) {
			fits = append(fits, m)
		}
	}
	switch len(fits) {
	case 0:
		return 0, p.Fault(path)
	case 1:
		return fits[0], nil
	}
	return 0, &AmbiguousError{slices.Clone(fits)}
}

// ParseMove reads text as a path and resolves it.
func (p Position) ParseMove(text string) (Move, error) {
	path, err := ParsePath(text)
	if err != nil {
		return 0, err
	}
	m, err := p.Resolve(path)
	if err != nil {
		return 0, words.Error("path.illegal", text, err)
	}
	return m, nil
}

// within reports whether all of part appears in whole, in order.
func within(part, whole Path) bool {
	for _, s := range whole {
		if len(part) > 0 && part[0] == s {
			part = part[1:]
		}
	}
	return len(part) == 0
}

func offBoard(n uint64) error { return words.Error("path.off-board", n) }
