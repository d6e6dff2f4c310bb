package large

import (
	"os"
	"path/filepath"
	"testing"
)

func TestLazyFilesAreSolvedOnFirstNeedAndNotBefore(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "endings")
	lazy := NewLazy(t.Context(), dir, 3, 1)
	if _, err := os.Stat(dir); err == nil {
		t.Error("something was written before it was needed")
	}
	files, err := lazy.Wait(t.Context())
	if err != nil || files.Pieces() != 3 || files.Close() != nil {
		t.Errorf("got %d pieces: %v", files.Pieces(), err)
	}
}

func TestAFolderThatCannotBeWrittenOnlyMeansNoFiles(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocked, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if files, err := NewLazy(t.Context(), filepath.Join(blocked, "endings"), 3, 1).Wait(t.Context()); files != nil || err != nil {
		t.Errorf("got %v, %v", files, err)
	}
}
