package online_test

import (
	"context"
	"testing"
	"time"

	"checkers/internal/natsstore/onlinetest"
	"checkers/internal/online"
	"checkers/internal/rules"
)

func TestSlowWatcherBlocksNobodyAndGetsTheLatest(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	g := invite(t, s).join()
	slow, quick := s.Watch(t.Context(), g.ID, ""), s.Watch(t.Context(), g.ID, "")
	for _, move := range wholeGame().Written()[:20] {
		await(t, quick, at(g.play(move).Game))
	}
	await(t, s.Watch(t.Context(), g.ID, ""), at(g.Game))
	if u := <-slow; len(u.Game.Moves) != 20 {
		t.Errorf("the slow watcher got %d moves", len(u.Game.Moves))
	}
}

func TestWatchEndsWithItsContextOrTheService(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	g := invite(t, s)
	ctx, cancel := context.WithCancel(t.Context())
	first, second := g.watch(ctx, rules.Dark), g.watch(t.Context(), rules.Dark)
	drain := func(updates <-chan online.Update) {
		for u := range updates {
			wantError(t, u.Err, nil)
		}
	}
	cancel()
	drain(first)
	s.Close()
	drain(second)
	drain(g.watch(t.Context(), rules.Dark))
	_, err := g.stored()
	wantError(t, err, online.ErrUnavailable)
}

func TestSeatIsPresentWhileAnyOfItsWatchesLasts(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	g := invite(t, s)
	spectator := s.Watch(t.Context(), g.ID, "")
	phone, hangUp := context.WithCancel(t.Context())
	laptop, shut := context.WithCancel(t.Context())
	onPhone := g.watch(phone, rules.Light)
	g.watch(laptop, rules.Light)
	await(t, spectator, present(false, false))
	g.join()
	await(t, spectator, present(false, true))

	hangUp()
	for range onPhone {
		continue // until the watch has ended
	}
	g.watch(t.Context(), rules.Dark)
	await(t, spectator, present(true, true))
	shut()
	await(t, spectator, present(true, false))
}

func TestPresenceCrossesInstances(t *testing.T) {
	t.Parallel()
	var c clock // stands still, so no lease runs out unless the test says so
	server := onlinetest.New(t, 1)
	config := setup{URL: server.URL(), Now: c.now}
	g := invite(t, open(t, config)).join()
	await(t, g.watch(t.Context(), rules.Dark), present(true, false))

	g.via[rules.Light] = open(t, config)
	light := g.watch(t.Context(), rules.Light)
	await(t, light, present(true, true))
	g.via[rules.Dark].Close()
	await(t, light, present(false, true))

	// An instance that dies says nothing more.
	open(t, config).Store().Tell([]byte(`{"instance":"doomed","games":{"` + g.ID + `":1}}`))
	await(t, light, present(true, true))
	c.advance(11 * time.Second)
	await(t, light, present(false, true))
}
