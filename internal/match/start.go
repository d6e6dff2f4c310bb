package match

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A Start is the game that an address asks for. An empty Vs means the player's last choice.
type Start struct {
	Vs    string     `json:"vs"`
	Side  string     `json:"side"`
	Rules string     `json:"rules,omitempty"`
	FEN   string     `json:"fen"`
	Clock game.Clock `json:"clock,omitzero"`
	// Terms is "ballot" for a game from one. Moves and Given are then the ballot, unless it is still to be drawn.
	Terms string   `json:"terms,omitempty"`
	Moves []string `json:"moves,omitempty"`
	Given int      `json:"given,omitempty"`
}

// ParseStart reads an address's rules, vs, side, fen, handicap or ballot, clock and increment, any of which may be missing.
func ParseStart(query url.Values) (Start, error) {
	v, err := rules.ParseVariant(query.Get("rules"))
	if err != nil {
		return Start{}, words.Error("address.position", err)
	}
	start := Start{Rules: v.Word(), Vs: strings.ToLower(query.Get("vs")), Side: cmp.Or(strings.ToLower(query.Get("side")), v.First.Word())}
	if _, err := engine.ParseLevel(start.Vs); err != nil && start.Vs != "" && start.Vs != Friend && start.Vs != Online {
		return start, words.Error("address.opponent", query.Get("vs"))
	}
	if _, known := rules.ParseSide(start.Side); !known {
		return start, words.Error("address.side", query.Get("side"))
	}
	fen := query.Get("fen")
	if query.Has("handicap") {
		if fen, err = game.HandicapUnder(v, query.Get("handicap")); err != nil {
			return start, words.Error("address.position", err)
		}
	}
	if fen != "" {
		position, err := v.ParseFEN(fen)
		if err != nil {
			return start, words.Error("address.position", err)
		}
		if position != v.Start() {
			start.FEN = v.FEN(position)
		}
	}
	seconds, badSeconds := strconv.Atoi(cmp.Or(query.Get("clock"), "0"))
	increment, badIncrement := strconv.Atoi(cmp.Or(query.Get("increment"), "0"))
	start.Clock = game.Clock{Seconds: seconds, Increment: increment}
	if cmp.Or(badSeconds, badIncrement, start.Clock.Check()) != nil {
		return start, words.Error("address.position", game.ErrClock)
	}
	// An online game draws its own ballot.
	if query.Has("ballot") && start.Vs != Online {
		err = start.setBallot(query.Get("ballot"))
	}
	return start, err
}

// setBallot takes three moves with commas between them, or none for a ballot that is to be drawn.
func (s *Start) setBallot(moves string) error {
	if s.Rules != "" || s.FEN != "" {
		return words.Error("address.ballot-start")
	}
	if s.Terms = "ballot"; moves == "" {
		return nil
	}
	g, err := game.Replay("", strings.FieldsFunc(moves, func(r rune) bool { return r == ',' || r == ' ' }))
	if err != nil || !g.IsBallot() {
		return words.Error("address.ballot", moves)
	}
	s.Moves, s.Given = g.Written(), g.Plies()
	return nil
}
