package playout

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"checkers/internal/rules"
)

// The bounds of a set. Within them its link fits a QR code.
const (
	MaxPuzzles = 50
	MaxTitle   = 60 // characters
	MaxLine    = 31 // plies
)

// A Set is the puzzles that someone has chosen. All of it travels in a link.
type Set struct {
	Title   string
	Puzzles []Puzzle
}

// A Puzzle is a position whose mover is to win or to draw.
type Puzzle struct {
	Start rules.Position
	Aim   Aim
	Line  []rules.Move // the answer
	Given bool         // Line is the setter's solution, and not only Master's line
}

// Task returns what the pupil is to do.
func (p Puzzle) Task() Task {
	t := Task{Side: p.Start.Turn, Aim: p.Aim}
	if p.Given {
		t.Solution = p.Line
	}
	return t
}

// A code is its version, a dot, and in base 64: a CRC-32 of the rest, the title's length in bytes, the title, and one
// number. That number's digits, the lowest first and each in its own base, are the count and then the puzzles.
const (
	codeVersion = "1"
	maxCode     = 2700
)

// What can be wrong with a code.
var (
	ErrDamaged = errors.New("the set's code is damaged")
	ErrNewer   = errors.New("the set's code is of a later version")
)

// A digit has its own base.
type digit struct{ base, value int }

func flag(on bool) digit {
	if on {
		return digit{2, 1}
	}
	return digit{2, 0}
}

func (p Puzzle) digits() []digit {
	digits := []digit{flag(p.Start.Turn == rules.Light), flag(p.Aim == Draw), flag(p.Given)}
	for s := range rules.Board.All() {
		occupied := !p.Start.Empty().Has(s)
		if digits = append(digits, flag(occupied)); occupied {
			digits = append(digits, flag(p.Start.Pieces(rules.Light).Has(s)), flag(p.Start.Kings.Has(s)))
		}
	}
	digits = append(digits, digit{MaxLine + 1, len(p.Line)})
	position := p.Start
	for _, m := range p.Line {
		moves := inOrder(position)
		digits, position = append(digits, digit{len(moves), slices.Index(moves, m)}), position.Play(m)
	}
	return digits
}

// Code writes a set that is within the bounds.
func (s Set) Code() string {
	digits := []digit{{MaxPuzzles, len(s.Puzzles) - 1}}
	for _, p := range s.Puzzles {
		digits = append(digits, p.digits()...)
	}
	n := new(big.Int)
	for _, d := range slices.Backward(digits) {
		n.Add(n.Mul(n, big.NewInt(int64(d.base))), big.NewInt(int64(d.value)))
	}
	body := slices.Concat([]byte{byte(len(s.Title))}, []byte(s.Title), n.Bytes())
	return codeVersion + "." + base64.RawURLEncoding.EncodeToString(append(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body)), body...))
}

// ReadSet reads what Code wrote.
func ReadSet(code string) (Set, error) {
	version, text, dotted := strings.Cut(code, ".")
	if dotted && version > codeVersion && strings.Trim(version, "0123456789") == "" {
		return Set{}, ErrNewer
	}
	data, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil || version != codeVersion || len(code) > maxCode || len(data) <= crc32.Size {
		return Set{}, ErrDamaged
	}
	body := data[crc32.Size:]
	end := 1 + int(body[0])
	if binary.BigEndian.Uint32(data) != crc32.ChecksumIEEE(body) || end > len(body) {
		return Set{}, ErrDamaged
	}
	s, n := Set{Title: string(body[1:end])}, new(big.Int).SetBytes(body[end:])
	pop := func(base int) int {
		_, value := n.DivMod(n, big.NewInt(int64(base)), new(big.Int))
		return int(value.Int64())
	}
	for range pop(MaxPuzzles) + 1 {
		p, sound := readPuzzle(pop)
		if !sound {
			return Set{}, ErrDamaged
		}
		s.Puzzles = append(s.Puzzles, p)
	}
	if n.Sign() != 0 || !utf8.ValidString(s.Title) || utf8.RuneCountInString(s.Title) > MaxTitle {
		return Set{}, ErrDamaged
	}
	return s, nil
}

func readPuzzle(pop func(base int) int) (p Puzzle, sound bool) {
	turn := rules.Side(pop(2))
	p.Aim, p.Given = [...]Aim{Win, Draw}[pop(2)], pop(2) == 1
	var sides [2]rules.Set
	var kings rules.Set
	for s := range rules.Board.All() {
		if pop(2) == 0 {
			continue
		}
		if sides[pop(2)] |= s.Set(); pop(2) == 1 {
			kings |= s.Set()
		}
	}
	position, err := rules.ParseFEN(rules.NewPosition(sides[rules.Dark], sides[rules.Light], kings, turn).FEN())
	if p.Start = position; err != nil || position.Foe == 0 || position.MoveCount() == 0 {
		return p, false
	}
	for range pop(MaxLine + 1) {
		moves := inOrder(position)
		if len(moves) == 0 {
			return p, false
		}
		m := moves[pop(len(moves))]
		p.Line, position = append(p.Line, m), position.Play(m)
	}
	return p, true
}
