package play

import (
	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// The opponents that are not levels of the computer.
const (
	vsFriend = "friend"
	vsOnline = "online" // a finished online game, copied to the browser
)

const maxIDLength = 64

// A Record is a game as the browser keeps it.
type Record struct {
	ID    string   `json:"id"`
	Rev   int      `json:"rev"`
	FEN   string   `json:"fen"` // empty for the opening position
	Moves []string `json:"moves"`
	Vs    string   `json:"vs"`
	Side  string   `json:"side"` // the player's; with a friend, the one at the bottom
	Seed  uint64   `json:"seed"`

	// End is an end that the players chose. One that follows from the moves is never recorded.
	End *game.Outcome `json:"end"`
}

// A match is a record that has been checked and replayed.
type match struct {
	record   Record
	game     *game.Game
	side     rules.Side
	computer bool
	level    engine.Level
}

// replay checks every part of a record.
func (r Record) replay() (*match, error) {
	m := &match{record: r}
	var known bool
	if m.side, known = rules.ParseSide(r.Side); !known {
		return nil, badRecord("its side is %.20q, not dark or light", r.Side)
	}
	if r.Vs != vsFriend && r.Vs != vsOnline {
		level, err := engine.ParseLevel(r.Vs)
		if err != nil {
			return nil, badRecord("there is no opponent called %.20q", r.Vs)
		}
		m.computer, m.level = true, level
	}
	if len(r.ID) > maxIDLength {
		return nil, badRecord("its id is longer than %d characters", maxIDLength)
	}
	var err error
	if m.game, err = game.Replay(r.FEN, r.Moves); err != nil {
		return nil, badRecord("%.200v", err)
	}
	if ply, drawn := drawnEarly(m.game); drawn {
		return nil, badRecord("it goes on after the draw at move %d", m.game.MoveNumber(ply-1))
	}
	if r.End != nil && !m.couldChoose(*r.End) {
		return nil, badRecord("it cannot have ended as %.20q by %.20q", r.End.Result, r.End.Reason)
	}
	return m, nil
}

func badRecord(format string, args ...any) error {
	return Refuse(CodeBadRecord, "That game cannot be played: "+format+".", args...)
}

// drawnEarly finds a forty-move draw that the game has been played past.
func drawnEarly(g *game.Game) (ply int, drawn bool) {
	quiet := 0
	for ply, move := range g.Moves() {
		if quiet == game.DrawPlies {
			return ply, true
		}
		quiet++
		if !g.At(ply).Reversible(move) {
			quiet = 0
		}
	}
	return 0, false
}

func (m *match) couldChoose(end game.Outcome) bool {
	if m.game.Outcome().Over() {
		return false
	}
	switch end.Reason {
	case game.Resigned:
		_, won := end.Result.Winner()
		return won
	case game.Agreed:
		return end.Result == game.Draw
	case game.Repetition:
		return end.Result == game.Draw && m.game.CanClaimDraw()
	}
	return false
}

func (m *match) outcome() game.Outcome {
	if m.record.End != nil {
		return *m.record.End
	}
	return m.game.Outcome()
}

// open reports whether another move can be played.
func (m *match) open() bool {
	return !m.outcome().Over() && m.game.Plies() < game.MaxPlies
}

func (m *match) computerToMove() bool {
	return m.computer && m.open() && m.game.Position().Turn != m.side
}

// lastOwnMove returns the index of the latest move that a person at this
// device played, or -1.
func (m *match) lastOwnMove() int {
	index := m.game.Plies() - 1
	if index >= 0 && m.computer && m.game.At(index).Turn != m.side {
		index--
	}
	return index
}

// revise brings the record up to date with the game, as its next revision.
func (m *match) revise() *Record {
	m.record.Rev++
	m.record.Moves = append([]string{}, m.game.Written()...)
	revised := m.record
	return &revised
}
