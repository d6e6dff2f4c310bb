package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The flag takes only five or six pieces, which is too much for a test.
func TestEndingsAreSolvedCheckedAndMended(t *testing.T) {
	solve := endingsCommand{Pieces: 2, endingsFlags: endingsFlags{filepath.Join(t.TempDir(), "new")}}
	check := solve
	check.Check = true
	stopped, stop := context.WithCancel(t.Context())
	stop()
	expect := func(ctx context.Context, c endingsCommand, want string) {
		t.Helper()
		var out strings.Builder
		if err := c.run(ctx, &out); err != nil {
			out.WriteString("error: " + err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Fatalf("got %q, want %q", &out, want)
		}
	}
	const census = "longest_wait\n2\t6972\t3484\t716\t2370\t402\t11\n"
	expect(t.Context(), check, "run this without --check")
	expect(stopped, solve, "error: stopped; the same command carries on")
	if solve.openEndings() != nil {
		t.Error("an empty folder has endings")
	}
	expect(t.Context(), solve, "up to 2 pieces are solved, in "+solve.EndingsDir)
	expect(t.Context(), check, census)
	if err := os.Truncate(filepath.Join(solve.EndingsDir, "0m1k-0m1k.bin"), 60); err != nil {
		t.Fatal(err)
	}
	expect(t.Context(), check, "0m1k-0m1k.bin is damaged")
	expect(t.Context(), solve, "are solved")
	expect(t.Context(), check, census)
	files := solve.openEndings()
	defer files.Close()
	if files.Pieces() != 2 {
		t.Errorf("the files hold %d pieces", files.Pieces())
	}
}
