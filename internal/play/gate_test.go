package play

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

// A crowd queues, in a known order, at a gate whose only place is taken.
type crowd struct {
	*gate
	open   func()
	served []string
}

func newCrowd(t *testing.T) *crowd {
	c := &crowd{gate: newGate(1)}
	leave, err := c.enter(t.Context(), "first")
	if err != nil {
		t.Fatal(err)
	}
	c.open = func() { leave(); synctest.Wait() }
	return c
}

// arrive returns the refusal that a request gets at once, if any.
func (c *crowd) arrive(ctx context.Context, address string) error {
	refused := make(chan error, 1)
	go func() {
		leave, err := c.enter(ctx, address)
		if refused <- err; err == nil {
			c.served = append(c.served, address)
			leave()
		}
	}()
	synctest.Wait()
	if len(refused) > 0 {
		return <-refused
	}
	return nil
}

func TestAddressesTakeTurnsAtAGate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t)
		ctx, cancel := context.WithCancel(t.Context())
		_ = c.arrive(ctx, "gone")
		for _, address := range []string{"a", "a", "a", "b", "b", "c"} {
			_ = c.arrive(t.Context(), address)
		}
		cancel()
		synctest.Wait()
		c.open()
		c.open() // leaving twice frees one place
		if want := []string{"a", "b", "c", "a", "b", "a"}; !slices.Equal(c.served, want) || c.free != 1 || len(c.lines) != 0 {
			t.Errorf("served %v, want %v; %d places are free and %d lines left", c.served, want, c.free, len(c.lines))
		}
	})
}

func TestCrowdedGateRefusesTheGreedyFirstAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCrowd(t)
		for i := range 2*crowdPerCore + 2 {
			address := "greedy"
			if i > crowdPerCore {
				address = strconv.Itoa(i)
			}
			if err := c.arrive(t.Context(), address); errors.Is(err, ErrBusy) != (i == crowdPerCore || i > 2*crowdPerCore) {
				t.Errorf("request %d, from %s, got %v", i, address, err)
			}
		}
		c.open()
		if err := c.arrive(t.Context(), "greedy"); err != nil || len(c.served) != 2*crowdPerCore+1 {
			t.Errorf("afterwards got %v, with %d served", err, len(c.served))
		}
	})
}

func TestBusyComesBeforeAnyWorkAndAStuckPeerLosesItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := NewService(nil, nil)
		s.door = newGate(1)
		answer := func(message string, send func(Reply) error) error {
			request, _ := Parse([]byte(message))
			return s.Answer(t.Context(), Caller{Send: send}, request)
		}
		const show = `{"v":1,"type":"play","game":{"vs":"easy","side":"dark"}}`
		replies := make(chan Reply, 2*crowdPerCore)
		deliver := func(reply Reply) error { replies <- reply; return t.Context().Err() }

		go func() { _ = answer(show, func(Reply) error { <-t.Context().Done(); return nil }) }()
		synctest.Wait()
		for range crowdPerCore {
			go func() { _ = answer(show, deliver) }()
		}
		synctest.Wait()
		if err := answer(show, deliver); !errors.Is(err, ErrBusy) || len(replies) != 0 {
			t.Errorf("got %v after %d replies", err, len(replies))
		}
		if err := answer(`{"v":1,"type":"ping"}`, deliver); err != nil {
			t.Errorf("the heartbeat got %v", err)
		}
		<-time.After(longestTurn)
		synctest.Wait()
		if len(replies) != crowdPerCore+1 {
			t.Errorf("got %d replies, want %d", len(replies), crowdPerCore+1)
		}
	})
}
