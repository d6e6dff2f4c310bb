package pdn

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// An Encoding says how a file's bytes stand for text. None depends on earlier
// bytes, so a game cut out of a file reads as it did in place.
type Encoding string

// The encodings. Under UTF8, a byte that is not valid UTF-8 is read as
// Windows-1252, which holds Latin-1.
const (
	UTF8    Encoding = "utf-8"
	UTF16LE Encoding = "utf-16le"
	UTF16BE Encoding = "utf-16be"
)

// The faults of a file as a whole.
var (
	ErrNoGames  = errors.New("no game was found: PDN has tags like [Event \"Club night\"] or moves like 11-15")
	ErrNotText  = errors.New("this is not a text file in UTF-8, UTF-16 or Latin-1")
	ErrPacked   = errors.New("this is a compressed file: unpack it first")
	ErrEncoding = fmt.Errorf("the encoding must be %s, %s or %s", UTF8, UTF16LE, UTF16BE)
)

const (
	sniffBytes = 512
	strayZeros = 2    // that many among them do not make a file binary
	lookahead  = 1024 // characters that ahead shows, short of the end of the input
	windowSize = 16 * lookahead
	endOfInput = -1
)

func detect(head []byte) (Encoding, error) {
	starts := func(prefix string) bool { return bytes.HasPrefix(head, []byte(prefix)) }
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case starts("PK\x03\x04"), starts("\x1f\x8b"):
		return "", ErrPacked
	case starts("\xff\xfe\x00\x00"):
		return "", ErrNotText
	case starts("\xff\xfe"), zeros[1] > len(head)/8 && zeros[1] > 8*zeros[0]:
		return UTF16LE, nil
	case starts("\xfe\xff"), zeros[0] > len(head)/8 && zeros[0] > 8*zeros[1]:
		return UTF16BE, nil
	case zeros[0]+zeros[1] > strayZeros:
		return "", ErrNotText
	}
	return UTF8, nil
}

// A source is a sliding window of decoded characters, each with its place in
// the original bytes. Every kind of line end appears as one '\n'.
type source struct {
	in       *bufio.Reader
	encoding Encoding
	text     []rune
	offsets  []int64 // of each character in text, and of the end of the last
	at       int
	line     int
	afterCR  bool
	err      error // what ended the input, io.EOF included
}

func newSource(in io.Reader, encoding Encoding) *source {
	return &source{in: bufio.NewReaderSize(in, windowSize), encoding: encoding, offsets: []int64{0}, line: 1}
}

// open settles the encoding.
func (s *source) open() (err error) {
	switch s.encoding {
	case UTF8, UTF16LE, UTF16BE:
		return nil
	case "":
		var head []byte
		if head, s.err = s.in.Peek(sniffBytes); s.failed() {
			return s.err
		}
		s.err = nil
		s.encoding, err = detect(head)
		return err
	}
	return ErrEncoding
}

func (s *source) failed() bool { return s.err != nil && !errors.Is(s.err, io.EOF) }

// ahead returns the coming characters, which stay valid until its next call.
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

// unit returns the bytes that a plain character takes.
func (s *source) unit() int64 {
	if s.encoding == UTF8 {
		return 1
	}
	return 2
}

func (s *source) fill() {
	s.text = append(s.text[:0], s.text[s.at:]...)
	s.offsets = append(s.offsets[:0], s.offsets[s.at:]...)
	s.at = 0
	for len(s.text) < lookahead && s.err == nil {
		var raw []byte
		raw, s.err = s.in.Peek(windowSize)
		_, _ = s.in.Discard(s.decode(raw)) // cannot fail: these bytes are in the buffer
	}
}

// decode adds the whole characters of raw to the window, and returns their size.
func (s *source) decode(raw []byte) (used int) {
	safe := len(raw)
	if s.err == nil {
		safe -= utf8.UTFMax
	}
	base, wide := s.offsets[len(s.text)], s.encoding != UTF8
	for used < safe {
		c, size := rune(raw[used]), 1
		if wide {
			c, size = s.decodeWide(raw[used:])
		} else if c >= utf8.RuneSelf {
			if c, size = utf8.DecodeRune(raw[used:]); size == 1 {
				c = charmap.Windows1252.DecodeByte(raw[used])
			}
		}
		used += size
		secondHalf := c == '\n' && s.afterCR
		if s.afterCR = c == '\r'; s.afterCR {
			c = '\n'
		}
		if secondHalf {
			s.offsets[len(s.text)] = base + int64(used)
			continue
		}
		s.text, s.offsets = append(s.text, c), append(s.offsets, base+int64(used))
	}
	return used
}

func (s *source) decodeWide(raw []byte) (c rune, size int) {
	unit := func(i int) rune {
		if s.encoding == UTF16BE {
			return rune(raw[i])<<8 | rune(raw[i+1])
		}
		return rune(raw[i+1])<<8 | rune(raw[i])
	}
	if len(raw) < 2 {
		return utf8.RuneError, len(raw)
	}
	if c = unit(0); !utf16.IsSurrogate(c) {
		return c, 2
	}
	if len(raw) >= 4 {
		if c = utf16.DecodeRune(c, unit(2)); c != utf8.RuneError {
			return c, 4
		}
	}
	return utf8.RuneError, 2
}
