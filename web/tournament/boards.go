package tournament

import (
	"context"

	"checkers/internal/online"
	"checkers/internal/tournament"
)

// boards follows the games that a projector shows, one for each board of the latest round.
type boards struct {
	store *online.Service
	moved chan online.Game
	shown map[string]*shownGame // by id
}

type shownGame struct {
	board int
	game  online.Game // zero until it has been read
	stop  context.CancelFunc
}

func newBoards(store *online.Service) *boards {
	return &boards{store, make(chan online.Game), map[string]*shownGame{}}
}

// onShow returns the game to show at a board: a ballot's second once that has begun.
func (s sight) onShow(board int) tournament.Place {
	first := tournament.Place{Round: len(s.Rounds), Board: board, Leg: 1}
	last := tournament.Place{Round: len(s.Rounds), Board: board, Leg: s.Legs()}
	if s.Game(last).Online != "" || s.RealBoards && s.Game(first).Result() != "" {
		return last
	}
	return first
}

func (s sight) boardCount() int {
	if len(s.Rounds) == 0 {
		return 0
	}
	return len(s.Rounds[len(s.Rounds)-1].Pairs)
}

// follow watches the games that are now to be shown, and no others, until ctx ends.
func (b *boards) follow(ctx context.Context, s sight) {
	before := b.shown
	b.shown = map[string]*shownGame{}
	for board := 1; board <= s.boardCount(); board++ {
		at := s.onShow(board)
		if id := s.GameID(at); before[id] != nil {
			b.shown[id] = before[id]
			delete(before, id)
		} else if s.Game(at).Online != "" {
			b.shown[id] = &shownGame{board: board, stop: b.watch(ctx, id)}
		}
	}
	for _, old := range before {
		old.stop()
	}
}

func (b *boards) watch(ctx context.Context, id string) context.CancelFunc {
	ctx, stop := context.WithCancel(ctx)
	go func() {
		for update := range b.store.Watch(ctx, id, "") {
			select {
			case b.moved <- update.Game:
			case <-ctx.Done():
			}
		}
	}()
	return stop
}

// take notes a game, and returns its board if that has to be drawn again, or else 0.
func (b *boards) take(g online.Game) int {
	shown := b.shown[g.ID]
	if shown == nil || shown.game.Version == g.Version {
		return 0
	}
	shown.game = g
	return shown.board
}

// A tile is one board as a projector shows it.
type tile struct {
	board   int
	players [2]tournament.Player // by rules.Side
	scores  [2]string            // in this round, once it has a result
	online  bool
	game    online.Game // zero if there is none to draw
}

func (b *boards) tile(s sight, board int) tile {
	at := s.onShow(board)
	t := tile{board: board, players: s.Sides(at), online: !s.RealBoards}
	if shown := b.shown[s.GameID(at)]; shown != nil {
		t.game = shown.game
	}
	pair := s.Rounds[at.Round-1].Pairs[board-1]
	for side, p := range t.players {
		if points := pair.PointsOf(p.Number); pair.Games[0].Result() != "" {
			t.scores[side] = points.String()
		}
	}
	return t
}
