// Package review is the section in which the coach goes over a game.
package review

import (
	"context"

	"checkers/internal/coach"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/match"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/tell"
	"checkers/web/ui"
)

// reportStep is the least progress, of 100, between two replies. Each holds the whole
// review so far, so only a bound on their number keeps the bytes in proportion to the game.
const reportStep = 10

var idleReview = words.Of("review.idle")

type section struct {
	master *master.Pool
	effort coach.Effort
}

// New returns the section. The coach's searches take their turns in pool.
func New(pool *master.Pool) app.Section { return section{pool, coach.Usual}.build() }

func (s section) build() app.Section {
	start := ui.TableOf(game.New(rules.Start()), rules.Dark, idleReview, ui.BySide(), ui.Status{Title: words.Of("review.title"), Tone: ui.Calm})
	return app.Section{
		Pages:       []app.Page{app.Fixed("/review", Screen(start))},
		Conversions: []app.Conversion{{Path: "/pdn/annotate", Convert: annotate}},
		Requests: []app.Handler{
			app.Handle("review", "review", s.review),
			app.Handle("review-look", app.LaneView, look),
			app.Handle("review-try", "review", s.try),
			app.Handle("review-tell", "review", retell),
		},
	}
}

// A reviewSubject is a stored game, or else a bare line.
type reviewSubject struct {
	Game  *match.Record `json:"game"`
	Rules string        `json:"rules"`
	FEN   string        `json:"fen"`
	Moves []string      `json:"moves"`
}

// A reviewed is a reviewSubject that has been checked and replayed.
type reviewed struct {
	game     *game.Game
	bottom   rules.Side
	who      ui.Players
	learners []rules.Side
	outcome  game.Outcome
}

func (r reviewSubject) replay() (reviewed, error) {
	if r.Game == nil {
		g, err := game.ReplayUnder(r.Rules, r.FEN, r.Moves)
		if err != nil {
			return reviewed{}, app.Refuse(app.BadRecord, "review.unreadable", err)
		}
		return reviewed{g, g.Rules().First, ui.BySide(), rules.Sides[:], game.Outcome{}}, nil
	}
	m, err := r.Game.Replay()
	if err != nil {
		return reviewed{}, app.Because(app.BadRecord, err)
	}
	if r.Game.Vs == match.Friend {
		return reviewed{m.Game, m.Side, ui.PlayersOf(m), rules.Sides[:], m.Outcome()}, nil
	}
	return reviewed{m.Game, m.Side, ui.PlayersOf(m), []rules.Side{m.Side}, m.Outcome()}, nil
}

// coach waits for the ending tables, without which the same game would get another review.
func (s section) coach(ctx context.Context, caller app.Caller, subject reviewSubject) (coach.Coach, error) {
	caller.Ticket.Leave()
	return coach.Coach{Effort: s.effort, Lend: coach.Pooled(ctx, s.master, caller.Ticket), Endless: subject.Game == nil}, s.master.AwaitTables(ctx)
}

// review streams a review as it grows. The last reply holds all of it.
func (s section) review(ctx context.Context, caller app.Caller, subject reviewSubject) error {
	r, err := subject.replay()
	if err != nil {
		return err
	}
	c, err := s.coach(ctx, caller, subject)
	if err != nil {
		return err
	}
	c.Outcome = r.outcome
	due := 0 // This is the progress at which to reply next.
	review, err := c.Review(ctx, r.game, r.learners, func(soFar coach.Review) error {
		if soFar.Progress < due {
			return nil
		}
		due = soFar.Progress + reportStep
		return caller.Send(app.Reply{More: true, State: tell.Review(r.who.Cast(ctx), r.game, soFar)})
	})
	if err != nil {
		return err
	}
	return caller.Send(app.Reply{State: tell.Review(r.who.Cast(ctx), r.game, review)})
}

type reviewTellRequest struct {
	reviewSubject
	Facts coach.Review `json:"facts"`
}

// retell puts the facts of a stored review into words.
func retell(ctx context.Context, caller app.Caller, request reviewTellRequest) error {
	r, err := request.replay()
	if err != nil {
		return err
	}
	if !request.Facts.Fits(r.game) {
		return app.Refuse(app.BadRequest, "coach.bad-facts")
	}
	return caller.Send(app.Reply{State: tell.Review(r.who.Cast(ctx), r.game, request.Facts)})
}

type reviewLookRequest struct {
	reviewSubject
	Ply    int      `json:"ply"`
	Branch []string `json:"branch"` // if present, even empty, played after Ply in place of the game's moves
	Open   bool     `json:"open"`   // the board takes a move
}

// look shows a position of the game, or of a line that leaves it.
func look(ctx context.Context, caller app.Caller, request reviewLookRequest) error {
	r, err := request.replay()
	if err != nil {
		return err
	}
	if err := match.CheckPly(r.game, request.Ply); err != nil {
		return app.Because(app.BadRequest, err)
	}
	const maxBranch = 64
	if len(request.Branch) > maxBranch {
		return app.Refuse(app.BadRequest, "review.long-branch", maxBranch)
	}
	g := r.game.Until(request.Ply)
	for _, text := range request.Branch {
		move, err := reviewMove(g, text)
		if err != nil {
			return err
		}
		g.Play(move)
	}
	idle := idleReview
	if request.Open {
		idle = words.Phrase{}
	}
	status := ui.Status{Title: words.Of("review.start"), Detail: ui.LastMove(g), Tone: ui.Calm}
	if g.Plies() > 0 {
		status.Title = words.Of("review.move", g.MoveNumber(g.Plies()-1))
	}
	table := ui.TableOf(g, r.bottom, idle, r.who, status)
	// The list keeps to the game, at the move that a branch or a try replaces.
	table.Moves = ui.MoveList{Game: r.game, Shown: request.Ply}
	if request.Branch != nil {
		table.Moves.Shown = min(request.Ply+1, r.game.Plies())
	}
	return caller.Send(app.Reply{Table: table.View(ctx), State: reviewLookState{Over: !g.Rules().CanMove(g.Position())}})
}

type reviewLookState struct {
	Over bool `json:"over"` // the side to move has lost
}

func reviewMove(g *game.Game, text string) (rules.Move, error) {
	move, err := g.ParseMove(text)
	if err != nil {
		return 0, app.Refuse(app.BadMove, "review.illegal", text, err)
	}
	return move, nil
}

type reviewTryRequest struct {
	reviewSubject
	Ply    int    `json:"ply"` // the moves before the marked one
	Move   string `json:"move"`
	Better string `json:"better"` // the review's advice
}

// try judges another move in place of one of the game's.
func (s section) try(ctx context.Context, caller app.Caller, request reviewTryRequest) error {
	r, err := request.replay()
	if err != nil {
		return err
	}
	if request.Ply < 0 || request.Ply >= r.game.Plies() {
		return app.Refuse(app.BadRequest, "review.no-move", request.Ply)
	}
	g := r.game.Until(request.Ply)
	attempt, err := reviewMove(g, request.Move)
	if err != nil {
		return err
	}
	better, err := reviewMove(g, request.Better)
	if err != nil {
		return err
	}
	c, err := s.coach(ctx, caller, request.reviewSubject)
	if err != nil {
		return err
	}
	verdict, err := c.Judge(ctx, g, attempt, r.game.Moves()[request.Ply], better)
	if err != nil {
		return err
	}
	return caller.Send(app.Reply{State: tell.Verdict(r.who.Cast(ctx), verdict, g.Position().Turn)})
}
