package large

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
	"runtime"
)

// A file is a line that gives its version and material, the offset of each block
// and of the file's end, and the blocks. A block ends with its CRC-32, started from
// its number and material so that one in the wrong place fails too. Numbers have
// four bytes, the low one first.
const numberSize = 4

func header(m Material) string { return "checkers large endings 1 " + m.String() + "\n" }

func pathOf(dir string, m Material) string { return filepath.Join(dir, m.String()+".bin") }

func (l *layout) blocks() int { return (l.size() + blockCells - 1) / blockCells }

func (l *layout) blockSize(n int) int { return min(blockCells, l.size()-n*blockCells) }

func (l *layout) checksum(n int, packed []byte) uint32 {
	return crc32.Update(uint32(n*materialIDs+l.id()), crc32.IEEETable, packed)
}

// writeTable writes beside the file and renames, so that a reader never sees half of it.
func writeTable(ctx context.Context, dir string, t *table) error {
	blocks, packers := make([][]byte, t.blocks()), make([]packer, runtime.GOMAXPROCS(0))
	err := share(ctx, len(packers), len(blocks), func(core, n int) error {
		packed, err := packers[core].pack(t.cells[n*blockCells:][:t.blockSize(n)])
		blocks[n] = binary.LittleEndian.AppendUint32(packed, t.checksum(n, packed))
		return err
	})
	if err != nil {
		return err
	}
	data := []byte(header(t.Material))
	offset := len(data) + numberSize*(len(blocks)+1)
	for _, b := range append(blocks, nil) {
		data = binary.LittleEndian.AppendUint32(data, uint32(offset))
		offset += len(b)
	}
	for _, b := range blocks {
		data = append(data, b...)
	}
	// The name is fixed, so that a job takes over what a killed one left.
	path := pathOf(dir, t.Material)
	if err := os.WriteFile(path+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

// A file reads one material's blocks. It is safe for concurrent use.
type file struct {
	layout
	*os.File
	offsets int64 // where they start
	length  int64
}

func openFile(dir string, m Material) (*file, error) {
	opened, err := os.Open(pathOf(dir, m))
	if err != nil {
		return nil, err
	}
	f := &file{layout: layoutOf(m), File: opened, offsets: int64(len(header(m)))}
	if err := f.checkEnds(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// checkEnds finds a file of another kind, or one cut short, without reading it all.
func (f *file) checkEnds() error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	f.length = info.Size()
	head, err := f.read(0, f.offsets)
	if err != nil {
		return err
	}
	_, end, err := f.extent(f.blocks() - 1)
	if err == nil && (string(head) != header(f.Material) || end != f.length) {
		return f.damaged()
	}
	return err
}

func (f *file) damaged() error { return fmt.Errorf("%s is damaged or of another version", f.Name()) }

func (f *file) read(from, to int64) ([]byte, error) {
	if from > to || to > f.length {
		return nil, f.damaged()
	}
	data := make([]byte, to-from)
	_, err := f.ReadAt(data, from)
	if errors.Is(err, io.EOF) {
		return nil, f.damaged()
	}
	return data, err
}

func (f *file) extent(n int) (from, to int64, err error) {
	at := f.offsets + int64(n)*numberSize
	data, err := f.read(at, at+2*numberSize)
	if err != nil {
		return 0, 0, err
	}
	return int64(binary.LittleEndian.Uint32(data)), int64(binary.LittleEndian.Uint32(data[numberSize:])), nil
}

// packed returns block n as it is stored, once its checksum has passed.
func (f *file) packed(n int) ([]byte, error) {
	from, to, err := f.extent(n)
	if err != nil {
		return nil, err
	}
	data, err := f.read(from, to)
	if err != nil {
		return nil, err
	}
	size := len(data) - numberSize
	if size < 0 || f.checksum(n, data[:size]) != binary.LittleEndian.Uint32(data[size:]) {
		return nil, f.damaged()
	}
	return data[:size], nil
}

func (f *file) block(n int) (*block, error) {
	packed, err := f.packed(n)
	if err != nil {
		return nil, err
	}
	b, ok := unpack(packed, f.blockSize(n))
	if !ok {
		return nil, f.damaged()
	}
	return b, nil
}

// readTable unpacks a whole file. The cells that it leaves out hold anything.
func readTable(ctx context.Context, dir string, m Material) (*table, error) {
	f, err := openFile(dir, m)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	t := newTable(m)
	return t, share(ctx, runtime.GOMAXPROCS(0), f.blocks(), func(_, n int) error {
		b, err := f.block(n)
		if err == nil {
			b.expand(t.cells[n*blockCells:])
		}
		return err
	})
}

// sound reports whether m's file is there with every checksum right, and logs one that is damaged.
func sound(dir string, m Material) bool {
	f, err := openFile(dir, m)
	if err == nil {
		defer f.Close()
		for n := 0; n < f.blocks() && err == nil; n++ {
			_, err = f.packed(n)
		}
	}
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		slog.Warn("a file of solved endings cannot be read, so it is solved again", "error", err)
	}
	return err == nil
}
