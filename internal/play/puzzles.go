package play

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"checkers/internal/coach/puzzle"
	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/view"
)

func init() { register("puzzle", LanePlay, (*Service).puzzle) }

// PuzzlePage returns the page of the puzzle with an id, or of the day's if the
// id is empty. It is nil if the set has no such puzzle.
func PuzzlePage(id string, now time.Time) (*view.Puzzles, error) {
	set, err := puzzle.Embedded()
	if err != nil {
		return nil, err
	}
	daily := set.Daily(now)
	p := daily
	if id != "" {
		if p = set.Find(id); p == nil {
			return nil, nil
		}
	}
	page := &view.Puzzles{
		ID: p.ID(), Title: "Puzzle of the day", Today: id == "", Grade: string(p.Grade),
		DailyID: daily.ID(), Table: puzzleTurn(p, 0).table,
	}
	for _, grade := range puzzle.Grades {
		shelf := view.PuzzleShelf{Grade: string(grade), Name: puzzleGrades[grade], IDs: set.IDs(grade)}
		if number := slices.Index(shelf.IDs, id) + 1; number > 0 {
			page.Title = fmt.Sprintf("%s puzzle %d", shelf.Name, number)
		}
		page.Shelves = append(page.Shelves, shelf)
	}
	return page, nil
}

// RetiredPuzzle shows the position that an id stands for, if it stands for one.
func RetiredPuzzle(id string) (view.RetiredPuzzle, bool) {
	position, ok := puzzle.PositionOf(id)
	if !ok {
		return view.RetiredPuzzle{}, false
	}
	return view.RetiredPuzzle{
		Board:  boardOf(game.New(position), position.Turn, idleOver),
		Solver: position.Turn.String(),
		Pieces: piecesInWords(position),
		Play:   againstMaster(position, position.Turn),
	}, true
}

func againstMaster(position rules.Position, side rules.Side) string {
	return "/?" + url.Values{"vs": {engine.Master.String()}, "side": {side.Word()}, "fen": {position.FEN()}}.Encode()
}

type puzzleRequest struct {
	Puzzle string `json:"puzzle"`
	Turn   int    `json:"turn"` // how many moves the solver has found
	Move   string `json:"move"` // a try; without one, the turn is shown
	Hint   int    `json:"hint"` // 1 for the piece, 2 for the move
}

// The phases of a puzzle.
const (
	puzzleSolving  = "solving"  // the solver is to move
	puzzleRight    = "right"    // the solution is being played out
	puzzleWrong    = "wrong"    // a refutation is
	puzzleRefuted  = "refuted"  // the solver may try the turn again
	puzzleFinished = "finished" // it is solved
)

type puzzleState struct {
	Frame   int    `json:"frame"` // its place among the request's replies
	Phase   string `json:"phase"`
	Turn    int    `json:"turn"`
	Point   []int  `json:"point,omitempty"`   // the squares of a hint
	PlayOn  string `json:"playOn,omitempty"`  // once finished, addresses
	Analyse string `json:"analyse,omitempty"` // that take it further
}

// A puzzleFrame is one position that the page is to show.
type puzzleFrame struct {
	table view.Table
	state puzzleState
}

// puzzle answers with a reply for each position that follows from the request.
func (s *Service) puzzle(_ context.Context, caller Caller, request puzzleRequest) error {
	frames, err := request.frames()
	if err != nil {
		return err
	}
	for i, frame := range frames {
		frame.state.Frame = i
		if err := caller.Send(Reply{More: i < len(frames)-1, State: frame.state, Views: []any{frame.table}}); err != nil {
			return err
		}
	}
	return nil
}

func (r puzzleRequest) frames() ([]puzzleFrame, error) {
	set, err := puzzle.Embedded()
	if err != nil {
		return nil, err
	}
	p := set.Find(r.Puzzle)
	switch {
	case p == nil:
		return nil, Refuse(CodeBadRequest, "There is no puzzle %.20q.", r.Puzzle)
	case r.Turn < 0 || r.Turn >= p.Moves():
		return nil, Refuse(CodeBadRequest, "The puzzle's turns are 0 to %d, so there is no turn %d.", p.Moves()-1, r.Turn)
	case r.Hint < 0 || r.Hint > 2 || r.Hint > 0 && r.Move != "":
		return nil, Refuse(CodeBadRequest, "A hint is 1 or 2, and comes without a move.")
	case r.Hint > 0:
		return []puzzleFrame{puzzleHint(p, r.Turn, r.Hint)}, nil
	case r.Move == "":
		return []puzzleFrame{puzzleTurn(p, r.Turn)}, nil
	}
	move, err := p.Game(r.Turn).Position().ParseMove(r.Move)
	if err != nil {
		return nil, Refuse(CodeBadMove, "%.40q cannot be played here: %.200v.", r.Move, err)
	}
	if move != p.Answer(r.Turn) {
		return puzzleRefutation(p, r.Turn, move), nil
	}
	return puzzleAnswered(p, r.Turn), nil
}

func puzzleTable(p *puzzle.Puzzle, g *game.Game, status view.Status, idle string) view.Table {
	var who players
	who[p.Solver()] = view.Player{Name: "You", Note: p.Solver().String()}
	who[p.Solver().Other()] = view.Player{Name: p.Solver().Other().String(), Note: "plays its best defence"}
	table := tableOf(g, p.Solver(), idle, who)
	table.Status = status
	return table
}

func puzzleTurn(p *puzzle.Puzzle, turn int) puzzleFrame {
	g := p.Game(turn)
	return puzzleFrame{puzzleTable(p, g, puzzleTask(p, turn), ""), puzzleState{Phase: puzzleSolving, Turn: turn}}
}

func puzzleHint(p *puzzle.Puzzle, turn, level int) puzzleFrame {
	frame, path := puzzleTurn(p, turn), p.Answer(turn).Path()
	if level == 1 {
		path = path[:1]
	}
	for _, square := range path {
		frame.state.Point = append(frame.state.Point, int(square))
	}
	frame.table.Status = puzzleHintStatus(frame.state.Point)
	return frame
}

// puzzlePlayOut returns a frame after each move of a line that starts at a turn.
func puzzlePlayOut(p *puzzle.Puzzle, line []rules.Move, status view.Status, state puzzleState) (frames []puzzleFrame) {
	g := p.Game(state.Turn)
	for _, m := range line {
		g.Play(m)
		frames = append(frames, puzzleFrame{puzzleTable(p, g, status, "Watch the board for a moment."), state})
	}
	return frames
}

// puzzleAnswered plays a right move, and then the defence or the finish.
func puzzleAnswered(p *puzzle.Puzzle, turn int) []puzzleFrame {
	state := puzzleState{Phase: puzzleRight, Turn: turn}
	if turn+1 < p.Moves() {
		right := view.Status{Title: "That's it", Tone: view.Good}
		return append(puzzlePlayOut(p, []rules.Move{p.Answer(turn)}, right, state), puzzleTurn(p, turn+1))
	}
	wins := view.Status{Title: "That wins", Detail: "Watch how it goes on.", Tone: view.Good}
	frames := puzzlePlayOut(p, p.Whole()[2*turn:], wins, state)
	last, tally := &frames[len(frames)-1], puzzle.TallyOf(p.Position(), p.Whole())
	last.state.Phase = puzzleFinished
	last.state.Analyse = "/analysis#fen=" + p.Position().FEN() + "&moves=" + strings.ReplaceAll(puzzle.Written(p.Whole()), " ", ",")
	last.table.Status = puzzleSolvedStatus(tally)
	last.table.Board.Idle = "This puzzle is solved."
	last.table.Dark.ToMove, last.table.Light.ToMove = false, false
	if tally.Over() {
		last.table.Board.Result = string(game.WinFor(p.Solver()))
	} else {
		last.state.PlayOn = againstMaster(tally.End, p.Solver())
	}
	return frames
}

func puzzleRefutation(p *puzzle.Puzzle, turn int, try rules.Move) []puzzleFrame {
	line := p.Refutation(turn, try)
	watch := view.Status{Title: "Not that one", Detail: "Watch " + p.Solver().Other().String() + "'s answer.", Tone: view.Urgent}
	frames := puzzlePlayOut(p, line, watch, puzzleState{Phase: puzzleWrong, Turn: turn})
	last := &frames[len(frames)-1]
	last.state.Phase = puzzleRefuted
	last.table.Status = view.Status{Title: "The win is gone", Detail: puzzleWhyNot(p.Game(turn).Position(), line), Tone: view.Urgent}
	last.table.Board.Idle = "Press Try again to take your move back."
	return frames
}
