package match

import (
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/ui"
)

// Players names the two strips.
func (m *Match) Players() ui.Players {
	switch {
	case m.Computer:
		return ui.Facing(m.Side, m.Level.Name(), m.Level.Manner())
	case m.Record.Vs == Online:
		return Named(FacingOnline(m.Side, m.Record.Anyone), m.Record.Names)
	}
	return Named(ui.BySide(), m.Record.Names)
}

// FacingOnline names the players of an online game, for the one who has side.
func FacingOnline(side rules.Side, stranger bool) ui.Players {
	if stranger {
		return ui.Facing(side, words.Of("player.opponent"), side.Other().Name())
	}
	return ui.FacingFriend(side)
}

// Named gives the strips the names that their players chose, Dark's first.
func Named(who ui.Players, names []string) ui.Players {
	for side, name := range names {
		if name != "" {
			who[side] = ui.Player{Name: words.Text(name), Note: rules.Side(side).Name()}
		}
	}
	return who
}

// Table lays out the match as it stands.
func (m *Match) Table() ui.Table {
	status, idle := m.Status()
	table := ui.TableOf(m.Game, m.Side, idle, m.Players(), status).Ended(m.Outcome().Result)
	table.Moves.Given = m.Record.Given
	return table
}

// Status returns the sentence about the match, and why the player cannot move, if that is so.
func (m *Match) Status() (status ui.Status, idle words.Phrase) {
	outcome := m.Outcome()
	switch {
	case outcome.Over() && m.Computer:
		return ui.EndStatusFor(outcome, m.Side, words.Of("end.wins", m.Level.Name())), ui.IdleOver
	case outcome.Over():
		return ui.EndStatus(outcome), ui.IdleOver
	case !m.open():
		return ui.FullStatus, ui.FullStatus.Detail
	case m.ComputerToMove():
		status = ui.Status{Title: words.Of("turn.thinking", m.Level.Name()), Tone: ui.Calm}
		if m.Game.Plies() > 0 {
			status.Detail = ui.Progress(m.Game)
		}
		return status, words.Of("idle.wait", m.Level.Name())
	}
	return ui.TurnStatus(m.Game, m.Computer), idle
}
