package endgame

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"log/slog"
	"os"
	"path/filepath"
)

// A cache file is this line, the piece count in one byte, both distance tables,
// and the CRC-32 of all that, low byte first.
const fileHeader = "checkers endings 1\n"

// DefaultDir returns the user's cache folder for the tables, or "" if there is none.
func DefaultDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "checkers")
}

// Open returns the tables cached in dir, or else builds and caches them. A
// missing, damaged or unwritable cache only costs a build; dir "" means no cache.
func Open(ctx context.Context, dir string, pieces int) (*Tables, error) {
	if dir == "" || pieces < 1 || pieces > MaxPieces {
		return Build(ctx, pieces)
	}
	path := filepath.Join(dir, fmt.Sprintf("endings-%d.bin", pieces))
	t, err := load(path, pieces)
	if err == nil {
		return t, nil
	}
	if !errors.Is(err, os.ErrNotExist) {
		slog.Warn("the cached ending tables cannot be read, so they are built again", "file", path, "error", err)
	}
	if t, err = Build(ctx, pieces); err != nil {
		return nil, err
	}
	if err := t.save(path); err != nil {
		slog.Warn("the ending tables could not be cached, so the next run builds them again", "error", err)
	}
	return t, nil
}

func load(path string, pieces int) (*Tables, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file, pieces)
}

// Read reads tables of so many pieces as Write wrote them, and refuses any that are damaged.
func Read(file io.Reader, pieces int) (*Tables, error) {
	head, size := header(pieces), first[pieces+1]
	data := make([]byte, len(head)+2*size+crc32.Size)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, err
	}
	body, sum := data[:len(data)-crc32.Size], data[len(data)-crc32.Size:]
	if string(body[:len(head)]) != head || crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(sum) {
		return nil, errors.New("the file is damaged or of another version")
	}
	body = body[len(head):]
	return &Tables{pieces, body[:size], body[size:]}, nil
}

func header(pieces int) string { return fileHeader + string(rune(pieces)) }

// save writes beside the file and renames, so that a reader never sees half of it.
func (t *Tables) save(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "endings-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(t.Write(file), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// Write writes the tables in the form of a cache file.
func (t *Tables) Write(w io.Writer) error {
	sum := crc32.NewIEEE()
	for _, part := range [][]byte{[]byte(header(t.pieces)), t.plies, t.progress} {
		if _, err := io.MultiWriter(w, sum).Write(part); err != nil {
			return err
		}
	}
	return binary.Write(w, binary.LittleEndian, sum.Sum32())
}
