package online

import (
	"context"
	"sync"
	"time"

	"checkers/internal/rules"
)

const (
	// seekPause is the longest that a page is left without an answer, after which it asks again.
	seekPause = time.Second
	// withdrawWait bounds the work that is done for a page that has left.
	withdrawWait = time.Second
)

// A lobbyWatch is where this instance's pages wait for news of the lobby.
type lobbyWatch struct {
	writing sync.Mutex // so that they conflict only with other instances' pages

	mu       sync.Mutex
	lobby    lobby
	revision uint64
	changed  chan struct{} // closed and replaced at each change
}

func newLobbyWatch() *lobbyWatch { return &lobbyWatch{changed: make(chan struct{})} }

func (p *lobbyWatch) note(l lobby, revision uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.changed)
	p.lobby, p.revision, p.changed = l, revision, make(chan struct{})
}

// await returns when a lobby later than a revision has something for a seat to do, or after seekPause.
func (p *lobbyWatch) await(ctx context.Context, seat, variant string, after uint64, now func() time.Time) {
	ctx, cancel := context.WithTimeout(ctx, seekPause)
	defer cancel()
	for ctx.Err() == nil {
		p.mu.Lock()
		l, revision, changed := p.lobby, p.revision, p.changed
		p.mu.Unlock()
		l, step := l.after(seat, variant, now())
		if _, paired := l.pairOf(seat); revision > after && (step || paired) {
			return
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

// A Search is how the wait for an opponent stands.
type Search struct {
	Game  Game // zero until there is one
	Alone bool // nobody else is waiting for those rules
}

// Pairs reports whether this instance offers games between strangers.
func (s *Service) Pairs() bool { return !s.config.NoAnyone }

// Seek takes one step toward a game with a stranger who wants the same rules, for a page that has just asked.
// It tells how things stand, and without a game waits up to a second for news; the
// page must then ask again. A secret is paired once, however many pages ask with it.
// If ctx ends first, the secret leaves the lobby.
func (s *Service) Seek(ctx context.Context, secret Secret, v *rules.Variant, address string, tell func(Search) error) error {
	switch {
	case !s.Pairs():
		return ErrNoAnyone
	case !secret.valid():
		return ErrBadSecret
	}
	seat := secret.hash()
	defer func() {
		if ctx.Err() != nil {
			s.withdraw(context.WithoutCancel(ctx), seat)
		}
	}()
	admit := sync.OnceValue(func() error { return s.admit(ctx, address) })
	l, revision, err := s.changeLobby(ctx, func(l lobby) (lobby, bool, error) {
		next, changed := l.after(seat, v.Word(), s.config.Now())
		switch {
		case !changed || l.place(seat) >= 0:
			return next, changed, nil
		case len(next.Waiting)+len(next.Pairs) > maxLobby:
			return l, false, ErrFull
		}
		return next, true, admit()
	})
	if err != nil {
		return err
	}
	if p, paired := l.pairOf(seat); paired {
		// Both pages make the game, so it does not matter whose instance lives to do so.
		g, err := s.attempt(ctx, func() (Game, error) { return s.add(ctx, p.game(), func() error { return nil }) })
		if err != nil {
			return err
		}
		return tell(Search{Game: g})
	}
	if err := tell(Search{Alone: l.alone(seat, v.Word())}); err != nil {
		return err
	}
	s.lobbyWatch.await(ctx, seat, v.Word(), revision, s.config.Now)
	return nil
}

// withdraw spares the next player a question that would go unanswered. It may fail.
func (s *Service) withdraw(ctx context.Context, seat string) {
	ctx, cancel := context.WithTimeout(ctx, withdrawWait)
	defer cancel()
	_, _, _ = s.changeLobby(ctx, func(l lobby) (lobby, bool, error) { return l.without(seat), l.place(seat) >= 0, nil })
}

// changeLobby returns what change makes of the stored lobby, once that is stored if it differs.
func (s *Service) changeLobby(ctx context.Context, change func(lobby) (lobby, bool, error)) (l lobby, revision uint64, err error) {
	err = s.retry(ctx, func() (err error) {
		s.lobbyWatch.writing.Lock()
		defer s.lobbyWatch.writing.Unlock()
		if l, revision, err = readShared[lobby](ctx, s.store, lobbyKey); err != nil {
			return err
		}
		var changed bool
		if l, changed, err = change(l); changed && err == nil {
			revision, err = writeShared(ctx, s.store, lobbyKey, revision, l)
		}
		return err
	})
	return l, revision, err
}
