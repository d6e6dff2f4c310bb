package natsstore

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"checkers/internal/online"
)

const (
	streamFolder = "jetstream/$G/streams/KV_checkers/"
	firstBlock   = streamFolder + "msgs/1.blk"
	damageLine   = "the online store is damaged"
)

// playedFolder returns a data folder with some games, and their backup.
func playedFolder(t *testing.T) (dir string, games []*match, backup []byte) {
	dir = t.TempDir()
	s := open(t, Config{DataDir: dir})
	for range 8 {
		games = append(games, must(s.begin()))
	}
	for _, g := range games {
		wantError(t, g.move("11-15"), nil)
	}
	var saved bytes.Buffer
	must(s.Backup(t.Context(), &saved))
	s.Close()
	return dir, games, saved.Bytes()
}

// checked opens a folder and waits until it has been checked for damage.
func checked(t *testing.T, dir string) *site {
	s := open(t, Config{DataDir: dir})
	_, err := s.Get(t.Context(), strings.Repeat("a", 24))
	wantError(t, err, online.ErrGone)
	return s
}

func keptCopies(dir string) []string { return must(filepath.Glob(filepath.Join(dir, keptPrefix+"*"))) }

// pageSize is where a kill may stop a write.
const pageSize = 4096

// recordStarts returns where each record of a block begins.
func recordStarts(block []byte) (starts []int) {
	for at := 0; at < len(block); at += int(binary.LittleEndian.Uint32(block[at:]) &^ (1 << 31)) {
		starts = append(starts, at)
	}
	return starts
}

func TestDamageIsLoggedKeptAndMendedByARestore(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		file   string
		left   int // games that can still be read
		damage func([]byte) []byte
	}{
		"a length is changed":        {firstBlock, 0, func(b []byte) []byte { b[3] ^= 0x55; return b }},
		"a record is changed":        {firstBlock, 7, func(b []byte) []byte { s := recordStarts(b); b[s[len(s)-4]-20]++; return b }},
		"cut short":                  {firstBlock, 8, func(b []byte) []byte { return b[:len(b)*9/10] }},
		"cut between records":        {firstBlock, 8, func(b []byte) []byte { s := recordStarts(b); return b[:s[len(s)-4]] }},
		"cut at a page's end":        {firstBlock, 8, func(b []byte) []byte { return b[:(len(b)-1)/pageSize*pageSize] }},
		"emptied":                    {firstBlock, 0, func([]byte) []byte { return nil }},
		"lost its end and its index": {firstBlock, 8, func(b []byte) []byte { return b[:len(b)-5] }},
		"the description":            {streamFolder + "meta.inf", 8, func(b []byte) []byte { return b[:len(b)/2] }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, games, backup := playedFolder(t)
			damaged := c.damage(must(os.ReadFile(filepath.Join(dir, c.file))))
			wantError(t, os.WriteFile(filepath.Join(dir, c.file), damaged, 0o600), nil)
			if strings.HasSuffix(name, "its index") { // as after a crash
				wantError(t, os.Remove(filepath.Join(dir, streamFolder, "msgs/index.db")), nil)
			}

			s := checked(t, dir)
			s.wantLogged(damageLine, 1)
			kept := keptCopies(dir)
			if len(kept) != 1 || !bytes.Equal(must(os.ReadFile(filepath.Join(kept[0], c.file))), damaged) {
				t.Fatalf("the file as it was found is not in %v", kept)
			}
			s.wantLogged(filepath.Base(kept[0]), 1)

			if left := must(s.Backup(t.Context(), io.Discard)).Games; left != c.left {
				t.Errorf("%d games are left, want %d", left, c.left)
			}
			_, err := s.Restore(t.Context(), bytes.NewReader(backup))
			wantError(t, err, nil)
			for _, g := range games {
				if got, err := s.Get(t.Context(), g.ID); strings.Join(got.Moves, " ") != "11-15" || got.Version <= g.Version {
					t.Errorf("after the restore: %v at version %d, %v", got.Moves, got.Version, err)
				}
			}
			s.Close()
			checked(t, dir).wantLogged("level=", 0)
		})
	}
}

func TestSoundStoreLeavesNoCopyEvenAfterACrash(t *testing.T) {
	t.Parallel()
	dir, _, _ := playedFolder(t)
	s := checked(t, dir)
	must(s.begin())
	crashed := t.TempDir() // the files of a running server, whose index is behind
	wantError(t, copyStore(dir, crashed), nil)
	if s.Close(); s.logged() != "" {
		t.Error("a sound store logs", s.logged())
	}
	after := checked(t, crashed)
	after.Close()
	after.wantLogged(damageLine, 0)
	for _, dir := range []string{dir, crashed} {
		if left := must(os.ReadDir(dir)); len(left) != 3 {
			t.Errorf("more than the files, the ledger and the lock is left: %v", left)
		}
	}
}

func TestExpiryAndThenAKillIsNoDamage(t *testing.T) {
	t.Parallel()
	dir, games, _ := playedFolder(t)
	s, crashed := checked(t, dir), t.TempDir()
	late := must(s.begin())
	for _, g := range append(games[4:], late) {
		wantError(t, s.store.Delete(t.Context(), must(s.store.Get(t.Context(), g.ID))), nil)
	}
	wantError(t, copyStore(dir, crashed), nil)
	after := checked(t, crashed)
	if left := must(after.Backup(t.Context(), io.Discard)).Games; left < 4 {
		t.Errorf("%d games are left", left)
	}
	after.wantLogged(damageLine, 0)
}

func TestLedgerOfVersion1IsRead(t *testing.T) {
	l := must(readLedger("testdata/ledger-1.txt"))
	if whole, behind := l.lost(map[string]uint64{"kept": 9}), l.lost(map[string]uint64{"kept": 2}); whole != 0 || behind != 1 {
		t.Errorf("a whole store has lost %d, and one that is behind %d", whole, behind)
	}
}

func TestAWriteThatAKillCutShortIsNoDamage(t *testing.T) {
	t.Parallel()
	for name, earlierRun := range map[string]bool{"with no index": false, "with an old index": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if earlierRun {
				dir, _, _ = playedFolder(t)
			}
			s := checked(t, dir)
			confirmed := must(s.begin())
			size := func() int64 { return must(os.Stat(filepath.Join(dir, firstBlock))).Size() }
			pageEnd := (size()/pageSize + 1) * pageSize
			for size() <= pageEnd {
				must(s.begin())
			}
			crashed := t.TempDir()
			wantError(t, os.CopyFS(filepath.Join(crashed, filesFolder), os.DirFS(filepath.Join(dir, filesFolder))), nil)
			wantError(t, os.Truncate(filepath.Join(crashed, firstBlock), pageEnd), nil)

			after := checked(t, crashed)
			if got, err := after.Get(t.Context(), confirmed.ID); err != nil || got.Version != confirmed.Version {
				t.Errorf("the game is at version %d, want %d (error %v)", got.Version, confirmed.Version, err)
			}
			later := must(after.begin())
			after.Close()
			after.wantLogged(damageLine, 0)
			again := checked(t, crashed)
			if _, err := again.Get(t.Context(), later.ID); err != nil || again.logged() != "" || keptCopies(crashed) != nil {
				t.Errorf("the next start gave error %v, kept %v and logged %s", err, keptCopies(crashed), again.logged())
			}
		})
	}
}

func TestKeptCopiesAreFewAndSpareTheFirstOfSomeDamage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ancient := filepath.Join(dir, keptName(time.Now().Add(-2*keptLife)))
	first := filepath.Join(dir, keptName(time.Now().Add(-time.Hour)))
	wantError(t, os.Mkdir(ancient, 0o700), nil)
	wantError(t, os.Mkdir(first, 0o700), nil)
	for range maxKept + 1 {
		wantError(t, os.Mkdir(filepath.Join(dir, "unchecked"), 0o700), nil) // as a run that was killed leaves it
		checked(t, dir).Close()
	}
	if kept := keptCopies(dir); len(kept) != maxKept || kept[0] != first {
		t.Errorf("kept %v", kept)
	}
}
