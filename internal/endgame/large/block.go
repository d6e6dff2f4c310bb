package large

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sync"
)

// blockCells is how many cells are packed together: the least that can be read.
const blockCells = 1 << 13

// A block is runs of equal cells. Stored, each run is its cell and its length as a
// varint, and the whole is deflated. A cell that files leave out joins a run beside it.
type block struct {
	ends  []uint16 // each run's last place
	cells []cell
}

func (b *block) at(place int) cell {
	run, _ := slices.BinarySearch(b.ends, uint16(place))
	return b.cells[run]
}

// bytes returns the memory that the block takes.
func (b *block) bytes() int {
	const overhead = 64
	return overhead + 2*cap(b.ends) + cap(b.cells)
}

// expand writes the block's cells at the front of cells.
func (b *block) expand(cells []cell) {
	from := 0
	for run, end := range b.ends {
		for ; from <= int(end); from++ {
			cells[from] = b.cells[run]
		}
	}
}

// A packer has the room that packing needs, to use again.
type packer struct {
	runs     []byte
	deflater *flate.Writer
}

// pack returns a block of cells as it is stored.
func (p *packer) pack(cells []cell) (packed []byte, err error) {
	p.runs = p.runs[:0]
	for len(cells) > 0 {
		value, length := void, 0
		for ; length < len(cells); length++ {
			if c := cells[length]; c >= drawn && c != value {
				if value != void {
					break
				}
				value = c
			}
		}
		p.runs = binary.AppendUvarint(append(p.runs, byte(max(value, drawn))), uint64(length))
		cells = cells[length:]
	}
	if p.deflater == nil {
		if p.deflater, err = flate.NewWriter(nil, flate.DefaultCompression); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	p.deflater.Reset(&out)
	_, err = p.deflater.Write(p.runs)
	err = errors.Join(err, p.deflater.Close())
	return out.Bytes(), err
}

// An unpacker has the room that unpacking needs, to use again.
type unpacker struct {
	inflater io.Reader
	runs     bytes.Buffer
	block
}

var unpackers = sync.Pool{New: func() any { return &unpacker{inflater: flate.NewReader(nil)} }}

// unpack returns the block of size cells that packed holds, if it holds one.
func unpack(packed []byte, size int) (*block, bool) {
	u := unpackers.Get().(*unpacker)
	defer unpackers.Put(u)
	u.runs.Reset()
	if u.inflater.(flate.Resetter).Reset(bytes.NewReader(packed), nil) != nil {
		return nil, false
	}
	// Runs of one take the most room: two bytes a cell.
	if _, err := u.runs.ReadFrom(io.LimitReader(u.inflater, 2*blockCells+1)); err != nil {
		return nil, false
	}
	u.ends, u.cells = u.ends[:0], u.cells[:0]
	filled := 0
	for runs := u.runs.Bytes(); len(runs) > 0; {
		length, used := binary.Uvarint(runs[1:])
		if cell(runs[0]) < drawn || length == 0 || length > uint64(size-filled) {
			return nil, false
		}
		filled += int(length)
		u.ends, u.cells = append(u.ends, uint16(filled-1)), append(u.cells, cell(runs[0]))
		runs = runs[1+used:]
	}
	return &block{slices.Clone(u.ends), slices.Clone(u.cells)}, filled == size
}
