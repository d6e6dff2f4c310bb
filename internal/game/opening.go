package game

import (
	"fmt"
	"strings"
	"sync"

	"checkers/internal/rules"
)

// openingLines gives each opening's usual order of moves.
var openingLines = map[string]string{
	"Edinburgh":              "9-13",
	"Double Corner":          "9-14",
	"Denny":                  "10-14",
	"Kelso":                  "10-15",
	"Bristol":                "11-16",
	"Dundee":                 "12-16",
	"Old Faithful":           "11-15",
	"Single Corner":          "11-15 22-18",
	"Cross":                  "11-15 23-18",
	"Second Double Corner":   "11-15 24-19 15x24 28x19",
	"Switcher":               "11-15 21-17 9-13",
	"Ayrshire Lassie":        "11-15 24-20",
	"Kelso Cross":            "10-15 23-18",
	"Bonnie Dundee":          "12-16 24-20 8-12",
	"Minotaur":               "12-16 21-17 9-14",
	"Alma":                   "11-15 23-19 8-11 22-17 3-8",
	"Black Doctor":           "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14",
	"Boston":                 "11-15 22-17 9-13 17-14",
	"Centre":                 "11-15 23-19 8-11 22-17 15-18",
	"Slip Cross":             "11-15 23-18 8-11 27-23 11-16",
	"Defiance":               "11-15 23-19 9-14 27-23",
	"Douglas":                "11-15 22-17 8-11 17-13 4-8 25-22",
	"Dyke":                   "11-15 22-17 15-19",
	"Fife":                   "11-15 23-19 9-14 22-17 5-9",
	"Glasgow":                "11-15 23-19 8-11 22-17 11-16",
	"Laird and Lady":         "11-15 23-19 8-11 22-17 9-13",
	"Laird and Lady Refused": "11-15 23-19 8-11 22-17 9-13 25-22",
	"Maid of the Mill":       "11-15 22-17 8-11 17-13 15-18",
	"Nailor":                 "11-15 23-19 8-11 26-23",
	"Old Fourteenth":         "11-15 23-19 8-11 22-17 4-8",
	"Double Corner Dyke":     "9-14 22-17 11-15 25-22 15-19",
}

// NamedOpenings returns the moves of each opening that has a name, as moves for Replay.
func NamedOpenings() map[string][]string {
	named := make(map[string][]string, len(openingLines))
	for name, line := range openingLines {
		named[name] = strings.Fields(line)
	}
	return named
}

// openingPlies is the length of the longest line.
const openingPlies = 9

// openingNames finds an opening by the position that its line reaches.
var openingNames = sync.OnceValue(func() map[rules.Position]string {
	names := make(map[rules.Position]string, len(openingLines))
	for name, line := range openingLines {
		g, err := Replay("", strings.Fields(line))
		if err != nil {
			panic(fmt.Sprintf("opening %s: %v", name, err))
		}
		names[g.Position()] = name
	}
	return names
})

// Opening names the last named position that the game passed through, by any
// order of moves. It is empty if there is none, for a set-up game, and under any rules but English.
func (g *Game) Opening() string {
	if g.rules != rules.English || g.At(0) != rules.Start() {
		return ""
	}
	for ply := min(g.Plies(), openingPlies); ply > 0; ply-- {
		if name, ok := openingNames()[g.At(ply)]; ok {
			return name
		}
	}
	return ""
}
