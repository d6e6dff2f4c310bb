package play

import (
	"strings"

	"checkers/internal/app"
	"checkers/internal/endgame"
	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/match"
	"checkers/internal/rules"
)

// stalePlies is how long a game must go without progress before the computer
// agrees to a draw: ten moves each.
const stalePlies = 20

// A probe looks a position up in the solved endings.
type probe func(rules.Position) (endgame.Value, bool)

func act(m *match.Match, action string, steps int, solved probe) error {
	switch action {
	case "undo":
		return undo(m, steps)
	case "resign", "resign-dark", "resign-light":
		loser := m.Game.Position().Turn
		if m.Computer {
			loser = m.Side
		} else if named, ok := rules.ParseSide(strings.TrimPrefix(action, "resign-")); ok {
			loser = named
		}
		return end(m, game.Resignation(loser))
	case "time-out": // the device keeps the clocks, and says when one has run out
		if !m.ClockRuns() {
			return app.Refuse(app.NotNow, "action.no-clock")
		}
		return end(m, m.Game.TimeOut())
	case "draw":
		return agreeDraw(m, solved)
	case "claim":
		if !canClaim(m) {
			return app.Refuse(app.NotNow, "action.no-claim")
		}
		return end(m, game.Outcome{Result: game.Draw, Reason: game.Repetition})
	}
	return app.Refuse(app.BadRequest, "action.unknown", action)
}

func canClaim(m *match.Match) bool { return !m.Outcome().Over() && m.MayClaim() }

func canUndo(m *match.Match) bool {
	return m.Record.Vs != match.Online && (m.Record.End != nil || lastOwnMove(m) >= 0)
}

// lastOwnMove returns the index of the latest move that a person at this device played, or -1.
func lastOwnMove(m *match.Match) int {
	index := m.Game.Plies() - 1
	if index >= 0 && m.Computer && m.Game.At(index).Turn != m.Side {
		index--
	}
	if index < m.Record.Given {
		return -1
	}
	return index
}

// undo takes back a chosen end, or else the player's last move and any answer to it.
func undo(m *match.Match, steps int) error {
	if !canUndo(m) {
		return app.Refuse(app.NotNow, "action.no-undo")
	}
	for steps = max(steps, 1); steps > 0 && canUndo(m); steps-- {
		chosen := m.Record.End != nil
		m.Record.End = nil
		if index := lastOwnMove(m); index >= 0 && (!chosen || m.ComputerToMove()) {
			m.Game = m.Game.Until(index)
		}
	}
	return nil
}

func end(m *match.Match, outcome game.Outcome) error {
	if m.Outcome().Over() {
		return app.Refuse(app.NotNow, "action.over")
	}
	m.Record.End = &outcome
	return nil
}

// agreeDraw ends the game in a draw, unless the computer would rather play on.
func agreeDraw(m *match.Match, solved probe) error {
	if m.Computer && !m.Outcome().Over() {
		if m.Game.QuietPlies() < stalePlies {
			return app.Refuse(app.NotNow, "action.too-soon", m.Level.Name())
		}
		if computerAhead(m, solved) {
			return app.Refuse(app.NotNow, "action.ahead", m.Level.Name())
		}
	}
	return end(m, game.Outcome{Result: game.Draw, Reason: game.Agreed})
}

// computerAhead judges the position. Only Master may consult the solved endings.
func computerAhead(m *match.Match, solved probe) bool {
	position := m.Game.Position()
	if m.Level == engine.Master {
		if value, known := solved(position); known {
			outcome := value.After(m.Game.QuietPlies()).Outcome
			return outcome != endgame.Draw && (outcome == endgame.Loss) == (position.Turn == m.Side)
		}
	}
	// The position is judged alone, or shuffling would make any lead look like a repetition.
	return engine.Ahead(game.New(position), m.Side.Other())
}
