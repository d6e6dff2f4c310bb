package play

import (
	"context"

	"checkers/internal/endgame"
	"checkers/internal/engine"
	"checkers/internal/game"
)

// stalePlies is how long a game must go without progress before the computer
// agrees to a draw: ten moves each.
const stalePlies = 20

func init() {
	register("play", LanePlay, (*Service).play)
	register("look", LaneView, (*Service).look)
}

type playRequest struct {
	Game   Record `json:"game"`
	Action string `json:"action"`
	Steps  int    `json:"steps"` // how many times to undo; once if absent
}

// gameState is what the page needs to know of a game, besides how it looks.
type gameState struct {
	FEN      string        `json:"fen"`
	Turn     string        `json:"turn"`
	Outcome  *game.Outcome `json:"outcome,omitempty"`
	Thinking bool          `json:"thinking,omitempty"` // the computer is to move
	CanUndo  bool          `json:"canUndo,omitempty"`
	CanClaim bool          `json:"canClaim,omitempty"`
}

// play shows a record, after any action on it, and then the computer's answer if one is due.
func (s *Service) play(ctx context.Context, caller Caller, request playRequest) error {
	m, err := request.Game.replay()
	if err != nil {
		return err
	}
	var revised *Record
	if request.Action != "" && request.Action != "show" {
		if err := m.act(request.Action, request.Steps, s.master.Tables); err != nil {
			return err
		}
		revised = m.revise()
	}
	shown := m.reply(request.Game)
	shown.Game = revised
	shown.More = request.Action == "" && m.computerToMove()
	if err := caller.Send(shown); err != nil || !shown.More {
		return err
	}

	move, err := s.choose(ctx, caller, m)
	if err != nil {
		return err
	}
	m.game.Play(move)
	answered := m.reply(request.Game)
	answered.Game, answered.Move = m.revise(), move.String()
	return caller.Send(answered)
}

func (m *match) reply(asked Record) Reply {
	position := m.game.Position()
	state := gameState{
		FEN:      position.FEN(),
		Turn:     position.Turn.Word(),
		Thinking: m.computerToMove(),
		CanUndo:  m.canUndo(),
		CanClaim: m.canClaim(),
	}
	if outcome := m.outcome(); outcome.Over() {
		state.Outcome = &outcome
	}
	return Reply{ID: asked.ID, Rev: asked.Rev, State: state, Views: []any{m.table()}}
}

func (m *match) canUndo() bool {
	return m.record.Vs != vsOnline && (m.record.End != nil || m.lastOwnMove() >= 0)
}

func (m *match) canClaim() bool {
	return !m.outcome().Over() && m.game.CanClaimDraw()
}

func (m *match) act(action string, steps int, tables func() *endgame.Tables) error {
	switch action {
	case "undo":
		return m.undo(steps)
	case "resign":
		loser := m.game.Position().Turn
		if m.computer {
			loser = m.side
		}
		return m.end(game.Resignation(loser))
	case "draw":
		return m.agreeDraw(tables)
	case "claim":
		if !m.canClaim() {
			return Refuse(CodeNotNow, "A draw can be claimed only when a position stands for the third time.")
		}
		return m.end(game.Outcome{Result: game.Draw, Reason: game.Repetition})
	}
	return Refuse(CodeBadRequest, "There is no action %.40q.", action)
}

// undo takes back a chosen end, or else the player's last move and any answer to it.
func (m *match) undo(steps int) error {
	if !m.canUndo() {
		return Refuse(CodeNotNow, "There is no move to take back.")
	}
	for steps = max(steps, 1); steps > 0 && m.canUndo(); steps-- {
		chosen := m.record.End != nil
		m.record.End = nil
		if index := m.lastOwnMove(); index >= 0 && (!chosen || m.computerToMove()) {
			m.game = m.game.Until(index)
		}
	}
	return nil
}

var errGameOver = Refuse(CodeNotNow, "The game is already over.")

func (m *match) end(outcome game.Outcome) error {
	if m.outcome().Over() {
		return errGameOver
	}
	m.record.End = &outcome
	return nil
}

// agreeDraw ends the game in a draw, unless the computer would rather play on.
func (m *match) agreeDraw(tables func() *endgame.Tables) error {
	if m.computer && !m.outcome().Over() {
		if m.game.QuietPlies() < stalePlies {
			return Refuse(CodeNotNow, "%s plays on. It agrees only after ten moves each with no progress.", m.level.Word())
		}
		if m.computerAhead(tables) {
			return Refuse(CodeNotNow, "%s plays on, because it thinks it is ahead.", m.level.Word())
		}
	}
	return m.end(game.Outcome{Result: game.Draw, Reason: game.Agreed})
}

// computerAhead judges the position. Only Master may consult the solved endings.
func (m *match) computerAhead(tables func() *endgame.Tables) bool {
	position := m.game.Position()
	if m.level == engine.Master {
		if solved := tables(); solved != nil {
			if value, known := solved.Probe(position); known {
				outcome := value.After(m.game.QuietPlies()).Outcome
				return outcome != endgame.Draw && (outcome == endgame.Loss) == (position.Turn == m.side)
			}
		}
	}
	// The position is judged alone, or shuffling would make any lead look like a repetition.
	return engine.Ahead(game.New(position), m.side.Other())
}

type lookRequest struct {
	Game Record `json:"game"`
	Ply  int    `json:"ply"`
}

// look shows a game as it stood after some of its moves.
func (s *Service) look(_ context.Context, caller Caller, request lookRequest) error {
	m, err := request.Game.replay()
	if err != nil {
		return err
	}
	if err := checkPly(m.game, request.Ply); err != nil {
		return err
	}
	table := pastTable(m.game, request.Ply, m.side, m.players())
	return caller.Send(Reply{ID: m.record.ID, Rev: m.record.Rev, Views: []any{table}})
}

func checkPly(g *game.Game, ply int) error {
	if ply < 0 || ply > g.Plies() {
		return Refuse(CodeBadRequest, "The game has %d plies, so there is no ply %d.", g.Plies(), ply)
	}
	return nil
}
