package online_test

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"checkers/internal/game"
	"checkers/internal/natsstore/onlinetest"
	"checkers/internal/online"
	"checkers/internal/rules"
)

func (t *table) subscribe(side rules.Side, b *browser) {
	t.tb.Helper()
	wantError(t.tb, t.via[side].Subscribe(t.tb.Context(), t.ID, t.secrets[side], b.Subscription), nil)
}

func (t *table) subscribed(side rules.Side, b *browser) bool {
	return must(t.via[side].Subscribed(t.tb.Context(), t.ID, t.secrets[side], b.Endpoint))
}

func TestEachAlertIsSentOnceAndInItsPlayersLanguage(t *testing.T) {
	t.Parallel()
	service, cluster := newPushService(t), onlinetest.New(t, 1)
	var instances []*online.Service
	for range 3 {
		instances = append(instances, open(t, setup{URL: cluster.URL(), Pusher: service.pusher()}))
	}
	g := inviteTo(t, instances[0], online.Invitation{Name: "Ann"})
	g.via[rules.Light] = instances[1]
	ann, bo := service.browser(instances[0], "en"), service.browser(instances[1], "de")
	g.subscribe(rules.Dark, ann)
	g.subscribe(rules.Dark, ann)
	g.join().subscribe(rules.Light, bo)
	ann.shows(t, "Your move · Ann v Friend | The game has begun. You move first.")
	for i, move := range strings.Fields("11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26 6-9 13x6 2x9 26-22 1-6 22-17") {
		g.play(move)
		// Every instance notices by itself, and is made to look again at the same moment.
		var looking sync.WaitGroup
		for _, s := range instances {
			looking.Go(func() { _ = s.Alert(t.Context(), g.ID) })
		}
		looking.Wait()
		if i%2 == 0 {
			bo.shows(t, "Du bist am Zug")
		} else {
			ann.shows(t, "Your move")
		}
	}
	wantError(t, instances[2].Reword(t.Context(), g.ID, g.secrets[rules.Light], online.Subscription{Endpoint: bo.Endpoint, Language: "fr"}), nil)
	g.play("light:offer-draw dark:decline-draw light:resign")
	ann.shows(t, "You win! · Ann v Friend | Your online game has ended. Light resigned.")
	bo.shows(t, "Vainqueur")
	g.play("dark:offer-rematch")
	for _, s := range instances {
		wantError(t, s.Alert(t.Context(), g.ID), nil)
		s.Close()
	}
	if len(ann.shown)+len(bo.shown) > 0 {
		t.Error("a message came twice")
	}
}

func TestAlertsFollowTheClockAndSpareAPlayerWhoIsLooking(t *testing.T) {
	t.Parallel()
	var c clock
	service := newPushService(t)
	s := openTimed(t, &c, setup{Pusher: service.pusher()})
	wait := func(d time.Duration) {
		for ; d > 0; d -= 2 * time.Minute {
			c.advance(2 * time.Minute)
			eventually(t, func() error { return s.Round(t.Context()) })
		}
	}
	g := inviteTo(t, s, online.Invitation{Clock: game.Clock{Seconds: game.Day}}).join().play("11-15")
	b := service.browser(s, "en")
	g.subscribe(rules.Dark, b)
	await(t, g.watch(t.Context(), rules.Dark), present(true, false))
	wantError(t, s.Alert(t.Context(), g.play("23-19").ID), nil)
	g.play("8-11 22-17")
	wait(2 * time.Minute)
	b.shows(t, "Your move | Light moves 22 to 17.")
	wait(18*time.Hour - 2*time.Minute)
	b.shows(t, "Your time is short | Move within 6 hours")
	// The last minutes of a day would need a pulse twice a second.
	g.play("dark:resign")
	b.shows(t, "Your friend wins")
}

func TestABusyServiceIsAskedAgainAndADeadSubscriptionIsDropped(t *testing.T) {
	t.Parallel()
	service := newPushService(t)
	s := open(t, setup{Pusher: service.pusher()})
	g, b := invite(t, s).join(), service.browser(s, "en")
	g.subscribe(rules.Light, b)
	b.statuses <- http.StatusTooManyRequests
	g.play("11-15")
	b.shows(t, "Too Many Requests")
	b.shows(t, "Your move")
	for i, status := range []int{http.StatusGone, http.StatusNotFound} {
		g.subscribe(rules.Light, b)
		b.statuses <- status
		g.play([]string{"23-19 8-11", "22-17 4-8"}[i])
		b.shows(t, http.StatusText(status))
		eventually(t, func() error {
			if g.subscribed(rules.Light, b) {
				return errors.New("the subscription is still there")
			}
			return nil
		})
	}
	wantError(t, s.Sweep(t.Context()), nil)
	_, err := s.Store().Get(t.Context(), "push-"+g.ID)
	wantError(t, err, online.ErrGone)
}

func TestWhoMaySubscribe(t *testing.T) {
	t.Parallel()
	service := newPushService(t)
	s := open(t, setup{Pusher: service.pusher()})
	g, quick, b := invite(t, s).join(), inviteTo(t, s, online.Invitation{Clock: tenPlusTwo}), service.browser(s, "en")
	elsewhere := b.Subscription
	elsewhere.Endpoint = "https://push.example/send/1"
	wantError(t, s.Subscribe(t.Context(), g.ID, newSecret(), b.Subscription), online.ErrSpectator)
	wantError(t, s.Subscribe(t.Context(), quick.ID, quick.secrets[0], b.Subscription), online.ErrNotAllowed)
	wantError(t, s.Subscribe(t.Context(), g.ID, g.secrets[0], elsewhere), online.ErrNotAllowed)
	off := invite(t, open(t, setup{}))
	wantError(t, off.via[0].Subscribe(t.Context(), off.ID, off.secrets[0], b.Subscription), online.ErrNotAllowed)

	devices := []*browser{b, service.browser(s, "en"), service.browser(s, "en"), service.browser(s, "en")}
	for _, device := range devices {
		g.subscribe(rules.Dark, device)
	}
	wantError(t, s.Unsubscribe(t.Context(), g.ID, g.secrets[0], devices[2].Endpoint), nil)
	for i, want := range []bool{false, true, false, true} {
		if g.subscribed(rules.Dark, devices[i]) != want {
			t.Errorf("device %d: want %v", i, want)
		}
	}
}

func TestARestoredGameStillAlertsItsPlayers(t *testing.T) {
	t.Parallel()
	service := newPushService(t)
	s, other := open(t, setup{Pusher: service.pusher()}), open(t, setup{Pusher: service.pusher()})
	g, b := invite(t, s).join(), service.browser(s, "en")
	g.subscribe(rules.Light, b)
	wantRestored(t, other, backupOf(t, s), online.Restoration{Restored: 1})
	g.via = [2]*online.Service{other, other}
	g.Game = must(g.stored())
	g.play("11-15")
	b.shows(t, "Your move")
}

func TestARemarkReachesAnotherInstanceAndLapses(t *testing.T) {
	t.Parallel()
	var c clock
	cluster := onlinetest.New(t, 1)
	here, there := open(t, setup{URL: cluster.URL(), Now: c.now}), open(t, setup{URL: cluster.URL(), Now: c.now})
	g := invite(t, here).join()
	g.via[rules.Light] = there
	await(t, g.watch(t.Context(), rules.Dark), at(g.Game))
	updates := g.watch(t.Context(), rules.Light)
	await(t, updates, at(g.Game))
	say := func(remark online.Remark) error { return here.Say(t.Context(), g.ID, g.secrets[rules.Dark], remark) }
	heard := func(remark online.Remark) {
		t.Helper()
		await(t, updates, func(u online.Update) bool { return at(g.Game)(u) && u.Said == [2]online.Remark{remark} })
	}
	wantError(t, say("free text"), online.ErrNotAllowed)
	wantError(t, here.Say(t.Context(), g.ID, newSecret(), online.Thanks), online.ErrSpectator)
	wantError(t, errors.Join(say(online.GoodLuck), say(online.GoodLuck)), nil)
	wantError(t, say(online.Thanks), online.ErrNotAllowed)
	heard(online.GoodLuck)
	c.advance(time.Minute)
	heard("")
	wantError(t, say(online.BeRightBack), nil)
	heard(online.BeRightBack)
	c.advance(time.Minute)
	g.play("11-15")
	heard("")
}
