package large

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"checkers/internal/endgame"
	"checkers/internal/rules"
)

// cacheBytes bounds the unpacked blocks kept in memory. The collector may let the heap grow by as much again.
const cacheBytes = 24 << 20

// DefaultDir returns the user's cache folder for the files, or "" if there is none.
func DefaultDir() string {
	if dir := endgame.DefaultDir(); dir != "" {
		return filepath.Join(dir, "endings")
	}
	return ""
}

// Files answer from a folder of solved endings, reading each block when it is
// first needed. Goroutines may share them. A nil *Files holds nothing.
type Files struct {
	pieces  int
	sources [materialIDs]*source

	mu     sync.Mutex
	cached []*atomic.Pointer[block] // the oldest first
	room   int                      // bytes left for more
}

// A source is a file and those of its blocks that are in memory.
type source struct {
	*file
	kept    []atomic.Pointer[block]
	leftOut atomic.Bool
}

// Open returns the files in dir, or nil if it has none. A damaged one is logged
// and left out, now or when the damage is met.
func Open(dir string) *Files {
	if dir == "" {
		return nil
	}
	f := &Files{room: cacheBytes}
	for _, m := range UpTo(MaxPieces) {
		switch opened, err := openFile(dir, m); {
		case err == nil:
			f.sources[m.id()] = &source{file: opened, kept: make([]atomic.Pointer[block], opened.blocks())}
			f.pieces = m.Pieces()
		case !errors.Is(err, os.ErrNotExist):
			logLeftOut(err)
		}
	}
	if f.pieces == 0 {
		return nil
	}
	return f
}

func logLeftOut(err error) {
	slog.Warn("a file of solved endings cannot be read, so it is left out until `checkers endings` mends it", "error", err)
}

// Close releases the files. Nothing may be probing them.
func (f *Files) Close() (err error) {
	if f == nil {
		return nil
	}
	for _, s := range f.sources {
		if s != nil {
			err = errors.Join(err, s.Close())
		}
	}
	return err
}

// Pieces returns the most pieces that a position in the files has. Some of that size may be missing.
func (f *Files) Pieces() int {
	if f == nil {
		return 0
	}
	return f.pieces
}

// Probe returns the value of p, if the files hold it. They do not know how long
// the game will last, so the value's Plies is zero.
func (f *Files) Probe(p rules.Position) (endgame.Value, bool) {
	if p.Count() > f.Pieces() || p.Foe == 0 {
		return endgame.Value{}, false
	}
	c := resolve(p, f.stored)
	return endgame.Value{Outcome: c.outcome(), Progress: c.progress()}, c != void
}

func (f *Files) stored(p rules.Position) cell {
	s := f.sources[materialOf(p).id()]
	if s == nil || s.leftOut.Load() {
		return void
	}
	at := s.indexOf(p)
	slot := &s.kept[at/blockCells]
	b := slot.Load()
	if b == nil {
		var err error
		if b, err = s.block(at / blockCells); err != nil {
			if !s.leftOut.Swap(true) {
				logLeftOut(err)
			}
			return void
		}
		f.keep(slot, b)
	}
	return b.at(at % blockCells)
}

// keep caches a block, and drops the oldest to make room.
func (f *Files) keep(slot *atomic.Pointer[block], b *block) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !slot.CompareAndSwap(nil, b) {
		return
	}
	f.cached, f.room = append(f.cached, slot), f.room-b.bytes()
	for f.room < 0 {
		f.cached, f.room = f.cached[1:], f.room+f.cached[0].Swap(nil).bytes()
	}
}
