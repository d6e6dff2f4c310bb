package online_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"checkers/internal/online"
	"checkers/internal/rules"
)

func TestDiskThatFillsUpInPlayIsSurvived(t *testing.T) {
	t.Parallel()
	// The limit on file sizes holds for a whole process, so the test takes one of its own.
	const alone = "CHECKERS_TEST_ALONE"
	if os.Getenv(alone) == "" {
		child := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), alone+"=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}

	var log bytes.Buffer
	s := open(t, setup{Logger: slog.New(slog.NewTextHandler(&log, nil))})
	g := invite(t, s).join().play("11-15")
	updates := g.watch(t.Context(), rules.Dark)
	await(t, updates, at(g.Game))
	var usual syscall.Rlimit
	wantError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual), nil)
	wantError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: usual.Max}), nil)
	wantError(t, g.step("22-18"), online.ErrUnavailable)
	await(t, updates, failing(online.ErrUnavailable))
	eventually(t, func() error { // the store has been tried again, and stays shut
		if err := ready(t.Context(), s); err == nil || !strings.Contains(err.Error(), "free space") {
			return fmt.Errorf("the store says %w", err)
		}
		return nil
	})

	wantError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual), nil)
	g.insist("22-18")
	if u := await(t, updates, at(g.Game)); len(u.Game.Moves) != 2 {
		t.Errorf("got %v", u.Game.Moves)
	}
	if s.Close(); strings.Count(log.String(), "online store is back") != 1 || strings.Contains(log.String(), "damaged") {
		t.Error("the log says", log.String())
	}
}
