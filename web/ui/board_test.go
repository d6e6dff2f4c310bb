package ui

import (
	"math/rand/v2"
	"strings"
	"testing"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

func TestBoardOffersEveryMoveAndExplainsEveryOtherTap(t *testing.T) {
	random, sentences := rand.New(rand.NewPCG(1, 2)), refusals()
	for range 10 {
		for g := game.New(rules.Start()); !g.Outcome().Over(); {
			position := g.Position()
			board, moves := BoardOf(g, position.Turn, words.Phrase{}), position.Moves(nil)
			if paths := strings.Fields(board.Paths); len(paths) != len(moves) {
				t.Fatalf("%v offers %v, not %v", position, paths, moves)
			}
			for _, row := range board.Rows() {
				for _, cell := range row {
					if cell.Square == 0 {
						continue
					}
					keys, want := cell.Why, 1
					if position.Movers().Has(rules.Square(cell.Square)) {
						keys, want = cell.WhyNot, rules.Squares
					}
					if len(keys) != want || strings.ContainsFunc(keys, func(key rune) bool { return !strings.HasSuffix(words.Say(t.Context(), sentences[string(key)]), ".") }) {
						t.Fatalf("%v: square %d has the reasons %q", position, cell.Square, keys)
					}
				}
			}
			g.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestBottomLeftSquareIsDarkForEitherSide(t *testing.T) {
	for side, want := range map[rules.Side]int{rules.Dark: 4, rules.Light: 29} {
		board := BoardOf(game.New(rules.Start()), side, words.Phrase{})
		if got := board.Rows()[7][0].Square; got != want {
			t.Errorf("%v has square %d at the bottom left, want %d", side, got, want)
		}
	}
}
