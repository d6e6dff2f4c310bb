package play

import (
	"fmt"

	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/view"
)

// Why a board takes no move.
const (
	idleOver = "The game is over."
	idlePast = "This is an earlier position. Go back to the game to move."
)

// players holds the name and note of each side's strip, indexed by side.
type players [2]view.Player

// tableOf lays out g as it stands. The arguments after g are boardOf's.
func tableOf(g *game.Game, bottom rules.Side, idle string, who players) view.Table {
	position := g.Position()
	for _, side := range []rules.Side{rules.Dark, rules.Light} {
		who[side].Side = side.Word()
		who[side].Taken = g.At(0).Pieces(side.Other()).Count() - position.Pieces(side.Other()).Count()
		who[side].ToMove = position.Turn == side && idle != idleOver
	}
	return view.Table{
		Board: boardOf(g, bottom, idle),
		Dark:  who[rules.Dark],
		Light: who[rules.Light],
		Moves: moveListOf(g, g.Plies()),
	}
}

func moveListOf(g *game.Game, shown int) view.MoveList {
	return view.MoveList{
		Opening:    g.Opening(),
		Moves:      g.Written(),
		LightFirst: g.At(0).Turn == rules.Light,
		Shown:      shown,
	}
}

// pastTable lays out g as it stood after ply moves, with its whole move list.
func pastTable(g *game.Game, ply int, bottom rules.Side, who players) view.Table {
	table := tableOf(g.Until(ply), bottom, idlePast, who)
	table.Moves = moveListOf(g, ply)
	table.Status = view.Status{Title: "Looking back", Detail: "The start of the game.", Tone: view.Calm}
	if ply > 0 {
		table.Status.Detail = fmt.Sprintf("Move %d: %s", g.MoveNumber(ply-1), table.Board.Said)
	}
	return table
}

func (m *match) players() players {
	var who players
	switch {
	case m.computer:
		who[m.side] = view.Player{Name: "You", Note: m.side.String()}
		who[m.side.Other()] = view.Player{Name: m.level.Word(), Note: levelNote(m.level)}
	case m.record.Vs == vsOnline:
		who[m.side] = view.Player{Name: "You", Note: m.side.String()}
		who[m.side.Other()] = view.Player{Name: "Friend", Note: m.side.Other().String()}
	default:
		who[rules.Dark].Name, who[rules.Light].Name = rules.Dark.String(), rules.Light.String()
	}
	return who
}

func levelNote(level engine.Level) string {
	if level == engine.Master {
		return "thinks for up to a second"
	}
	return fmt.Sprintf("looks %d moves ahead", level.Depth())
}

// table lays out the match as it stands.
func (m *match) table() view.Table {
	status, idle := m.status()
	table := tableOf(m.game, m.side, idle, m.players())
	table.Status = status
	table.Board.Result = string(m.outcome().Result)
	return table
}

// status returns the sentence about the match, and why the player cannot move, if that is so.
func (m *match) status() (status view.Status, idle string) {
	outcome := m.outcome()
	switch {
	case outcome.Over() && m.computer:
		return endStatusFor(outcome, m.side, m.level.Word()), idleOver
	case outcome.Over():
		return endStatus(outcome), idleOver
	case !m.open():
		status = fullStatus()
		return status, status.Detail
	case m.computerToMove():
		status = view.Status{Title: m.level.Word() + " is thinking…", Tone: view.Calm}
		if m.game.Plies() > 0 {
			status.Detail = progress(m.game)
		}
		return status, "Wait for " + m.level.Word() + " to move."
	case m.computer:
		return turnStatus(m.game, "Your move"), ""
	}
	return turnStatus(m.game, m.game.Position().Turn.String()+" to move"), ""
}
