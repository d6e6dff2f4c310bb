package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"checkers/internal/online"
	"checkers/internal/pdn"
	"checkers/web/app"
	section "checkers/web/tournament"

	"github.com/coder/websocket/wsjson"
)

const swissPlayers = 16

// A crashSwiss is what its organiser and players know to be stored.
type crashSwiss struct {
	id    string
	key   online.Secret
	seats map[string]online.Secret // by name

	mu      sync.Mutex
	paired  map[string]string // "Dark v Light" by "round.board", as first seen
	results map[string]string // likewise, those that were confirmed
	ids     map[string]string // likewise, the online games
}

// tournamentState returns the first state that a request gives and is wanted, and fails once the socket dies.
func (p *onlinePage) tournamentState(ctx context.Context, request onlineRequest, wanted func(section.State) bool) (section.State, error) {
	ctx, cancel := context.WithTimeout(ctx, onlinePatience)
	defer cancel()
	for err := p.send(ctx, request); ; {
		var reply struct {
			N     int
			State section.State
			Error *app.Refusal
		}
		if err == nil {
			err = wsjson.Read(ctx, p.conn, &reply)
		}
		switch {
		case err != nil:
			return reply.State, err
		case reply.N != p.n:
		case reply.Error != nil && reply.Error.Code == app.Unavailable:
			err = p.send(ctx, request)
		case reply.Error != nil:
			return reply.State, reply.Error
		case reply.State.Problem.Code == "" && wanted(reply.State):
			return reply.State, nil
		}
	}
}

func (s *crashSwiss) order(ctx context.Context, page *onlinePage, fields onlineRequest) (section.State, error) {
	fields["type"], fields["id"], fields["key"] = "tournament-send", s.id, s.key
	return page.tournamentState(ctx, fields, func(section.State) bool { return true })
}

// games downloads the tournament, and fails if a board has other players than when it was first seen.
func (s *crashSwiss) games(t *testing.T, server onlineInstance) (games []*pdn.Game) {
	t.Helper()
	response, err := http.Get(server.url + "/t/" + s.id + "/pdn")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusConflict && len(s.paired) == 0 {
		return nil
	}
	for reader := pdn.NewReader(response.Body, pdn.Options{}); ; {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) && len(games) >= len(s.paired) {
			return games
		}
		if err != nil || g.Err != nil {
			t.Fatalf("after %d of %d games: %v, %+v", len(games), len(s.paired), err, g)
		}
		place, pair := g.Tags.Get("Round"), g.Tags.Get("Black")+" v "+g.Tags.Get("White")
		if first := s.paired[place]; first != "" && first != pair {
			t.Fatalf("board %s was %s, and is now %s", place, first, pair)
		}
		s.paired[place], games = pair, append(games, g)
	}
}

// finish ends a game, by a resignation or at every fourth board by the organiser's word, and notes the result once that is confirmed.
func (s *crashSwiss) finish(ctx context.Context, page *onlinePage, g *pdn.Game) (err error) {
	place, result := g.Tags.Get("Round"), "1/2-1/2"
	var round, board int
	if _, err := fmt.Sscanf(place, "%d.%d", &round, &board); err != nil {
		return err
	}
	if board%4 == 0 {
		_, err = s.order(ctx, page, onlineRequest{"step": "result", "round": round, "board": board, "leg": 1, "result": result})
	} else {
		side := (round + board) % 2
		result = []string{"0-1", "1-0"}[side]
		err = s.resign(ctx, page, place, s.seats[g.Tags.Get([]string{"Black", "White"}[side])])
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		s.results[place] = result
	}
	return err
}

// resign finds a player's game as their page does, unless they have been there before.
func (s *crashSwiss) resign(ctx context.Context, page *onlinePage, place string, secret online.Secret) error {
	s.mu.Lock()
	id := s.ids[place]
	s.mu.Unlock()
	if id == "" {
		follow := onlineRequest{"type": "tournament-follow", "entries": []onlineRequest{{"id": s.id, "secret": secret}}}
		state, err := page.tournamentState(ctx, follow, func(state section.State) bool { return state.Game != "" })
		if err != nil {
			return err
		}
		s.mu.Lock()
		id, s.ids[place] = state.Game, state.Game
		s.mu.Unlock()
	}
	_, err := page.ask(ctx, onlineRequest{"type": "online-send", "id": id, "secret": secret, "action": "resign"})
	return err
}

// advance finishes the open games or else starts the next round, and calls onConfirmed for each step that is answered.
func (s *crashSwiss) advance(t *testing.T, server onlineInstance, pages []*onlinePage, onConfirmed func()) {
	games := s.games(t, server)
	var finishing sync.WaitGroup
	open := 0
	for _, g := range games {
		place, stored := g.Tags.Get("Round"), g.Tags.Get("Result")
		s.mu.Lock()
		confirmed := s.results[place]
		s.mu.Unlock()
		if confirmed != "" && stored != "*" && stored != confirmed {
			t.Errorf("board %s has %s, but %s was confirmed", place, stored, confirmed)
		}
		if confirmed != "" {
			continue
		}
		page := pages[open]
		open++
		finishing.Go(func() {
			err := s.finish(t.Context(), page, g)
			if _, refused := errors.AsType[*app.Refusal](err); refused {
				t.Errorf("board %s: %v", place, err)
			} else if err == nil {
				onConfirmed()
			}
		})
	}
	if finishing.Wait(); open > 0 {
		return
	}
	// No confirmed result is ever sent again, so the round can start only if the server finds each by itself.
	// The organiser's page has lost every answer to a start, and so repeats the last one first.
	round := len(games) * 2 / swissPlayers
	watch := onlineRequest{"type": "tournament-watch", "id": s.id}
	if _, err := pages[0].tournamentState(t.Context(), watch, func(section.State) bool { return s.isWhole(t, server) }); err != nil {
		t.Fatal(err)
	}
	for next := max(round, 1); next <= round+1; next++ {
		if state, err := s.order(t.Context(), pages[0], onlineRequest{"step": "start", "round": next}); err != nil || state.Round != next {
			t.Fatalf("starting round %d: %+v, %v", next, state, err)
		}
	}
	onConfirmed()
}

// isWhole reports whether the tournament has every confirmed result.
func (s *crashSwiss) isWhole(t *testing.T, server onlineInstance) bool {
	return !slices.ContainsFunc(s.games(t, server), func(g *pdn.Game) bool {
		confirmed := s.results[g.Tags.Get("Round")]
		return confirmed != "" && confirmed != g.Tags.Get("Result")
	})
}

func TestKillingTheServerDuringASwissLosesNoResultAndPairsNoRoundTwice(t *testing.T) {
	t.Parallel()
	const kills = 20
	program, data, random := buildForOnline(t), t.TempDir(), rand.New(rand.NewPCG(1, 2))
	s := &crashSwiss{key: newSecret(), seats: map[string]online.Secret{}, paired: map[string]string{}, results: map[string]string{}, ids: map[string]string{}}
	server := startOnlineInstance(t, program, "--data", data)
	page := server.open(t)
	state, err := page.tournamentState(t.Context(), onlineRequest{"type": "tournament-create", "key": s.key, "name": "Swiss", "system": "swiss"}, func(section.State) bool { return true })
	for s.id = state.ID; err == nil && len(s.seats) < swissPlayers; {
		name := fmt.Sprint("P", len(s.seats))
		s.seats[name] = newSecret()
		_, err = s.order(t.Context(), page, onlineRequest{"step": "join", "name": name, "secret": s.seats[name]})
	}
	if err != nil {
		t.Fatal(err)
	}
	afterStart := 0
	for kill := 0; kill < kills && !t.Failed(); kill++ {
		pages := make([]*onlinePage, swissPlayers/2)
		for i := range pages {
			pages[i] = server.open(t)
		}
		// The kill follows hard on a confirmation, while other results are on their way or the round's games are being made.
		var steps atomic.Int32
		for steps.Store(1 + random.Int32N(2)); steps.Load() > 0 && !t.Failed(); {
			results := len(s.results)
			s.advance(t, server, pages, func() {
				if steps.Add(-1) == 0 {
					server.kill()
				}
			})
			if steps.Load() == 0 && len(s.results) == results {
				afterStart++
			}
		}
		server = startOnlineInstance(t, program, "--data", data)
	}
	if _, err := server.open(t).tournamentState(t.Context(), onlineRequest{"type": "tournament-watch", "id": s.id}, func(section.State) bool { return s.isWhole(t, server) }); err != nil {
		t.Fatal(err)
	}
	if afterStart == 0 {
		t.Error("no kill came just after a round was paired")
	}
	t.Logf("%d rounds, %d confirmed results; %d kills came just after a pairing", len(s.paired)*2/swissPlayers, len(s.results), afterStart)
}
