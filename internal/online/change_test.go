package online_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"checkers/internal/game"
	"checkers/internal/online"
	"checkers/internal/rules"
)

func TestRefusalsNameTheirCauseAndChangeNothing(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	for _, c := range []struct {
		before, step string
		want         error
	}{
		{"", "light:22-18", online.ErrOutOfTurn},
		{"", "11-18", online.ErrIllegal},
		{"", "1 1", online.ErrIllegal},
		{"11-15 22-18", "9-13", rules.ErrMustJump},
		{"", "dark:", online.ErrNotAllowed},
		{"", "dark:join", online.ErrNotAllowed},
		{"", "dark:cancel", online.ErrNotAllowed},
		{"", "dark:claim-draw", online.ErrNotAllowed},
		{"", "dark:accept-draw", online.ErrNotAllowed},
		{"", "dark:offer-rematch", online.ErrNotAllowed},
		{"", "dark:request-takeback", online.ErrNotAllowed},
		{"11-15", "light:request-takeback", online.ErrNotAllowed},
		{"dark:offer-draw", "dark:accept-draw", online.ErrNotAllowed},
		{"dark:offer-draw", "dark:offer-draw", online.ErrNotAllowed},
		{"dark:offer-draw", "light:accept-takeback", online.ErrNotAllowed},
		{"11-15 light:offer-draw", "dark:request-takeback", online.ErrNotAllowed},
		{"11-15 dark:request-takeback", "light:offer-draw", online.ErrNotAllowed},
		{"11-15 22-18 dark:request-takeback", "light:request-takeback", online.ErrNotAllowed},
		{"dark:offer-draw light:decline-draw", "light:accept-draw", online.ErrNotAllowed},
		{"light:offer-draw 11-15", "dark:accept-draw", online.ErrNotAllowed},
		{"11-15 dark:request-takeback 22-18", "light:accept-takeback", online.ErrNotAllowed},
		{"dark:resign", "11-15", online.ErrOver},
		{"dark:resign", "light:resign", online.ErrOver},
		{"dark:offer-draw dark:resign", "light:accept-draw", online.ErrOver},
		{"11-15 dark:resign", "dark:request-takeback", online.ErrOver},
		{"dark:resign dark:offer-rematch light:decline-rematch", "light:accept-rematch", online.ErrNotAllowed},
		{"dark:resign dark:offer-rematch light:accept-rematch", "light:offer-rematch", online.ErrNotAllowed},
	} {
		t.Run(c.before+" then "+c.step, func(t *testing.T) {
			g := invite(t, s).join().play(c.before)
			wantError(t, g.step(c.step), c.want)
			if must(g.stored()).Version != g.Version {
				t.Error("the refused change was stored")
			}
		})
	}
}

func TestAgreementsChangeTheGame(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	agreed := game.Outcome{Result: game.Draw, Reason: game.Agreed}
	for _, c := range []struct {
		script, moves string
		outcome       game.Outcome
	}{
		{"light:resign", "", game.Resignation(rules.Light)},
		{"dark:offer-draw light:accept-draw", "", agreed},
		{"dark:offer-draw light:offer-draw", "", agreed},
		{"dark:offer-draw 11-15 light:accept-draw", "11-15", agreed},
		{"11-15 dark:request-takeback light:accept-takeback 9-13", "9-13", game.Outcome{}},
		{"11-15 22-18 dark:request-takeback light:accept-takeback", "", game.Outcome{}},
		{"11-15 22-18 light:request-takeback dark:accept-takeback", "11-15", game.Outcome{}},
		{"11-15 22-18 15x22 light:request-takeback dark:accept-takeback", "11-15", game.Outcome{}},
		{"11-15 dark:request-takeback light:decline-takeback", "11-15", game.Outcome{}},
	} {
		t.Run(c.script, func(t *testing.T) {
			g := must(invite(t, s).join().play(c.script).stored())
			if strings.Join(g.Moves, " ") != c.moves || g.Outcome != c.outcome || g.Offer != (online.Offer{}) {
				t.Errorf("got %v, %v, %v", g.Moves, g.Outcome, g.Offer)
			}
		})
	}
}

// randomGame plays seeded moves until stop holds or the game ends.
func randomGame(seed uint64, stop func(*game.Game) bool) *game.Game {
	random, g := rand.New(rand.NewPCG(seed, 0)), game.New(rules.Start())
	for !g.Outcome().Over() && !stop(g) {
		moves := g.Position().Moves(nil)
		g.Play(moves[random.IntN(len(moves))])
	}
	return g
}

func wholeGame() *game.Game {
	return randomGame(1, func(*game.Game) bool { return false })
}

func TestMovesEndTheGame(t *testing.T) {
	t.Parallel()
	want := wholeGame()
	g := invite(t, open(t, setup{})).join().play(strings.Join(want.Written(), " "))
	if g.Outcome != want.Outcome() || g.History().Position() != want.Position() {
		t.Errorf("got %v at %v", g.Outcome, g.History().Position())
	}
	wantError(t, g.step("dark:resign"), online.ErrOver)
}

func TestThirdRepetitionCanBeClaimed(t *testing.T) {
	t.Parallel()
	repeated := game.New(rules.Start())
	for seed := uint64(0); !repeated.CanClaimDraw() || repeated.Outcome().Over(); seed++ {
		repeated = randomGame(seed, (*game.Game).CanClaimDraw)
	}
	moves := repeated.Written()
	last := len(moves) - 1
	mover := repeated.Position().Turn.Other()
	claim := mover.Word() + ":claim-draw"
	s := open(t, setup{})
	before := func() *table { return invite(t, s).join().play(strings.Join(moves[:last], " ")) }
	wantError(t, before().step(mover.Other().Word()+":claim-draw"), online.ErrNotAllowed)

	overtaken := before().play(moves[last])
	seen := overtaken.Version
	overtaken.play(repeated.Position().Moves(nil)[0].String()).Version = seen
	for _, g := range []*table{before(), before().play(moves[last]), overtaken} {
		if g.play(claim); g.Outcome != (game.Outcome{Result: game.Draw, Reason: game.Repetition}) {
			t.Errorf("got %v", g.Outcome)
		}
	}
}

func TestResentMovePlaysOnce(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	g := invite(t, s).join()
	move, other := g.change(rules.Dark, online.Move, "11-15"), g.change(rules.Dark, online.Move, "9-13")
	errs := make([]error, 8)
	var senders sync.WaitGroup
	for i := range errs {
		senders.Go(func() { _, errs[i] = s.Apply(t.Context(), move) })
	}
	senders.Wait()
	errs = slices.DeleteFunc(errs, func(err error) bool { return errors.Is(err, online.ErrRepeated) })
	if len(errs) != 1 || errs[0] != nil {
		t.Errorf("besides the repeats, got %v", errs)
	}
	now, err := s.Apply(t.Context(), other)
	wantError(t, err, online.ErrStale)
	if errors.Is(err, online.ErrRepeated) || !slices.Equal(now.Moves, []string{"11-15"}) {
		t.Errorf("another move on the old version: got %v, %v", now.Moves, err)
	}
}

func TestMoveResentAfterItsTakebackIsStale(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	g := invite(t, s).join()
	move := g.change(rules.Dark, online.Move, "11-15")
	g.play("11-15 dark:request-takeback light:accept-takeback")
	_, err := s.Apply(t.Context(), move)
	wantError(t, err, online.ErrStale)
}

func TestSpectatorChangesNothing(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	for _, g := range []*table{invite(t, s), invite(t, s).join()} {
		for _, secret := range []online.Secret{"", newSecret(), online.Secret(g.ID)} {
			g.secrets[rules.Dark] = secret
			for _, step := range []string{"11-15", "dark:resign", "dark:cancel"} {
				wantError(t, g.step(step), online.ErrSpectator)
			}
		}
	}
}

func TestRematchChangesSides(t *testing.T) {
	t.Parallel()
	s := open(t, setup{})
	g := invite(t, s).join()
	seen := map[string]bool{g.ID: true}
	for range 3 {
		g.play("11-15 dark:resign dark:offer-rematch")
		accept := g.change(rules.Light, online.AcceptRematch, "")
		g.play("light:accept-rematch")
		again, err := s.Apply(t.Context(), accept)
		wantError(t, err, online.ErrRepeated)
		if again.Rematch != g.Rematch || seen[g.Rematch] {
			t.Fatalf("the rematch is %q, then %q", g.Rematch, again.Rematch)
		}
		seen[g.Rematch] = true
		g.Game = must(s.Get(t.Context(), g.Rematch))
		slices.Reverse(g.secrets[:])
	}
}
