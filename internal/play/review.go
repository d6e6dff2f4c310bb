package play

import (
	"context"
	"errors"
	"strconv"
	"time"

	"checkers/internal/coach"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/view"
)

// reviewReportGap is the least time between two reports of a review's progress.
const reviewReportGap = 150 * time.Millisecond

const idleReview = "This is a review. Choose a marked move, then Try again, to play."

func init() {
	register("review", LaneReview, (*Service).review)
	register("review-look", LaneView, (*Service).reviewLook)
	register("review-try", LaneReview, (*Service).reviewTry)
}

// A reviewSubject is a stored game, or else a bare line.
type reviewSubject struct {
	Game  *Record  `json:"game"`
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
}

// A reviewed is a reviewSubject that has been checked and replayed.
type reviewed struct {
	game     *game.Game
	bottom   rules.Side
	who      players
	learners []rules.Side
}

func (r reviewSubject) replay() (reviewed, error) {
	both := []rules.Side{rules.Dark, rules.Light}
	if r.Game == nil {
		g, err := game.Replay(r.FEN, r.Moves)
		if err != nil {
			return reviewed{}, Refuse(CodeBadRecord, "That game cannot be reviewed: %.200v.", err)
		}
		return reviewed{g, rules.Dark, players{{Name: rules.Dark.String()}, {Name: rules.Light.String()}}, both}, nil
	}
	m, err := r.Game.replay()
	if err != nil {
		return reviewed{}, err
	}
	if r.Game.Vs == vsFriend {
		return reviewed{m.game, m.side, m.players(), both}, nil
	}
	who := m.players()
	who[m.side.Other()].Note = m.side.Other().String() // the sentences name sides
	return reviewed{m.game, m.side, who, []rules.Side{m.side}}, nil
}

func (s *Service) reviewCoach(ctx context.Context, caller Caller, subject reviewSubject) coach.Coach {
	c := s.coachFor(ctx, caller)
	c.Endless = subject.Game == nil
	return c
}

// review streams a review as it grows. The last reply holds all of it.
func (s *Service) review(ctx context.Context, caller Caller, subject reviewSubject) error {
	r, err := subject.replay()
	if err != nil {
		return err
	}
	var sent time.Time
	c := s.reviewCoach(ctx, caller, subject)
	lend := c.Lend
	// A review that has begun waits for room in a full queue, since a refusal would have it start again.
	c.Lend = func(want time.Duration, job func(*master.Searcher, time.Duration)) error {
		for {
			if err := lend(want, job); sent.IsZero() || !errors.Is(err, ErrBusy) {
				return err
			}
			select {
			case <-ctx.Done():
				return ctx.Err()
			case <-time.After(want):
			}
		}
	}
	review, err := c.Review(ctx, r.game, r.learners, func(soFar coach.Review) error {
		if time.Since(sent) < reviewReportGap {
			return nil
		}
		sent = time.Now()
		return caller.Send(Reply{More: true, State: soFar})
	})
	if err != nil {
		return err
	}
	return caller.Send(Reply{State: review})
}

type reviewLookRequest struct {
	reviewSubject
	Ply    int      `json:"ply"`
	Branch []string `json:"branch"` // if present, even empty, played after Ply in place of the game's moves
	Open   bool     `json:"open"`   // the board takes a move
}

// reviewLook shows a position of the game, or of a line that leaves it.
func (s *Service) reviewLook(_ context.Context, caller Caller, request reviewLookRequest) error {
	r, err := request.replay()
	if err != nil {
		return err
	}
	if err := checkPly(r.game, request.Ply); err != nil {
		return err
	}
	const maxBranch = 64
	if len(request.Branch) > maxBranch {
		return Refuse(CodeBadRequest, "A branch can have at most %d plies.", maxBranch)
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
		idle = ""
	}
	table := tableOf(g, r.bottom, idle, r.who)
	// The list keeps to the game, at the move that a branch or a try replaces.
	shown := request.Ply
	if request.Branch != nil {
		shown = min(shown+1, r.game.Plies())
	}
	table.Moves, table.Status = moveListOf(r.game, shown), view.Status{Title: "The start", Tone: view.Calm}
	if g.Plies() > 0 {
		table.Status.Title, table.Status.Detail = "Move "+strconv.Itoa(g.MoveNumber(g.Plies()-1)), table.Board.Said
	}
	return caller.Send(Reply{Views: []any{table}, State: reviewLookState{Over: g.Position().Movers() == 0}})
}

type reviewLookState struct {
	Over bool `json:"over"` // the side to move has lost
}

func reviewMove(g *game.Game, text string) (rules.Move, error) {
	move, err := g.Position().ParseMove(text)
	if err != nil {
		return 0, Refuse(CodeBadMove, "The move %.40q cannot be played there: %.200v.", text, err)
	}
	return move, nil
}

type reviewTryRequest struct {
	reviewSubject
	Ply    int    `json:"ply"` // the moves before the marked one
	Move   string `json:"move"`
	Better string `json:"better"` // the review's advice
}

// reviewTry judges another move in place of one of the game's.
func (s *Service) reviewTry(ctx context.Context, caller Caller, request reviewTryRequest) error {
	r, err := request.replay()
	if err != nil {
		return err
	}
	if request.Ply < 0 || request.Ply >= r.game.Plies() {
		return Refuse(CodeBadRequest, "The game has no move after ply %d to try again.", request.Ply)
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
	verdict, err := s.reviewCoach(ctx, caller, request.reviewSubject).Judge(ctx, g, attempt, r.game.Moves()[request.Ply], better)
	if err != nil {
		return err
	}
	return caller.Send(Reply{State: verdict})
}

// ReviewTable is the review screen before it has a game.
func ReviewTable() view.Table {
	r, _ := reviewSubject{}.replay() // the opening position is always legal
	table := tableOf(r.game, r.bottom, idleReview, r.who)
	table.Status = view.Status{Title: "Review", Tone: view.Calm}
	return table
}
