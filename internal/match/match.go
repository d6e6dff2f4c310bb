// Package match owns a game as the browser keeps it: the record, the checks on it,
// and what a player can do to it besides moving. Its errors are for the player to read.
package match

import (
	"slices"
	"unicode/utf8"

	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// The opponents that are not levels of the computer.
const (
	Friend = "friend"
	Online = "online" // in a record, a finished online game that was copied to the browser
)

// MaxIDLength bounds a game's id, in bytes.
const MaxIDLength = 64

// MaxThink bounds the time that Master may take for a move, in seconds.
const MaxThink = 10

// A Record is a game as the browser keeps it.
type Record struct {
	ID    string   `json:"id"`
	Rev   int      `json:"rev"`
	Rules string   `json:"rules,omitempty"` // the rule set's name; empty for English
	FEN   string   `json:"fen"`             // empty for the opening position
	Moves []string `json:"moves"`
	Vs    string   `json:"vs"`
	Side  string   `json:"side"` // the player's; with a friend, the one at the bottom
	Seed  uint64   `json:"seed"`
	// End is an end that the players chose, or the clock. One that follows from the moves is never recorded.
	End *game.Outcome `json:"end"`

	Given int      `json:"given,omitempty"` // the plies of a ballot, which cannot be taken back
	Names []string `json:"names,omitempty"` // Dark's first; either may be empty

	Think  int        `json:"think,omitempty"` // the seconds that Master may take for a move, if more than usual
	Clock  game.Clock `json:"clock,omitzero"`
	Times  game.Times `json:"times,omitempty"`  // only a tree needs them; any past the moves were taken back
	Anyone bool       `json:"anyone,omitempty"` // an online game was against a stranger
}

// A Match is a record that has been checked and replayed.
type Match struct {
	Record   Record
	Game     *game.Game
	Side     rules.Side
	Computer bool
	Level    engine.Level
}

// Replay checks every part of a record.
func (r Record) Replay() (*Match, error) {
	m := &Match{Record: r}
	var known bool
	if m.Side, known = rules.ParseSide(r.Side); !known {
		return nil, words.Error("match.side", r.Side)
	}
	var err error
	if m.Computer = r.Vs != Friend && r.Vs != Online; m.Computer {
		if m.Level, err = engine.ParseLevel(r.Vs); err != nil {
			return nil, words.Error("match.opponent", r.Vs)
		}
	}
	if len(r.ID) > MaxIDLength {
		return nil, words.Error("match.id", MaxIDLength)
	}
	if len(r.Names) > len(rules.Sides) || slices.ContainsFunc(r.Names, func(name string) bool { return utf8.RuneCountInString(name) > game.MaxNameLength }) {
		return nil, words.Error("match.names", game.MaxNameLength)
	}
	if r.Think < 0 || r.Think > MaxThink {
		return nil, words.Error("match.think", MaxThink)
	}
	if err := r.Clock.Check(); err != nil {
		return nil, words.Error("match.moves", err)
	}
	if m.Game, err = game.ReplayUnder(r.Rules, r.FEN, r.Moves); err != nil {
		return nil, words.Error("match.moves", err)
	}
	if r.Given < 0 || r.Given > m.Game.Plies() {
		return nil, words.Error("match.given")
	}
	if ply, drawn := m.Game.DrawnEarlier(); drawn {
		return nil, words.Error("match.past-draw", m.Game.MoveNumber(ply-1))
	}
	if r.End != nil && !m.couldChoose(*r.End) {
		return nil, words.Error("match.end", r.End.Result, r.End.Reason)
	}
	return m, nil
}

func (m *Match) couldChoose(end game.Outcome) bool {
	if m.Game.Outcome().Over() {
		return false
	}
	switch end.Reason {
	case game.Resigned:
		_, won := end.Result.Winner()
		return won
	case game.Abandoned:
		_, won := end.Result.Winner()
		return won && m.Record.Anyone
	case game.OutOfTime:
		return m.ClockRuns() && end == m.Game.TimeOut()
	case game.Agreed:
		return end.Result == game.Draw
	case game.Repetition:
		return end.Result == game.Draw && m.MayClaim()
	}
	return false
}

// Outcome returns how the match ended, by choice or by the moves.
func (m *Match) Outcome() game.Outcome {
	if m.Record.End != nil {
		return *m.Record.End
	}
	return m.Game.Outcome()
}

// MayClaim reports whether the moves let somebody at this device claim a draw by repetition.
func (m *Match) MayClaim() bool {
	return m.Game.MayClaimDraw(m.Side) || !m.Computer && m.Game.MayClaimDraw(m.Side.Other())
}

// ClockRuns reports whether the moves so far have started a clock that can run out, as the computer's cannot.
func (m *Match) ClockRuns() bool {
	return m.Record.Clock.Timed() && m.Game.Plies()-m.Record.Given >= game.FreePlies && (!m.Computer || m.Game.Position().Turn == m.Side)
}

// Open reports whether another move can be played.
func (m *Match) Open() bool { return !m.Outcome().Over() && m.Game.Plies() < game.MaxPlies }

// ComputerToMove reports whether an answer is due.
func (m *Match) ComputerToMove() bool {
	return m.Computer && m.Open() && m.Game.Position().Turn != m.Side
}

// CheckPly refuses a ply that g does not have.
func CheckPly(g *game.Game, ply int) error {
	if ply < 0 || ply > g.Plies() {
		return words.Error("match.no-ply", g.Plies(), ply)
	}
	return nil
}
