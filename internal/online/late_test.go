package online_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
)

func TestChangeThatWasOvertaken(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	for _, c := range []struct {
		seen, meanwhile, step string
		want                  error
		moves                 string
		offer                 online.Action
		reason                game.Reason
	}{
		{meanwhile: "light:offer-draw", step: "dark:11-15", moves: "11-15", offer: online.OfferDraw},
		{seen: "dark:offer-draw", meanwhile: "light:decline-draw", step: "dark:11-15", moves: "11-15"},
		{seen: "11-15", meanwhile: "dark:offer-draw light:decline-draw dark:request-takeback", step: "light:22-18", moves: "11-15 22-18"},
		{meanwhile: "11-15 22-17 light:offer-draw", step: "dark:9-13", want: online.ErrStale, moves: "11-15 22-17", offer: online.OfferDraw},
		{seen: "11-15", meanwhile: "dark:request-takeback light:accept-takeback 9-13 dark:offer-draw", step: "light:22-18", want: online.ErrStale, moves: "9-13", offer: online.OfferDraw},
		{meanwhile: "light:resign light:offer-rematch", step: "dark:11-15", want: online.ErrStale, offer: online.OfferRematch, reason: game.Resigned},
		{meanwhile: "11-15 dark:offer-draw", step: "light:resign", moves: "11-15", reason: game.Resigned},
		{meanwhile: "dark:resign", step: "light:resign", want: online.ErrOver, reason: game.Resigned},
		{meanwhile: "dark:resign light:offer-rematch", step: "dark:resign", want: online.ErrRepeated, offer: online.OfferRematch, reason: game.Resigned},
		{meanwhile: "light:offer-draw", step: "dark:offer-draw", reason: game.Agreed},
		{meanwhile: "11-15 light:offer-draw", step: "dark:offer-draw", want: online.ErrStale, moves: "11-15", offer: online.OfferDraw},
		{meanwhile: "dark:offer-draw light:decline-draw", step: "dark:offer-draw", want: online.ErrStale},
		{seen: "dark:offer-draw", meanwhile: "light:decline-draw", step: "light:decline-draw", want: online.ErrRepeated},
		{seen: "dark:offer-draw", meanwhile: "11-15", step: "light:accept-draw", want: online.ErrStale, moves: "11-15", offer: online.OfferDraw},
		{seen: "dark:resign", meanwhile: "dark:offer-rematch light:accept-rematch", step: "dark:offer-rematch", want: online.ErrRepeated, reason: game.Resigned},
	} {
		t.Run(c.seen+", "+c.meanwhile+", "+c.step, func(t *testing.T) {
			g := invite(t, s).join().play(c.seen)
			seen := g.Version
			g.play(c.meanwhile).Version = seen
			wantError(t, g.step(c.step), c.want)
			if c.want == nil {
				g.Version = seen
				wantError(t, g.step(c.step), online.ErrRepeated)
			}
			if now := must(g.stored()); strings.Join(now.Moves, " ") != c.moves || now.Offer.Kind != c.offer || now.Outcome.Reason != c.reason {
				t.Errorf("got %v, %v, %v", now.Moves, now.Offer, now.Outcome)
			}
		})
	}
}

func TestCancelIsJudgedAsTheGameStands(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	waiting, joined := invite(t, s), invite(t, s)
	waiting.Version += 7 // as after a restore
	_, err := waiting.play("dark:cancel").stored()
	wantError(t, err, online.ErrCancelled)
	seen := joined.Version
	joined.join().Version = seen
	wantError(t, joined.step("dark:cancel"), online.ErrNotAllowed)
}

func TestOpenOfferIsAnsweredBeforeAnother(t *testing.T) {
	t.Parallel()
	g := invite(t, open(t, setup{})).join().play("11-15 light:offer-draw")
	if slices.Contains(g.Actions(rules.Dark, [2]bool{}), online.RequestTakeback) {
		t.Error("a takeback can be asked for over the other's offer")
	}
	if !slices.Contains(g.play("dark:decline-draw").Actions(rules.Dark, [2]bool{}), online.RequestTakeback) {
		t.Error("a takeback cannot be asked for after the answer")
	}
}

func TestBothPressRematchAndKeepTheirSecrets(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	for range 10 {
		g := invite(t, s).join().play("dark:resign")
		var errs [2]error
		var players sync.WaitGroup
		for side := range errs {
			players.Go(func() { _, errs[side] = s.Apply(t.Context(), g.change(rules.Side(side), online.OfferRematch, "")) })
		}
		players.Wait()
		wantError(t, errors.Join(errs[:]...), nil)
		rematch := must(s.Get(t.Context(), must(g.stored()).Rematch))
		for was, secret := range g.secrets {
			if side, seated := rematch.SeatOf(secret); !seated || side != rules.Side(was).Other() {
				t.Errorf("the secret of %v holds %v, %t", rules.Side(was), side, seated)
			}
		}
	}
}
