package game

import (
	"strings"
	"testing"
)

func TestOpeningIsTheLastNamedPositionReached(t *testing.T) {
	for _, c := range []struct{ fen, moves, want string }{
		{"", "", ""},
		{"", "11-15", "Old Faithful"},
		{"", "11-15 23-19 8-11", "Old Faithful"},
		{"", "11-15 23-19 8-11 22-17 9-13", "Laird and Lady"},
		{"", "11-15 23-19 8-11 22-17 9-13 25-22", "Laird and Lady Refused"},
		{"", "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22 12-16 24-20 10-15", "Single Corner"},
		{"", "9-13 21-17 11-15", "Switcher"},
		{"", "11-15 22-17 8-11 23-19 4-8", "Old Fourteenth"},
		{"B:W21-32:B1-12", "9-13", "Edinburgh"},
		{"W:W21-32:B1-10,12,15", "22-18", ""},
	} {
		g, err := Replay(c.fen, strings.Fields(c.moves))
		if err != nil {
			t.Fatal(err)
		}
		if got := g.Opening(); got != c.want {
			t.Errorf("%s %s: %q, want %q", c.fen, c.moves, got, c.want)
		}
	}
}

func TestEveryOpeningIsFoundByItsOwnLine(t *testing.T) {
	for name, line := range openingLines {
		g, err := Replay("", strings.Fields(line))
		if err != nil {
			t.Fatal(err)
		}
		if got := g.Opening(); got != name {
			t.Errorf("%s: %q, want %q", line, got, name)
		}
	}
}
