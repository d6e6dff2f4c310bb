package book

import (
	"bufio"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"checkers/internal/rules"
)

// A book file is gzip. It holds a header, and then one byte for each move of each
// position, depth first from the opening position. The byte is the move's score,
// or says that the move stays in the book. In that case the position that it
// reaches comes next, unless it came earlier. So no position is ever written out.
type header struct {
	Magic   [4]byte
	Version uint8
	Nodes   uint64
}

const (
	version = 1
	stays   = math.MinInt8
)

var magic = [4]byte{'C', 'K', 'O', 'B'}

// compress fits a score into a byte by its square root, which keeps close scores
// apart where the game is level and rounds those where it is won.
func compress(score int) int8 {
	return int8(math.Copysign(min(math.Round(3*math.Sqrt(math.Abs(float64(score)))), 100), float64(score)))
}

func expand(code int8) int16 { return int16(math.Round(float64(code) * math.Abs(float64(code)) / 9)) }

// Write saves a book that is not empty.
func (b *Book) Write(w io.Writer) error {
	data, err := binary.Append(nil, binary.LittleEndian, header{magic, version, b.Nodes})
	if err != nil {
		return err
	}
	written := make(map[rules.Position]bool, len(b.scores))
	var write func(p rules.Position)
	write = func(p rules.Position) {
		written[p] = true
		for i, m := range p.Moves(nil) {
			next, code := p.Play(m), int8(stays)
			if !b.Holds(next) {
				code = compress(int(b.scores[p][i]))
			}
			if data = append(data, byte(code)); code == stays && !written[next] {
				write(next)
			}
		}
	}
	write(rules.Start())
	// The bytes hardly repeat, so looking for repeats would only make the file larger.
	zipped, _ := gzip.NewWriterLevel(w, gzip.HuffmanOnly)
	_, err = zipped.Write(data)
	return errors.Join(err, zipped.Close())
}

// Read loads what Write saved.
func Read(r io.Reader) (*Book, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, fmt.Errorf("this is not an opening book: %w", err)
	}
	in := bufio.NewReader(unzipped)
	var h header
	if err := binary.Read(in, binary.LittleEndian, &h); err != nil || h.Magic != magic {
		return nil, errors.New("this is not an opening book")
	}
	if h.Version != version {
		return nil, fmt.Errorf("the book has version %d, and this program reads version %d", h.Version, version)
	}
	b := New(h.Nodes)
	if err = b.read(in, rules.Start()); err == nil {
		_, err = io.Copy(io.Discard, in) // Reading to the end checks the sum.
	}
	if err != nil {
		return nil, fmt.Errorf("the book is damaged: %w", err)
	}
	return b, nil
}

func (b *Book) read(in io.ByteReader, p rules.Position) error {
	var room [16]rules.Move
	moves := p.Moves(room[:0])
	if len(moves) == 0 || p.Kings != 0 {
		return fmt.Errorf("it cannot hold %s", p.FEN())
	}
	scores := make([]int16, len(moves))
	b.scores[p] = scores
	for i, m := range moves {
		code, err := in.ReadByte()
		if err != nil {
			return err
		}
		if int8(code) != stays {
			scores[i] = expand(int8(code))
			continue
		}
		next := p.Play(m)
		if !b.Holds(next) {
			if err := b.read(in, next); err != nil {
				return err
			}
		}
		scores[i] = -slices.Max(b.scores[next])
	}
	return nil
}
