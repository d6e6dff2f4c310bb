// Package tournament owns the rules of a tournament: who plays in it, how a round is paired and how
// results are counted. It knows no store and no clock, and the same tournament always pairs the same way.
//
//	t := Tournament{Terms: Terms{Name: "Club night", System: Swiss}}
//	err := t.Add("Ann", seat) // and the others
//	err = t.StartRound(now)
//	err = t.Enter(Place{Round: 1, Board: 1, Leg: 1}, Drawn)
//	rows := t.Standings()
//
// The JSON names here are stored, so they never change.
package tournament

import (
	"slices"
	"strings"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// The limits of one tournament.
const (
	MaxPlayers = 64 // counting those who have played and left
	MaxRounds  = 100
	MaxTitle   = 60 // characters
)

// A System is a way to pair the rounds.
type System string

// The systems.
const (
	RoundRobin System = "round-robin"
	Swiss      System = "swiss"
)

// Terms are what the organiser chooses at the start.
type Terms struct {
	Name   string     `json:"name"`
	Rules  string     `json:"rules,omitempty"` // the rule set's name, unless it is English
	Clock  game.Clock `json:"clock,omitzero"`
	System System     `json:"system"`
	// Ballot has each pair play a drawn opening twice, once from each side.
	Ballot bool `json:"ballot,omitempty"`
	// RealBoards has the games played away from the site, and their results entered.
	RealBoards bool `json:"realBoards,omitempty"`
}

// Check says why no tournament can be played on these terms.
func (t Terms) Check() error {
	v, err := rules.ParseVariant(t.Rules)
	switch {
	case t.Name == "":
		return words.Error("tournament.refused.no-name")
	case t.System != RoundRobin && t.System != Swiss:
		return words.Error("tournament.refused.system")
	case err != nil:
		return words.Error("online.bad-terms", err)
	case t.Ballot && v != rules.English:
		return words.Error("online.bad-terms", words.Error("store.english-ballot"))
	case t.Clock.Check() != nil:
		return words.Error("online.bad-terms", game.ErrClock)
	}
	return nil
}

// Variant returns the rule set of terms that have passed Check.
func (t Terms) Variant() *rules.Variant {
	v, _ := rules.ParseVariant(t.Rules)
	return v
}

// Legs returns the number of games that a pair plays in a round.
func (t Terms) Legs() int {
	if t.Ballot {
		return 2
	}
	return 1
}

// A Tournament is its terms and all that has happened under them. A method that fails changes nothing.
type Tournament struct {
	Terms
	Seed     uint64   `json:"seed"`              // draws the lots and the openings
	Players  []Player `json:"players,omitempty"` // in order of their numbers
	Numbers  int      `json:"numbers,omitempty"` // how many have been given out
	Rounds   []Round  `json:"rounds,omitempty"`
	Finished bool     `json:"finished,omitempty"`
}

// A Player is known by a number, which is never given to another.
type Player struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Seat   string `json:"seat"`          // a hashed secret
	Out    bool   `json:"out,omitempty"` // the player has left, and is not paired
}

var (
	errFinished = words.Error("tournament.refused.finished")
	errNoPlayer = words.Error("tournament.refused.no-player")
)

// Player returns the player with a number, or nil.
func (t *Tournament) Player(number int) *Player {
	return t.find(func(p Player) bool { return p.Number == number })
}

// Seated returns the player who holds a seat, or nil.
func (t *Tournament) Seated(seat string) *Player {
	return t.find(func(p Player) bool { return p.Seat == seat })
}

func (t *Tournament) find(wanted func(Player) bool) *Player {
	if i := slices.IndexFunc(t.Players, wanted); i >= 0 {
		return &t.Players[i]
	}
	return nil
}

// Add enters a player, who is paired from the next round on. A seat is entered only once.
func (t *Tournament) Add(name, seat string) error {
	switch {
	case t.Seated(seat) != nil:
		return nil
	case t.Finished:
		return errFinished
	case len(t.Players) >= MaxPlayers:
		return words.Error("tournament.refused.full", MaxPlayers)
	}
	if err := t.checkName(name, 0); err != nil {
		return err
	}
	t.Numbers++
	t.Players = append(t.Players, Player{Number: t.Numbers, Name: name, Seat: seat})
	return nil
}

// checkName keeps the names apart, since a list of pairings shows nothing else.
func (t *Tournament) checkName(name string, owner int) error {
	if name == "" {
		return words.Error("tournament.refused.no-name")
	}
	if t.find(func(p Player) bool { return p.Number != owner && strings.EqualFold(p.Name, name) }) != nil {
		return words.Error("tournament.refused.name-taken", name)
	}
	return nil
}

// Rename changes a player's name in every round.
func (t *Tournament) Rename(number int, name string) error {
	p := t.Player(number)
	if p == nil {
		return errNoPlayer
	}
	if err := t.checkName(name, number); err != nil {
		return err
	}
	p.Name = name
	return nil
}

// Reseat gives a player a new seat, after which the old one holds nothing.
func (t *Tournament) Reseat(number int, seat string) error {
	p := t.Player(number)
	if holder := t.Seated(seat); p == nil {
		return errNoPlayer
	} else if holder != nil && holder != p {
		return words.Error("tournament.refused.seat-taken")
	}
	p.Seat = seat
	return nil
}

// Remove pairs a player no more. One who has been in a round keeps their results, and any other is forgotten.
func (t *Tournament) Remove(number int) {
	if slices.ContainsFunc(t.Rounds, func(r Round) bool { return slices.Contains(r.field(), number) }) {
		t.Player(number).Out = true
		return
	}
	t.Players = slices.DeleteFunc(t.Players, func(p Player) bool { return p.Number == number })
}

// BringBack pairs a player again, from the next round on.
func (t *Tournament) BringBack(number int) error {
	p := t.Player(number)
	if p == nil {
		return errNoPlayer
	}
	p.Out = false
	return nil
}

// Finish makes the standings final, though a result can still be corrected.
func (t *Tournament) Finish() error {
	if t.Unfinished() > 0 {
		return errUnfinished
	}
	t.Finished = true
	return nil
}

// Check says why a tournament that was read from a store cannot be used.
func (t *Tournament) Check() error {
	sound := len(t.Players) <= MaxPlayers
	for _, r := range t.Rounds {
		sound = sound && !slices.ContainsFunc(r.field(), func(number int) bool { return t.Player(number) == nil }) &&
			!slices.ContainsFunc(r.Pairs, func(p Pair) bool { return len(p.Games) != t.Legs() })
	}
	if !sound {
		return errNoPlayer
	}
	return t.Terms.Check()
}
