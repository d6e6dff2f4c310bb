package online_test

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"checkers/internal/natsstore/onlinetest"
	"checkers/internal/online"
	"checkers/internal/rules"
)

func TestNothingIsOpenedUntilItIsNeeded(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "data")
	newService(setup{DataDir: dir}).Close()
	_, err := os.Stat(dir)
	wantError(t, err, os.ErrNotExist)

	s := newService(setup{})
	defer s.Close()
	wantError(t, ready(t.Context(), s), online.ErrUnavailable)
}

func TestLockedFolderIsTakenOverWhenReleased(t *testing.T) {
	t.Parallel()
	config := setup{DataDir: t.TempDir()}
	first, second := open(t, config), newService(config)
	defer second.Close()
	g := invite(t, first).join().play("11-15")
	g.via[rules.Light] = second
	updates := g.watch(t.Context(), rules.Light)
	await(t, updates, failing(online.ErrUnavailable))
	wantError(t, g.step("22-18"), online.ErrUnavailable)

	first.Close()
	await(t, updates, at(g.Game))
	await(t, updates, at(g.play("22-18").Game))
}

func TestUnusableFolderIsUsedOnceMended(t *testing.T) {
	t.Parallel()
	for _, obstacle := range []string{"data", "data/jetstream"} {
		t.Run(obstacle, func(t *testing.T) {
			root := t.TempDir()
			file := filepath.Join(root, obstacle) // where a folder should be; permissions would not stop root
			wantError(t, errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, nil, 0o600)), nil)
			s := newService(setup{DataDir: filepath.Join(root, "data")})
			defer s.Close()
			wantError(t, ready(t.Context(), s), online.ErrUnavailable)
			wantError(t, os.Remove(file), nil)
			eventually(t, func() error { return ready(t.Context(), s) })
			invite(t, s)
		})
	}
}

func TestServerThatIsDownAtFirstAndLaterCrashes(t *testing.T) {
	t.Parallel()
	server := onlinetest.New(t, 1)
	server.Kill(0)
	s := newService(setup{URL: server.URL()})
	defer s.Close()
	wantError(t, ready(t.Context(), s), online.ErrUnavailable)
	wantError(t, server.Restart(0), nil)
	eventually(t, func() error { return ready(t.Context(), s) })

	g := invite(t, s).join().play("11-15")
	updates := g.watch(t.Context(), rules.Dark)
	await(t, updates, at(g.Game))
	server.Kill(0)
	if u := await(t, updates, failing(online.ErrUnavailable)); u.Game.Version != g.Version {
		t.Error("the outage hid the last known game")
	}
	wantError(t, g.step("22-18"), online.ErrUnavailable)
	wantError(t, server.Restart(0), nil)
	await(t, updates, at(g.Game))
	await(t, updates, at(g.play("22-18").Game))
}

func TestCloseCutsOffASilentServer(t *testing.T) {
	t.Parallel()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	s := newService(setup{URL: listener.Addr().String()})
	waiting := make(chan error)
	go func() { waiting <- ready(t.Context(), s) }()
	conn := must(listener.Accept())
	defer conn.Close()
	s.Close()
	wantError(t, <-waiting, online.ErrUnavailable)
	if _, err := conn.Read(make([]byte, 1)); err == nil {
		t.Error("the connection is still open")
	}
}

// playerVariable names the data folder of a process that plays until it is killed.
const playerVariable = "CHECKERS_TEST_PLAYER"

// playUntilKilled keeps changing the fixture's game, and prints each confirmed version.
func playUntilKilled(dir string) {
	ctx, s := context.Background(), newService(setup{DataDir: dir})
	for ready(ctx, s) != nil {
		<-time.After(20 * time.Millisecond)
	}
	g := must(s.Create(ctx, fixtureSecrets[rules.Dark], online.Invitation{Side: online.Dark}, ""))
	g = must(s.Join(ctx, g.ID, fixtureSecrets[rules.Light], ""))
	for {
		c := online.Change{ID: g.ID, Version: g.Version, Secret: fixtureSecrets[rules.Dark], Action: online.Move, Move: "11-15"}
		if g.Offer.Kind != "" {
			c.Secret, c.Action = fixtureSecrets[rules.Light], online.AcceptTakeback
		} else if len(g.Moves) > 0 {
			c.Action = online.RequestTakeback
		}
		g = must(s.Apply(ctx, c))
		fmt.Println(g.ID, g.Version)
	}
}

func TestKillLosesNoConfirmedChange(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for round := range 20 {
		player := exec.CommandContext(t.Context(), must(os.Executable()))
		player.Env, player.Stderr = append(os.Environ(), playerVariable+"="+dir), os.Stderr
		output := bufio.NewScanner(must(player.StdoutPipe()))
		wantError(t, player.Start(), nil)
		var id string
		var confirmed uint64
		for lines := 0; output.Scan(); lines++ {
			must(fmt.Sscan(output.Text(), &id, &confirmed))
			if lines == round {
				wantError(t, player.Process.Kill(), nil)
			}
		}
		if player.Wait() == nil || confirmed == 0 {
			t.Fatal("the player was not killed in play")
		}
		var log bytes.Buffer
		s := open(t, setup{DataDir: dir, Logger: slog.New(slog.NewTextHandler(&log, nil))})
		if g := must(s.Get(t.Context(), id)); g.Version < confirmed {
			t.Fatalf("version %d was confirmed, but %d is stored", confirmed, g.Version)
		}
		if s.Close(); strings.Contains(log.String(), "is damaged") {
			t.Fatal("a crash is taken for damage:", log.String())
		}
	}
}

func TestGameOutlivesAnInstanceAndTheLeader(t *testing.T) {
	t.Parallel()
	cluster := onlinetest.New(t, 3)
	first := open(t, setup{URL: cluster.URL()})
	leader := must(cluster.Leader(t.Context()))
	// One instance loses its connection with the leader, and the other keeps its own.
	onLeader := open(t, setup{URL: cluster.NodeURL(leader)})
	onFollower := open(t, setup{URL: cluster.NodeURL((leader + 1) % 3), Replicas: 1})
	for range 5 {
		raceToJoin(t, invite(t, first), first, onLeader, onFollower)
	}

	g := invite(t, first).join()
	g.via[rules.Light] = onFollower
	updates := [2]<-chan online.Update{g.watch(t.Context(), rules.Dark), g.watch(t.Context(), rules.Light)}
	want := wholeGame()
	for ply, move := range want.Written() {
		switch ply {
		case 6:
			first.Close()
			g.via[rules.Dark] = onLeader
			updates[rules.Dark] = g.watch(t.Context(), rules.Dark)
		case 12:
			must(cluster.KillLeader(t.Context()))
		}
		g.insist(move)
		await(t, updates[g.Turn()], func(u online.Update) bool { return at(g.Game)(u) && present(true, true)(u) })
	}
	if !slices.Equal(g.Moves, want.Written()) || g.Outcome != want.Outcome() {
		t.Errorf("got %v, %v", g.Moves, g.Outcome)
	}
}
