// Package playout is the section in which positions are played out against Master: the endings
// that the trainer deals, and the sets of puzzles that players make and share as links.
package playout

import (
	"context"
	"errors"
	"slices"
	"time"

	"checkers/internal/engine/master"
	"checkers/internal/playout"
	"checkers/web/app"
)

// jobTime is about the longest that one of a referee's searches holds a searcher.
const jobTime = 100 * time.Millisecond

type section struct {
	master *master.Pool
	nodes  uint64
}

// New returns the section. Its searches take their turns in pool.
func New(pool *master.Pool) app.Section { return section{pool, playout.Nodes}.build() }

func (s section) build() app.Section {
	return app.Section{
		Pages: []app.Page{
			app.Fixed(trainerPath, TrainerScreen()),
			// These have a hyphen, which no puzzle's id has.
			app.Fixed(pupilPath, PupilScreen()),
			app.Fixed(setterPath, SetterScreen()),
		},
		Requests: []app.Handler{
			app.Handle("playout", app.LanePlay, s.play),
			app.Handle("playout-deal", app.LanePlay, s.deal),
			app.Handle("set-check", "review", s.check),
			app.Handle("set-write", app.LaneHint, write),
			app.Handle("set-read", app.LaneView, read),
		},
	}
}

// referee waits for the ending tables, without which the same move could get another verdict.
func (s section) referee(ctx context.Context, caller app.Caller) (*playout.Referee, error) {
	caller.Ticket.Leave()
	lend := func(job func(*master.Searcher)) error {
		return s.master.Do(ctx, caller.Ticket, jobTime, func(searcher *master.Searcher, _ time.Duration) { job(searcher) })
	}
	return playout.NewReferee(ctx, lend, s.nodes), s.master.AwaitTables(ctx)
}

type dealRequest struct {
	Material string      `json:"material"`
	Aim      playout.Aim `json:"aim"`
	Seed     uint64      `json:"seed"`
}

type dealState struct {
	FEN string `json:"fen"`
}

// deal picks an ending for the trainer.
func (s section) deal(ctx context.Context, caller app.Caller, request dealRequest) error {
	i := slices.IndexFunc(playout.Materials, func(m playout.Material) bool { return m.Name == request.Material })
	if i < 0 || !slices.Contains(playout.Materials[i].Aims(), request.Aim) {
		return app.Refuse(app.BadRequest, "playout.no-material", request.Material, string(request.Aim))
	}
	referee, err := s.referee(ctx, caller)
	if err != nil {
		return err
	}
	p, err := referee.Deal(playout.Materials[i], request.Aim, request.Seed)
	if errors.Is(err, playout.ErrNoDeal) {
		return app.Refuse(app.NotNow, "playout.no-deal")
	} else if err != nil {
		return err
	}
	return caller.Send(app.Reply{State: dealState{p.FEN()}})
}
