// Package compress packs what the server sends.
package compress

import (
	"bytes"
	"compress/gzip"
	"io"

	"github.com/andybalholm/brotli"
)

// The content encodings, by their names in HTTP.
const (
	Brotli = "br"
	Gzip   = "gzip"
)

// Encodings lists them, the best first.
var Encodings = []string{Brotli, Gzip}

// The efforts, as Brotli's levels. Its best takes some milliseconds a kilobyte.
const (
	Quick    = 5
	thorough = 10
	best     = brotli.BestCompression
)

// small is the most content that gets the best effort.
const small = 256 << 10

type plain struct{ io.Writer }

func (plain) Close() error { return nil }

// NewWriter returns a writer that compresses in an encoding, or in none.
func NewWriter(out io.Writer, encoding string, effort int) io.WriteCloser {
	switch encoding {
	case Brotli:
		return brotli.NewWriterLevel(out, effort)
	case Gzip:
		packer, _ := gzip.NewWriterLevel(out, min(effort, gzip.BestCompression)) // The level is sound.
		return packer
	}
	return plain{out}
}

// Pack compresses content that is made once and sent many times.
func Pack(content []byte, encoding string) []byte {
	effort := best
	if len(content) > small {
		effort = thorough
	}
	var packed bytes.Buffer
	packer := NewWriter(&packed, encoding, effort)
	_, _ = packer.Write(content) // A Buffer takes anything.
	_ = packer.Close()
	return packed.Bytes()
}

// Unpack is the inverse of Pack.
func Unpack(packed []byte, encoding string) ([]byte, error) {
	if encoding == Brotli {
		return io.ReadAll(brotli.NewReader(bytes.NewReader(packed)))
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unpacker)
}
