package motif

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// An example is a position and a line of Dark's. Pieces are those that the motif is about, or none in a near miss.
type example struct {
	name, fen, line string
	pieces          []rules.Square
}

func on(squares ...rules.Square) []rules.Square { return squares }

var examples = map[Motif][]example{
	TwoForOne: {
		{"an offer", "B:W22,24,26:B6,10,15", "15-18 22x15 10x19x28", on(22, 24)},
		{"a free move while Light must jump", "B:W11,15,28,31:B2,3,21,24", "3-7 28x19 7x16x23", on(11, 28)},
		{"a jump that Light walks into", "W:W22,24,26:B6,10,18", "22x15 10x19x28", on(22, 24)},
		{"only a trade", "B:W22,24,26:B6,10,15", "15-19 24x15 10x19", nil},
		{"two for nothing", "B:W15,24,26:B6,10", "10x19x28", nil},
		{"Dark takes first", "B:W14,22,25:B8,9,11", "9x18 22x15 11x18", nil},
	},
	ThreeForOne: {
		{"a chain", "B:W14,16,21,22:B3,5,7,19", "7-11 16x7 3x10x17x26", on(14, 16, 22)},
		{"a link is missing", "B:W14,16,21,32:B3,5,7,19", "7-11 16x7 3x10x17", nil},
		{"it costs two", "B:W13,15,16,23,31:B2,3,9,22,24", "2-7 13x6 7-11 15x8 3x12x19x26", nil},
	},
	ThreeForTwo: {
		{"two offers", "B:W13,15,16,23,31:B2,3,9,22,24", "2-7 13x6 7-11 15x8 3x12x19x26", on(15, 16, 23)},
		{"two for two", "B:W13,15,16,31:B2,3,9,22,24", "2-7 13x6 7-11 15x8 3x12x19", nil},
	},
	InAndOut: {
		{"through square 2", "B:W11,16,17,25:B2,6,10,26,28", "2-7 11x2 26-30 2x9 30x21x14x5", on(11, 17, 25)},
		{"it wins nothing", "B:W11,16,25:B2,6,10,26,28", "2-7 11x2 26-30 2x9 30x21", nil},
		{"another man jumps next", "B:W13,15,16,23,31:B2,3,9,22,24", "2-7 13x6 7-11 15x8 3x12x19x26", nil},
	},
	Breeches: {
		{"between two men", "B:W10,19:B17,K18", "18-15 10-7 15x24", on(10, 19)},
		{"one of them is covered", "B:W10,19,24:B17,K18", "18-15 24-20 15x6", nil},
		{"they are side by side", "B:W17,18:B11,K26", "26-22 17-14 22x15", nil},
	},
	Fork: {
		{"from behind", "B:W17,18:B11,K26", "26-22 17-14 22x15", on(17, 18)},
		{"one of them is covered", "B:W13,17,18:B11,K26", "26-22 13-9 22x15", nil},
		{"they are on one diagonal", "B:W10,19:B17,K18", "18-15 10-7 15x24", nil},
	},
	TrappedPiece: {
		{"the way ahead is covered", "B:W15,17,22:B7,K16,20", "16-19 15-11 7x16", on(15)},
		{"it could have run", "B:W15,17,22:B4,K16,20", "16-19 17-13 19x10", nil},
	},
	Squeeze: {
		{"every step loses", "B:W20,24,28:B7,14,16", "7-11 24-19 16x23", on(24)},
		{"no move at all", "B:W29:B21,22", "21-25", on(29)},
		{"there was a spare move", "B:W20,24,28,29:B7,14,16", "7-11 24-19 16x23", nil},
		{"the piece is attacked", "B:W15,17,22:B7,K16,20", "16-19 15-11 7x16", nil},
	},
	Opposition: {
		{"two kings", "B:WK30:BK18", "18-22 30-26 22x31", on(30)},
		{"two men", "B:W31:B10", "10-15 31-27 15-19 27-24 19x28", on(31)},
		{"the double corner was open", "B:WK32:BK19", "19-23 32-27 23x32", nil},
		{"two against one", "B:WK30:BK1,K18", "18-22 30-26 22x31", nil},
	},
	Breakthrough: {
		{"a guard is drawn away", "B:W17,26,30:B16,23,25", "16-19 30x21 23x30", on(23)},
		{"the way was open", "B:W18,21:B10,27", "10-14 18x9 27-31", nil},
		{"Dark has a king already", "B:W17,26,30:BK4,16,23,25", "16-19 30x21 23x30", nil},
	},
}

func TestEachMotifIsSeenInItsExamplesAndNotInNearMisses(t *testing.T) {
	for _, motif := range All {
		seen := map[bool]int{}
		for _, e := range examples[motif] {
			t.Run(fmt.Sprint(motif, ", ", e.name), func(t *testing.T) {
				g, err := game.Replay(e.fen, strings.Fields(e.line))
				if err != nil {
					t.Fatal(err)
				}
				var got []rules.Square
				for _, s := range Find(g.At(0), g.Moves(), rules.Dark) {
					if s.Motif == motif {
						got = slices.Collect(NewLine(g.At(0), g.Moves(), rules.Dark).Trace(s.Pieces, s.From, 0).All())
					}
				}
				if seen[got != nil]++; !slices.Equal(got, e.pieces) {
					t.Errorf("it is about %v, want %v", got, e.pieces)
				}
				if other := Find(g.At(0), g.Moves(), rules.Light); got != nil && slices.ContainsFunc(other, func(s Sighting) bool { return s.Motif == motif }) {
					t.Errorf("Light has it too: %+v", other)
				}
			})
		}
		if seen[true] == 0 || seen[false] == 0 {
			t.Errorf("%s lacks an example or a near miss", motif)
		}
	}
}
