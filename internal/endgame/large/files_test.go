package large

import (
	"bytes"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"checkers/internal/rules"
)

// The fixture has all of two pieces, and two kings against one.
const fixture = "testdata/version1"

var (
	twoKings         = Material{Army{Kings: 2}, Army{Kings: 1}}
	fixtureMaterials = append(UpTo(2), twoKings.pair()...)
)

func TestVersionOneStillOpens(t *testing.T) {
	tables, err := smallTables()
	must(t, err)
	checkAgainstTables(t, opened(t, fixture), tables, fixtureMaterials)
}

func TestWhatIsNotThereIsNotKnown(t *testing.T) {
	for _, dir := range []string{"", t.TempDir(), "nowhere", fixture} {
		files := opened(t, dir)
		if (files != nil) != (dir == fixture) {
			t.Errorf("%q gave %v", dir, files)
		}
		// The last has a jump, which leads to a file that is missing.
		for _, p := range []rules.Position{rules.Start(), {}, {Own: 1}, parse(t, "B:W32:B1,2"), parse(t, "B:W6,31,32:B1")} {
			if v, ok := files.Probe(p); ok {
				t.Errorf("%q has %+v for %s", dir, v, p)
			}
		}
	}
}

func parse(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	must(t, err)
	return p
}

func TestDamagedFileIsLoggedOnceAndLeftOut(t *testing.T) {
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	dir, whole := t.TempDir(), contents(t, fixture, twoKings)
	must(t, os.CopyFS(dir, os.DirFS(fixture)))
	damages := [][]byte{nil, whole[:len(whole)-1], append(bytes.Clone(whole), 0), contents(t, fixture, twoKings.reply())}
	for at := 0; at < len(whole); at += 1 + at/50*97 { // each byte of the header and offsets, then some
		damages = append(damages, bytes.Clone(whole))
		damages[len(damages)-1][at] ^= 1 << (at % 8)
	}
	intact := opened(t, fixture)
	firstBlock, lastBlock, other := parse(t, "B:WK32:BK1,K2"), parse(t, "B:WK1:BK31,K32"), parse(t, "B:WK32:BK1")
	for i, damaged := range damages {
		logged.Reset()
		must(t, os.WriteFile(pathOf(dir, twoKings), damaged, 0o644))
		files := Open(dir)
		for n, p := range []rules.Position{firstBlock, lastBlock, firstBlock, lastBlock} {
			want, _ := intact.Probe(p)
			if got, ok := files.Probe(p); ok && (got != want || n > 1) {
				t.Errorf("damage %d: probe %d gave %+v", i, n, got)
			}
		}
		if _, ok := files.Probe(other); !ok || strings.Count(logged.String(), pathOf(dir, twoKings)) != 1 {
			t.Errorf("damage %d: another file answers: %v; the log has %q", i, ok, &logged)
		}
		must(t, files.Close())
	}
}

func TestCacheKeepsWithinItsRoom(t *testing.T) {
	const room = 20_000
	tables, err := smallTables()
	must(t, err)
	files := opened(t, fixture)
	files.room = room
	checkAgainstTables(t, files, tables, fixtureMaterials)
	var kept, dropped int
	for _, m := range fixtureMaterials {
		for i := range files.sources[m.id()].kept {
			if b := files.sources[m.id()].kept[i].Load(); b != nil {
				kept += b.bytes()
			} else {
				dropped++
			}
		}
	}
	if kept == 0 || kept > room || dropped == 0 {
		t.Errorf("%d bytes kept, and %d blocks dropped", kept, dropped)
	}
}

func TestBlocksKeepEveryStoredCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var p packer
	for range 200 {
		var cells []cell
		for size, longest := 1+random.IntN(blockCells), 1<<random.IntN(14); len(cells) < size; {
			c := cell(random.IntN(1 << random.IntN(9)))
			cells = append(cells, slices.Repeat([]cell{c}, min(1+random.IntN(longest), size-len(cells)))...)
		}
		packed, err := p.pack(cells)
		must(t, err)
		b, ok := unpack(packed, len(cells))
		if _, fits := unpack(packed, len(cells)-1); !ok || fits {
			t.Fatalf("unpacked at its size: %v; at another: %v", ok, fits)
		}
		expanded := make([]cell, len(cells))
		b.expand(expanded)
		for i, c := range cells {
			if c >= drawn && (b.at(i) != c || expanded[i] != c) {
				t.Fatalf("cell %d of %d became %d and %d", i, c, b.at(i), expanded[i])
			}
		}
	}
}
