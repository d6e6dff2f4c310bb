// Package squeeze compresses the files that are made once and sent many times.
package squeeze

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

// Encodings lists them.
var Encodings = []string{Brotli, Gzip}

// Brotli's best takes some milliseconds a kilobyte, so larger content gets a quicker level.
const (
	small      = 256 << 10
	quickLevel = 9
	wideWindow = 24
)

// Pack compresses content as far as is worth waiting for.
func Pack(content []byte, encoding string) []byte {
	var packed bytes.Buffer
	var packer io.WriteCloser
	switch {
	case encoding == Gzip:
		packer, _ = gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is sound
	case len(content) <= small:
		packer = brotli.NewWriterLevel(&packed, brotli.BestCompression)
	default:
		packer = brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quickLevel, LGWin: wideWindow})
	}
	_, _ = packer.Write(content) // a Buffer takes anything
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
