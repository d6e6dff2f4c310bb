package online

import (
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// Terms are what a game is played under. A rematch keeps them. The zero Terms are
// an untimed English game between friends from the usual position.
type Terms struct {
	Rules  string     `json:"rules,omitempty"` // the rule set's name, unless it is English
	Clock  game.Clock `json:"clock,omitzero"`
	FEN    string     `json:"fen,omitempty"`    // the start, unless it is the usual one
	Given  int        `json:"given,omitempty"`  // the plies of a drawn opening, with which the moves begin
	Anyone bool       `json:"anyone,omitempty"` // the players are strangers whom the lobby paired

	Tournament string `json:"tournament,omitempty"` // the id of the one that the game belongs to
	Round      int    `json:"round,omitempty"`
	Board      int    `json:"board,omitempty"`
}

// A Choice is the side that a host asks for. Anything but Dark and Light is Chance.
type Choice string

// The choices, spelled as in addresses.
const (
	Chance Choice = ""
	Dark   Choice = "dark"
	Light  Choice = "light"
)

// An Invitation is the game that a host asks for.
type Invitation struct {
	Rules  string     `json:"rules,omitempty"`
	Side   Choice     `json:"side"`
	Name   string     `json:"name,omitempty"`
	Clock  game.Clock `json:"clock,omitzero"`
	FEN    string     `json:"fen,omitempty"`
	Ballot bool       `json:"ballot,omitempty"` // asks for a drawn three-move opening
}

// Check says why no game can be made of the invitation, in a Refusal of the kind ErrBadTerms.
func (in Invitation) Check() error {
	_, err := in.game()
	return err
}

// game draws what is left to chance. The game has no id, seats or dates yet.
func (in Invitation) game() (g Game, err error) {
	var chosen bool
	if g.Host, chosen = rules.ParseSide(string(in.Side)); !chosen {
		g.Host = rules.Side(rand.IntN(2))
	}
	if g.Names[g.Host], err = tidyName(in.Name); err != nil {
		return g, err
	}
	if err := in.Clock.Check(); err != nil {
		return g, &Refusal{ErrBadTerms, err}
	}
	start, err := game.ReplayUnder(in.Rules, in.FEN, nil)
	switch {
	case err != nil:
		return g, &Refusal{ErrBadTerms, err}
	case start.Outcome().Over() || start.Position().Pieces(start.Position().Turn.Other()) == 0:
		return g, &Refusal{ErrBadTerms, words.Error("store.start-over")}
	case in.Ballot && start.Rules() != rules.English:
		return g, &Refusal{ErrBadTerms, words.Error("store.english-ballot")}
	}
	g.Rules, g.FEN = start.Rules().Word(), start.StartFEN()
	if in.Ballot && g.FEN != "" {
		return g, &Refusal{ErrBadTerms, words.Error("store.two-starts")}
	}
	if in.Ballot {
		g.Moves = game.DrawBallot(rand.Uint64())
	}
	g.Clock, g.Given = in.Clock, len(g.Moves)
	return g, nil
}

func tidyName(name string) (string, error) { return tidy(name, game.MaxNameLength) }

// tidy puts a name on one line, without the characters that would reorder the text around it.
// One that shows nothing is no name.
func tidy(name string, longest int) (string, error) {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
	if !strings.ContainsFunc(name, isVisible) {
		return "", nil
	}
	if utf8.RuneCountInString(name) > longest {
		return "", &Refusal{ErrBadTerms, words.Error("store.long-name", longest)}
	}
	return name, nil
}

func isVisible(r rune) bool {
	const brailleBlank = '\u2800'
	return r != brailleBlank && !unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

// forRematch returns the terms for the players once they have changed sides. A handicap stays with its player.
func (t Terms) forRematch(played *game.Game) Terms {
	if side, men := played.Handicap(); men > 0 {
		t.FEN = played.Rules().FEN(game.Handicap(played.Rules(), side.Other(), men))
	}
	return t
}

// A Score counts a pair's games, for those who now have each side.
type Score struct {
	Dark  int `json:"dark"`
	Light int `json:"light"`
	Draws int `json:"draws"`
}

// IsRematch reports whether the pair has played before.
func (g Game) IsRematch() bool { return g.earlier != Score{} }

// Score returns the pair's running score, this game included once it has a result.
func (g Game) Score() Score {
	score := g.earlier
	switch g.Outcome.Result {
	case game.DarkWins:
		score.Dark++
	case game.LightWins:
		score.Light++
	case game.Draw:
		score.Draws++
	}
	return score
}
