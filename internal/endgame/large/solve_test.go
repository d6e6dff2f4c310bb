package large

import (
	"bytes"
	"context"
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/rules"
)

var smallTables = sync.OnceValues(func() (*endgame.Tables, error) { return endgame.Build(context.Background(), 3) })

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func solved(t *testing.T, materials []Material) Job {
	t.Helper()
	job := Job{Dir: t.TempDir(), Materials: materials}
	must(t, job.Solve(t.Context()))
	return job
}

func opened(t *testing.T, dir string) *Files {
	files := Open(dir)
	t.Cleanup(func() { must(t, files.Close()) })
	return files
}

func contents(t *testing.T, dir string, m Material) []byte {
	t.Helper()
	data, err := os.ReadFile(pathOf(dir, m))
	must(t, err)
	return data
}

// checkAgainstTables compares every position of the materials, from both sides of
// the board, with the small tables, whose solver shares nothing with this one.
func checkAgainstTables(t *testing.T, files *Files, tables *endgame.Tables, materials []Material) {
	t.Helper()
	for _, m := range materials {
		_, err := newTable(m).survey(t.Context(), func(p rules.Position, _ *cell) error {
			want, _ := tables.Probe(p)
			want.Plies = 0
			for _, p := range []rules.Position{p, p.Mirrored()} {
				if got, ok := files.Probe(p); !ok || got != want {
					return errors.New(p.FEN() + " differs from the small tables")
				}
			}
			return nil
		})
		must(t, err)
	}
}

// checkCounts runs the checking pass, and compares its count of positions with the published one.
func checkCounts(t *testing.T, job Job, pieces int, published int64) Census {
	t.Helper()
	byPieces, err := job.Check(t.Context())
	must(t, err)
	if got := byPieces[pieces].Total() + OneSided(pieces); got != published {
		t.Errorf("%d positions of %d pieces, want %d", got, pieces, published)
	}
	return byPieces[pieces]
}

func TestThreePiecesAgreeWithTheSmallTables(t *testing.T) {
	job := solved(t, UpTo(3))
	if got, want := checkCounts(t, job, 3, 261_224), (Census{97_740 + 2_510, 261 + 8_216, 15 + 87_290, 34}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	tables, err := smallTables()
	must(t, err)
	checkAgainstTables(t, opened(t, job.Dir), tables, job.Materials)
}

func TestStoppedJobCarriesOn(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var done int64
	job := Job{Dir: t.TempDir(), Materials: UpTo(3)}
	job.Advance = func(more int64) {
		if done += more; done > job.Size()/2 {
			stop()
		}
	}
	if err := job.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if _, err := job.Check(t.Context()); !errors.Is(err, os.ErrNotExist) {
		t.Fatalf("checking half a job gave %v", err)
	}
	kept, torn, last := job.Materials[0], job.Materials[4], job.Materials[len(job.Materials)-1]
	before, err := os.Stat(pathOf(job.Dir, kept))
	must(t, err)
	whole := contents(t, job.Dir, torn)
	broken := bytes.Clone(whole)
	broken[len(broken)/2] ^= 1
	must(t, os.WriteFile(pathOf(job.Dir, torn), broken, 0o644))
	must(t, os.WriteFile(pathOf(job.Dir, last)+".part", []byte("cut short by a kill"), 0o644))

	done = 0
	must(t, job.Solve(t.Context()))
	after, err := os.Stat(pathOf(job.Dir, kept))
	must(t, err)
	if !os.SameFile(before, after) || !bytes.Equal(contents(t, job.Dir, torn), whole) {
		t.Error("a sound file was written again, or a damaged one was not")
	}
	if all, _ := os.ReadDir(job.Dir); len(all) != len(job.Materials) || done != job.Size() {
		t.Errorf("%d files for %d materials, and %d done of %d", len(all), len(job.Materials), done, job.Size())
	}
	checkCounts(t, job, 3, 261_224)
}

func TestCheckFindsOneWrongValue(t *testing.T) {
	job, kings := solved(t, UpTo(2)), Material{Army{Kings: 1}, Army{Kings: 1}}
	for fen, wrongs := range map[string][]cell{
		"B:WK32:BK1":  {wonIn(9), lostIn(9)},
		"B:WK29:BK18": {drawn, wonIn(1), wonIn(7), lostIn(2)},
	} {
		p, err := rules.ParseFEN(fen)
		must(t, err)
		table, err := readTable(t.Context(), job.Dir, kings)
		must(t, err)
		value := &table.cells[table.indexOf(p)]
		right := *value
		for _, *value = range append(wrongs, right) {
			must(t, writeTable(t.Context(), job.Dir, table))
			_, err := job.Check(t.Context())
			if found := errors.Is(err, ErrWrong) && strings.Contains(err.Error(), kings.String()); found == (*value == right) {
				t.Errorf("%s as %d, rightly %d: got %v", fen, *value, right, err)
			}
		}
	}
}
