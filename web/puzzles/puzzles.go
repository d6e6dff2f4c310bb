package puzzles

import (
	"context"
	"strings"

	"checkers/internal/game"
	"checkers/internal/motif"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/tell"
	"checkers/web/ui"
)

type puzzleRequest struct {
	Puzzle    string `json:"puzzle"`
	Turn      int    `json:"turn"`      // how many moves the solver has found
	Move      string `json:"move"`      // a try; without one, the turn is shown
	Hint      int    `json:"hint"`      // 1 for the piece, 2 for the move
	TellTheme bool   `json:"tellTheme"` // the turn is shown with the theme, unless there is a hint or a move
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
	Frame   int        `json:"frame"` // its place among the request's replies
	Phase   string     `json:"phase"`
	Turn    int        `json:"turn"`
	Point   []int      `json:"point,omitempty"`   // the squares of a hint
	PlayOn  string     `json:"playOn,omitempty"`  // once finished, addresses
	Analyse string     `json:"analyse,omitempty"` // that take it further
	Idea    *tell.Idea `json:"idea,omitempty"`    // Idea leads from a solved puzzle to the lesson on its motif.
}

// A puzzleFrame is one position that the page is to show.
type puzzleFrame struct {
	table ui.Table
	state puzzleState
	motif motif.Motif // of a solved puzzle
}

// try answers with a reply for each position that follows from the request.
func try(ctx context.Context, caller app.Caller, request puzzleRequest) error {
	frames, err := request.frames()
	if err != nil {
		return err
	}
	for i, frame := range frames {
		frame.state.Frame, frame.state.Idea = i, tell.LessonOn(ctx, frame.motif)
		if err := caller.Send(app.Reply{More: i < len(frames)-1, State: frame.state, Table: frame.table.View(ctx)}); err != nil {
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
		return nil, app.Refuse(app.BadRequest, "puzzle.unknown", r.Puzzle)
	case r.Turn < 0 || r.Turn >= p.Moves():
		return nil, app.Refuse(app.BadRequest, "puzzle.no-turn", p.Moves()-1, r.Turn)
	case r.Hint < 0 || r.Hint > 2 || r.Hint > 0 && r.Move != "":
		return nil, app.Refuse(app.BadRequest, "puzzle.bad-hint")
	case r.Hint > 0:
		return []puzzleFrame{puzzleHint(p, r.Turn, r.Hint)}, nil
	case r.Move == "" && r.TellTheme:
		frame := frameAt(p, r.Turn)
		frame.table.Status = themeStatus(p)
		return []puzzleFrame{frame}, nil
	case r.Move == "":
		return []puzzleFrame{frameAt(p, r.Turn)}, nil
	}
	move, err := p.Game(r.Turn).Position().ParseMove(r.Move)
	if err != nil {
		return nil, app.Refuse(app.BadMove, "puzzle.illegal", r.Move, err)
	}
	if p.AlsoWins(r.Turn, move) {
		return puzzleSecondAnswer(p, move), nil
	}
	if move != p.Answer(r.Turn) {
		return puzzleRefutation(p, r.Turn, move), nil
	}
	return puzzleAnswered(p, r.Turn), nil
}

func puzzleTable(p *puzzle.Puzzle, g *game.Game, status ui.Status, idle words.Phrase) ui.Table {
	who := ui.Facing(p.Solver(), p.Solver().Other().Name(), words.Of("puzzle.defends"))
	return ui.TableOf(g, p.Solver(), idle, who, status)
}

func frameAt(p *puzzle.Puzzle, turn int) puzzleFrame {
	g := p.Game(turn)
	return puzzleFrame{table: puzzleTable(p, g, task(p, turn), words.Phrase{}), state: puzzleState{Phase: puzzleSolving, Turn: turn}}
}

func puzzleHint(p *puzzle.Puzzle, turn, level int) puzzleFrame {
	frame, path := frameAt(p, turn), p.Answer(turn).Path()
	if level == 1 {
		path = path[:1]
	}
	for _, square := range path {
		frame.state.Point = append(frame.state.Point, int(square))
	}
	frame.table.Status = hintStatus(path)
	return frame
}

// puzzlePlayOut returns a frame after each move of a line that starts at a turn.
func puzzlePlayOut(p *puzzle.Puzzle, line []rules.Move, status ui.Status, state puzzleState) (frames []puzzleFrame) {
	g := p.Game(state.Turn)
	for _, m := range line {
		g.Play(m)
		frames = append(frames, puzzleFrame{table: puzzleTable(p, g, status, words.Of("puzzle.idle-watch")), state: state})
	}
	return frames
}

// puzzleAnswered plays a right move, and then the defence or the finish.
func puzzleAnswered(p *puzzle.Puzzle, turn int) []puzzleFrame {
	state := puzzleState{Phase: puzzleRight, Turn: turn}
	if turn+1 < p.Moves() {
		right := ui.Status{Title: words.Of("puzzle.right"), Tone: ui.Good}
		return append(puzzlePlayOut(p, []rules.Move{p.Answer(turn)}, right, state), frameAt(p, turn+1))
	}
	wins := ui.Status{Title: words.Of("puzzle.wins"), Detail: words.Of("puzzle.watch"), Tone: ui.Good}
	frames := puzzlePlayOut(p, p.Whole()[2*turn:], wins, state)
	last, tally := &frames[len(frames)-1], game.TallyOf(p.Position(), p.Whole())
	last.state.Phase = puzzleFinished
	last.state.Analyse = "/analysis#fen=" + p.Position().FEN() + "&moves=" + strings.ReplaceAll(puzzle.Written(p.Whole()), " ", ",")
	last.table.Status = solvedStatus(tally)
	last.table.Status.Detail = words.Sentences(last.table.Status.Detail, words.Of("puzzle.was."+string(p.Kind), p.Difficulty()))
	last.table.Board.Idle = words.Of("puzzle.idle-solved")
	last.table = last.table.Still()
	if motifs := p.Motifs(); len(motifs) > 0 {
		last.motif = motifs[0]
	}
	if tally.Over() {
		last.table.Board.Result = game.WinFor(p.Solver())
	} else {
		last.state.PlayOn = againstMaster(tally.End, p.Solver())
	}
	return frames
}

// puzzleSecondAnswer ends a puzzle with a first move that wins too. It has no stored line, so Master defends it.
func puzzleSecondAnswer(p *puzzle.Puzzle, move rules.Move) []puzzleFrame {
	status := ui.Status{Title: words.Of("puzzle.solved"), Detail: words.Of("puzzle.second-answer", p.Answer(0).String()), Tone: ui.Good}
	frames := puzzlePlayOut(p, []rules.Move{move}, status, puzzleState{
		Phase:   puzzleFinished,
		PlayOn:  againstMaster(p.Position().Play(move), p.Solver()),
		Analyse: "/analysis#fen=" + p.Position().FEN() + "&moves=" + move.String(),
	})
	frames[0].table.Board.Idle = words.Of("puzzle.idle-solved")
	frames[0].table = frames[0].table.Still()
	return frames
}

func puzzleRefutation(p *puzzle.Puzzle, turn int, try rules.Move) []puzzleFrame {
	line := p.Refutation(turn, try)
	watch := ui.Status{Title: words.Of("puzzle.wrong"), Detail: words.Of("puzzle.watch-answer", p.Solver().Other().Name()), Tone: ui.Urgent}
	frames := puzzlePlayOut(p, line, watch, puzzleState{Phase: puzzleWrong, Turn: turn})
	last := &frames[len(frames)-1]
	last.state.Phase = puzzleRefuted
	last.table.Status = ui.Status{Title: words.Of("puzzle.gone"), Detail: whyNot(p.Game(turn).Position(), line), Tone: ui.Urgent}
	last.table.Board.Idle = words.Of("puzzle.idle-refuted")
	return frames
}
