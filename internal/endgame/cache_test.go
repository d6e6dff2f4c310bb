package endgame

import (
	"bytes"
	"context"
	"log"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
)

func readFixture(t *testing.T) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/endings-2.bin")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestCachedTablesAreReadWithoutBuilding(t *testing.T) {
	noBuilding, cancel := context.WithCancel(t.Context())
	cancel()
	got, err := Open(noBuilding, "testdata", 2)
	if err != nil || !reflect.DeepEqual(got, build(t, 2)) {
		t.Errorf("the cached tables differ from built ones (error %v)", err)
	}
}

func TestBadCacheIsRebuilt(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged) // which the default slog writes to
	good := readFixture(t)
	flipped := slices.Clone(good)
	flipped[len(good)/2] ^= 1
	for name, file := range map[string][]byte{
		"empty":           {},
		"cut short":       good[:len(good)-1],
		"one bit flipped": flipped,
		"another version": bytes.Replace(good, []byte("endings 1"), []byte("endings 2"), 1),
	} {
		path := filepath.Join(t.TempDir(), "endings-2.bin")
		if err := os.WriteFile(path, file, 0o644); err != nil {
			t.Fatal(err)
		}
		logged.Reset()
		got, err := Open(t.Context(), filepath.Dir(path), 2)
		if !bytes.Contains(logged.Bytes(), []byte(path)) {
			t.Errorf("%s: the log says %q", name, &logged)
		}
		if err != nil || !reflect.DeepEqual(got, build(t, 2)) {
			t.Errorf("%s: wrong tables (error %v)", name, err)
		}
		if mended, _ := os.ReadFile(path); !bytes.Equal(mended, good) {
			t.Errorf("%s: the cache was not mended", name)
		}
	}
}

func TestUnwritableCacheOnlyCostsABuild(t *testing.T) {
	if got, err := Open(t.Context(), "testdata/endings-2.bin/under-a-file", 2); err != nil || got.Pieces() != 2 {
		t.Errorf("got tables of %d pieces, error %v", got.Pieces(), err)
	}
}

func TestLazyTablesArriveAndAreCached(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	lazy := NewLazy(t.Context(), dir, 2)
	tables, err := lazy.Wait(t.Context())
	if err != nil || tables.Pieces() != 2 || lazy.Get() != tables {
		t.Fatalf("got tables of %d pieces, error %v", tables.Pieces(), err)
	}
	if cached, _ := os.ReadFile(filepath.Join(dir, "endings-2.bin")); !bytes.Equal(cached, readFixture(t)) {
		t.Error("the cache file differs from the fixture")
	}
}
