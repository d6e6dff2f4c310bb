package online

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// recordFormat must grow whenever a record gains a field or a word, since an
// older release would drop what it does not know on its next write.
const recordFormat = 4

// A record is a game as it is stored. The id is its key and the version its revision.
type record struct {
	Format  int          `json:"format"`
	Host    string       `json:"host"`
	Dark    string       `json:"dark,omitempty"`
	Light   string       `json:"light,omitempty"`
	Moves   string       `json:"moves,omitempty"`
	Outcome game.Outcome `json:"outcome,omitzero"`
	Offer   deed         `json:"offer,omitzero"`
	Last    deed         `json:"last,omitzero"`
	Rematch string       `json:"rematch,omitempty"`
	Created time.Time    `json:"created"`
	Moved   time.Time    `json:"moved"`

	// The rest came with format 2, but for two of the terms: the rule set came with format 3, and the tournament with 4.
	Terms
	Names     [2]string  `json:"names,omitzero"`
	Earlier   Score      `json:"earlier,omitzero"`
	CalledOff bool       `json:"calledOff,omitempty"`
	Times     game.Times `json:"times,omitempty"`
	Used      int64      `json:"used,omitempty"` // milliseconds
	Since     time.Time  `json:"since,omitzero"`
	Due       time.Time  `json:"due,omitzero"` // follows from the rest, but spares the umpires a replay
}

// deadlineOf reads no more of a record than says when time ends its game, if it does.
func deadlineOf(entry Entry) (d deadline, ticking bool) {
	var r struct {
		Format     int
		Clock      game.Clock
		Since, Due time.Time
	}
	if json.Unmarshal(entry.Data, &r) != nil || r.Format > recordFormat || r.Due.IsZero() {
		return d, false
	}
	return deadline{entry.Revision, r.Since, r.Due, paceOf(r.Clock)}, true
}

// A deed is a stored Offer or Event.
type deed struct {
	Action Action `json:"action"`
	By     string `json:"by"`
	On     uint64 `json:"on,omitempty"`
}

func newDeed(e Event) deed {
	if e.Action == "" {
		return deed{}
	}
	return deed{e.Action, e.By.Word(), e.On}
}

func (d deed) event() (Event, bool) {
	if d == (deed{}) {
		return Event{}, true
	}
	by, ok := rules.ParseSide(d.By)
	return Event{d.Action, by, d.On}, ok
}

func encode(g Game) ([]byte, error) {
	r := record{
		Format:  recordFormat,
		Host:    g.Host.Word(),
		Dark:    g.seats[rules.Dark],
		Light:   g.seats[rules.Light],
		Moves:   strings.Join(g.Moves, " "),
		Outcome: g.Outcome,
		Offer:   newDeed(Event{Action: g.Offer.Kind, By: g.Offer.By}),
		Last:    newDeed(g.Last),
		Rematch: g.Rematch,
		Created: g.Created.UTC(),
		Moved:   g.Moved.UTC(),

		Terms: g.Terms, Names: g.Names, Earlier: g.earlier, CalledOff: g.CalledOff, Times: g.Times, Used: g.used.Milliseconds(),
	}
	if g.Clock.Timed() {
		r.Since = g.since.UTC()
	}
	if g.ticking() {
		r.Due = r.Since.Add(g.allowance())
	}
	return json.Marshal(r)
}

// decode fails with ErrNewerFormat or ErrDamaged.
func decode(entry Entry) (Game, error) {
	g, err := parseRecord(entry.Data)
	if err == nil {
		g.ID, g.Version = entry.Key, entry.Revision
		return g, nil
	}
	return Game{}, unreadable(entry.Data, recordFormat, err)
}

var errMissingField = errors.New("a field is missing or has an unknown value")

// unreadable says whether a record that could not be read is of a format after the current one, or damaged.
func unreadable(data []byte, current int, why error) error {
	// The format is read alone, since a newer one may give other fields new shapes.
	var head struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(data, &head) == nil && head.Format > current {
		return fmt.Errorf("%w: format %d", ErrNewerFormat, head.Format)
	}
	return fmt.Errorf("%w: %w", ErrDamaged, why)
}

func parseRecord(data []byte) (Game, error) {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return Game{}, err
	}
	host, hostOK := rules.ParseSide(r.Host)
	offer, offerOK := r.Offer.event()
	last, lastOK := r.Last.event()
	if r.Format < 1 || r.Format > recordFormat || !hostOK || !offerOK || !lastOK || r.Moved.IsZero() {
		return Game{}, errMissingField
	}
	g := Game{
		Host: host, Moves: strings.Fields(r.Moves), Outcome: r.Outcome,
		Offer: Offer{offer.Action, offer.By}, Last: last, Rematch: r.Rematch,
		Created: r.Created, Moved: r.Moved, seats: [2]string{r.Dark, r.Light},
		Terms: r.Terms, Names: r.Names, earlier: r.Earlier, CalledOff: r.CalledOff,
		Times: r.Times, used: time.Duration(r.Used) * time.Millisecond, since: r.Since,
	}
	var err error
	if g.history, err = game.ReplayUnder(g.Rules, g.FEN, g.Moves); err != nil {
		return Game{}, err
	}
	if chosen := len(g.Moves) - g.Given; g.Given < 0 || chosen < 0 || g.Clock.Timed() && len(g.Times) != chosen {
		return Game{}, errors.New("its opening or its times do not fit its moves")
	}
	if last.Action == Move && len(g.Moves) == 0 || offer.Action == RequestTakeback && !g.canTakeBack(offer.By) {
		return Game{}, errors.New("it refers to a move that it does not hold")
	}
	return g, g.Clock.Check()
}
