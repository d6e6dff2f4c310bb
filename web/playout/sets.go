package playout

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"checkers/internal/game"
	"checkers/internal/playout"
	"checkers/internal/rules"
	"checkers/web/app"
	"checkers/web/ui"
)

// maxOrigin bounds a site's address, so that the longest set's link still fits a QR code.
const maxOrigin = 230

// A puzzleView is a playout.Puzzle as the page holds it.
type puzzleView struct {
	FEN   string      `json:"fen"`
	Aim   playout.Aim `json:"aim"`
	Line  []string    `json:"line"`
	Given bool        `json:"given"`
}

func viewOf(p playout.Puzzle) puzzleView {
	return puzzleView{p.Start.FEN(), p.Aim, append([]string{}, rules.English.WriteAll(p.Line)...), p.Given}
}

func (v puzzleView) puzzle() (playout.Puzzle, error) {
	p, err := playRequest{FEN: v.FEN, Aim: v.Aim}.puzzle()
	if err != nil {
		return p, err
	}
	g, err := game.Replay(v.FEN, v.Line)
	if err != nil || g.Plies() > playout.MaxLine {
		return p, app.Refuse(app.BadRecord, "set.bad-line", playout.MaxLine)
	}
	p.Line, p.Given = g.Moves(), v.Given
	return p, nil
}

// A checkRequest is a position that a setter has picked: the one after some moves from a FEN.
type checkRequest struct {
	FEN    string      `json:"fen"`
	Before []string    `json:"before"`
	Line   []string    `json:"line"`   // Line is the solution, if the setter has one.
	Result game.Result `json:"result"` // Result is the setter's, if there is one.
}

type checkState struct {
	puzzleView
	Doubts []doubtView `json:"doubts"`
}

// A doubtView holds facts and no sentence, as the page stores it.
type doubtView struct {
	Kind playout.DoubtKind `json:"kind"`
	Side string            `json:"side"`
	Move string            `json:"move,omitempty"`
}

// check makes a puzzle of a position, and says what the engine doubts.
func (s section) check(ctx context.Context, caller app.Caller, request checkRequest) error {
	g, err := game.Replay(request.FEN, request.Before)
	if err == nil {
		g, err = game.Replay(g.FEN(), request.Line)
	}
	if err != nil {
		return app.Because(app.BadRecord, err)
	}
	if _, won := request.Result.Winner(); !won && request.Result != game.Draw && request.Result != "" {
		return app.Refuse(app.BadRequest, "request.bad-field", "result", "text")
	}
	referee, err := s.referee(ctx, caller)
	if err != nil {
		return err
	}
	p, doubts, err := referee.Check(g, request.Result)
	if errors.Is(err, playout.ErrNothingToPlay) {
		return app.Refuse(app.BadRecord, "playout.nothing-to-play")
	} else if err != nil {
		return err
	}
	state := checkState{viewOf(p), []doubtView{}}
	for _, d := range doubts {
		view := doubtView{Kind: d.Kind, Side: d.Side.Word()}
		if d.Move != 0 {
			view.Move = d.Move.String()
		}
		state.Doubts = append(state.Doubts, view)
	}
	return caller.Send(app.Reply{State: state})
}

// A setView is a playout.Set as the page holds it.
type setView struct {
	Title   string       `json:"title"`
	Puzzles []puzzleView `json:"puzzles"`
}

type writeRequest struct {
	setView
	Origin string `json:"origin"` // Only the page knows the address that it was opened at.
}

type writeState struct {
	Link string    `json:"link"`
	QR   ui.QRCode `json:"qr"`
}

// write answers with a set's link. The set is in the link's fragment, so nothing is stored.
func write(_ context.Context, caller app.Caller, request writeRequest) error {
	set := playout.Set{Title: strings.TrimSpace(request.Title)}
	if len(request.Puzzles) == 0 || len(request.Puzzles) > playout.MaxPuzzles || utf8.RuneCountInString(set.Title) > playout.MaxTitle || len(request.Origin) > maxOrigin {
		return app.Refuse(app.BadRequest, "set.bounds", playout.MaxPuzzles, playout.MaxTitle, maxOrigin)
	}
	for _, view := range request.Puzzles {
		p, err := view.puzzle()
		if err != nil {
			return err
		}
		set.Puzzles = append(set.Puzzles, p)
	}
	link := request.Origin + pupilPath + "#" + set.Code()
	code, err := ui.QRCodeOf(link)
	if err != nil {
		return err
	}
	return caller.Send(app.Reply{State: writeState{link, code}})
}

type readRequest struct {
	Code string `json:"code"`
}

// read unpacks the code from a set's link.
func read(_ context.Context, caller app.Caller, request readRequest) error {
	set, err := readSet(request.Code)
	if err != nil {
		return err
	}
	view := setView{Title: set.Title}
	for _, p := range set.Puzzles {
		view.Puzzles = append(view.Puzzles, viewOf(p))
	}
	return caller.Send(app.Reply{State: view})
}

func readSet(code string) (playout.Set, error) {
	set, err := playout.ReadSet(code)
	if errors.Is(err, playout.ErrNewer) {
		return set, app.Refuse(app.BadRecord, "js.analysis.link-newer")
	} else if err != nil {
		return set, app.Refuse(app.BadRecord, "set.damaged")
	}
	return set, nil
}
