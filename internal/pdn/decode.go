package pdn

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"checkers/internal/words"
)

// An Encoding names how a file's bytes stand for text. None depends on earlier
// bytes, so a game cut out of a file reads as it did in place.
type Encoding string

const narrow, littleEndian, bigEndian Encoding = "utf-8", "utf-16le", "utf-16be"

// decoders leave a byte-order mark in the text, where it counts as a space.
var decoders = map[Encoding]encoding.Encoding{
	narrow:       encoding.Nop,
	littleEndian: unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	bigEndian:    unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// The faults of a file as a whole.
var (
	ErrNoGames  = words.Error("pdn.no-games")
	ErrNotText  = words.Error("pdn.not-text")
	ErrPacked   = words.Error("pdn.packed")
	ErrEncoding = words.Error("pdn.encoding", narrow, littleEndian, bigEndian)
)

// decode returns a file as UTF-8. With no name, its first bytes give one.
func decode(file io.Reader, name Encoding) (io.Reader, Encoding, error) {
	in := bufio.NewReader(file)
	if name == "" {
		head, err := in.Peek(512)
		starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
		zeros := bytes.Count(head, []byte{0})
		wide := zeros > len(head)/8 && !bytes.Contains(head, []byte{0, 0})
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return nil, "", err
		case starts("PK\x03\x04"), starts("\x1f\x8b"):
			return nil, "", ErrPacked
		case starts("\xfe\xff"), wide && !starts("\xff\xfe") && bytes.IndexByte(head, 0)%2 == 0:
			name = bigEndian
		case starts("\xff\xfe") && !starts("\xff\xfe\x00\x00"), wide:
			name = littleEndian
		case zeros > 2: // a stray one does not make a file binary
			return nil, "", ErrNotText
		default:
			name = narrow
		}
	}
	if decoders[name] == nil {
		return nil, name, ErrEncoding
	}
	return decoders[name].NewDecoder().Reader(in), name, nil
}
