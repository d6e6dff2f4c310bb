package pdn

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	lookahead  = 1024 // characters that ahead shows, short of the end of the input
	windowSize = 16 * lookahead
	endOfInput = -1
)

// A source is a sliding window on UTF-8 text, in which every kind of line end
// appears as one '\n'.
type source struct {
	in      *bufio.Reader
	unit    int64 // bytes that a plain character took in the file
	text    []rune
	offsets []int64 // in the file, of each character in text and of the end of the last
	at      int
	line    int
	afterCR bool
	err     error // what ended the input, io.EOF included
}

func newSource(text io.Reader, from Encoding) *source {
	s := &source{in: bufio.NewReader(text), unit: 2, offsets: []int64{0}, line: 1}
	if from == narrow {
		s.unit = 1
	}
	return s
}

func (s *source) failed() bool { return s.err != nil && !errors.Is(s.err, io.EOF) }

// ahead returns the coming characters.
func (s *source) ahead() []rune {
	if len(s.text)-s.at < lookahead && s.err == nil {
		s.fill()
	}
	return s.text[s.at:min(s.at+lookahead, len(s.text))]
}

func (s *source) peek() rune { return at(s.ahead(), 0) }

func at(text []rune, i int) rune {
	if i < len(text) {
		return text[i]
	}
	return endOfInput
}

// skip passes n characters that ahead has shown.
func (s *source) skip(n int) {
	for _, c := range s.text[s.at : s.at+n] {
		if c == '\n' {
			s.line++
		}
	}
	s.at += n
}

func (s *source) skipLine() {
	for c := s.peek(); c != '\n' && c != endOfInput; c = s.peek() {
		s.skip(1)
	}
}

func (s *source) offset() int64 { return s.offsets[s.at] }

// copyPlain copies the ASCII that starts raw, up to a carriage return, and counts it.
func copyPlain(text []rune, raw []byte) int {
	text = text[:len(raw)]
	for i, b := range raw {
		if b >= utf8.RuneSelf || b == '\r' {
			return i
		}
		text[i] = rune(b)
	}
	return len(raw)
}

func (s *source) fill() {
	// Tokens point into the old window, so it is not written over.
	text := append(make([]rune, 0, min(4*cap(s.text)+lookahead, windowSize)), s.text[s.at:]...)
	offsets := s.offsets[:copy(s.offsets, s.offsets[s.at:])]
	for end := offsets[len(text)]; len(text) < cap(text); {
		// Nearly all of a file is plain characters, which need no decoding.
		raw, _ := s.in.Peek(min(s.in.Buffered(), cap(text)-len(text)))
		if s.afterCR {
			raw = nil
		}
		if n := copyPlain(text[len(text):cap(text)], raw); n > 0 {
			offsets = slices.Grow(offsets, n)[:len(offsets)+n]
			for i := len(offsets) - n; i < len(offsets); i++ {
				end += s.unit
				offsets[i] = end
			}
			text = text[:len(text)+n]
			_, _ = s.in.Discard(n) // cannot fail: these bytes are in the buffer
			continue
		}
		c, size, err := s.in.ReadRune()
		if err != nil {
			s.err = err
			break
		}
		if s.unit > 1 {
			size = 2 * utf16.RuneLen(c)
		} else if c == utf8.RuneError && size == 1 {
			// Archives join UTF-8 games to older ones, so this is settled byte by byte.
			_ = s.in.UnreadRune() // neither call can fail after a read
			stray, _ := s.in.ReadByte()
			c = charmap.Windows1252.DecodeByte(stray)
		}
		end += int64(size)
		secondHalf := c == '\n' && s.afterCR
		if s.afterCR = c == '\r'; s.afterCR {
			c = '\n'
		}
		if secondHalf {
			offsets[len(text)] = end
		} else {
			text, offsets = append(text, c), append(offsets, end)
		}
	}
	s.text, s.offsets, s.at = text, offsets, 0
}
