package play

import (
	"cmp"
	"context"
	"fmt"

	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/view"
)

func init() {
	register("analysis-check", LaneView, (*Service).checkAnalysis)
	register("analysis-show", LaneView, (*Service).showAnalysis)
}

// An analysisLine is one line of the tree that the page keeps. No draw rule binds it.
type analysisLine struct {
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
}

func (l analysisLine) replay() (*game.Game, error) {
	g, err := game.Replay(l.FEN, l.Moves)
	if err != nil {
		return nil, Refuse(CodeBadRecord, "That cannot be shown: %.200v.", err)
	}
	return g, nil
}

// checkAnalysis returns a typed position or line in its canonical form.
func (s *Service) checkAnalysis(_ context.Context, caller Caller, line analysisLine) error {
	g, err := line.replay()
	if err != nil {
		return err
	}
	return caller.Send(Reply{State: analysisLine{g.At(0).FEN(), append([]string{}, g.Written()...)}})
}

type analysisRequest struct {
	analysisLine
	Bottom string `json:"bottom"`
	Dark   string `json:"dark"` // the players' names, if they have any
	Light  string `json:"light"`
	// End is how the game ended, if this is its last position. An imported game gives no reason.
	End game.Outcome `json:"end"`
}

type analysisState struct {
	FEN     string `json:"fen"`
	Turn    string `json:"turn"`
	Opening string `json:"opening"`
	CanMove bool   `json:"canMove"`
}

// showAnalysis shows the end of a line, with the side to move free to play on.
func (s *Service) showAnalysis(_ context.Context, caller Caller, request analysisRequest) error {
	g, err := request.replay()
	if err != nil {
		return err
	}
	bottom, known := rules.ParseSide(cmp.Or(request.Bottom, rules.Dark.Word()))
	if !known {
		return Refuse(CodeBadRequest, "The side at the bottom is %.20q, not dark or light.", request.Bottom)
	}
	if _, won := request.End.Result.Winner(); request.End.Over() && !won && request.End.Result != game.Draw {
		return Refuse(CodeBadRequest, "The result is %.20q, not dark, light or draw.", request.End.Result)
	}
	who := players{rules.Dark: analysisPlayer(rules.Dark, request.Dark), rules.Light: analysisPlayer(rules.Light, request.Light)}
	table, position := analysisTable(g, bottom, who, request.End), g.Position()
	return caller.Send(Reply{
		State: analysisState{position.FEN(), position.Turn.Word(), g.Opening(), table.Board.Paths != ""},
		Views: []any{view.AnalysisStep{Board: table.Board, Dark: table.Dark, Light: table.Light, Status: table.Status}},
	})
}

func analysisPlayer(side rules.Side, name string) view.Player {
	if name == "" {
		return view.Player{Name: side.String()}
	}
	return view.Player{Name: clipTag(name), Note: side.String()}
}

func analysisTable(g *game.Game, bottom rules.Side, who players, end game.Outcome) view.Table {
	position := g.Position()
	status, idle := turnStatus(g, position.Turn.String()+" to move"), ""
	switch {
	case position.Movers() == 0:
		end, idle = g.Outcome(), idleOver
	case g.Plies() == game.MaxPlies:
		idle = fmt.Sprintf("A line holds %d plies.", game.MaxPlies)
		status.Detail = idle
	case position.Jumpers() != 0:
	case g.Plies() == 0:
		status.Detail = "Move either side in turn, and try any line."
	default:
		status.Detail = tellMove(g.At(g.Plies()-1), g.Moves()[g.Plies()-1])
	}
	if end.Over() {
		status = endStatus(end)
		status.Detail = cmp.Or(status.Detail, "The game ends here. You can try moves of your own.")
	}
	table := tableOf(g, bottom, idle, who)
	table.Status, table.Board.Result = status, string(end.Result)
	return table
}

// Analysis returns the analysis board at the opening position.
func Analysis() view.Analysis {
	who := players{rules.Dark: analysisPlayer(rules.Dark, ""), rules.Light: analysisPlayer(rules.Light, "")}
	board := view.Analysis{Table: analysisTable(game.New(rules.Start()), rules.Dark, who, game.Outcome{})}
	for _, level := range engine.Levels {
		board.Opponents = append(board.Opponents, view.Opponent{Key: level.String(), Name: level.Word()})
	}
	return board
}
