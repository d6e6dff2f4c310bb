package puzzle

import (
	"slices"
	"testing"
)

func TestPickBringsUnseenPuzzlesOfTheKindNearTheRating(t *testing.T) {
	set := builtIn(t)
	for _, kind := range append([]Kind{""}, Kinds...) {
		for rating := 600; rating <= 1600; rating += 250 {
			wish := Wish{Rating: rating, Kind: kind, Seen: []string{"no such id"}}
			for range 10 {
				p := set.Pick(wish)
				if gap := p.Difficulty() - rating; max(gap, -gap) > 150 || kind != "" && p.Kind != kind || slices.Contains(wish.Seen, p.ID()) {
					t.Fatalf("%+v got a %s of %d, %s", wish, p.Kind, p.Difficulty(), p.ID())
				}
				wish.Seen = append(wish.Seen, p.ID())
			}
		}
	}
}

func TestPickPutsDuePuzzlesFirstAndSeenOnesLast(t *testing.T) {
	whole := builtIn(t)
	shot, ending := whole.Pick(Wish{Kind: Shot}), whole.Pick(Wish{Kind: Ending, Rating: 2000})
	set, both := NewSet(1, []*Puzzle{shot, ending}), []string{ending.ID(), shot.ID()}
	for name, c := range map[string]struct {
		wish Wish
		want *Puzzle
	}{
		"due":                 {Wish{Again: both, Seen: both}, ending},
		"due in another kind": {Wish{Again: both[:1], Kind: Shot}, shot},
		"far but unseen":      {Wish{Seen: both[1:]}, ending},
		"all seen":            {Wish{Seen: both}, ending},
		"none of the kind":    {Wish{Kind: Breakthrough, Seen: both}, nil},
	} {
		if got := set.Pick(c.wish); got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestDifficultyCountsLookaheadAndChoices(t *testing.T) {
	// An easy sacrifice among six moves, and then a forced jump: 420 + 60 log2(6).
	p := *builtIn(t).Find("30om77nnhb96y")
	easy := p.Difficulty()
	if p.Grade = Hard; easy != 580 || p.Difficulty() != 1260 {
		t.Errorf("got %d, and %d if it were hard", easy, p.Difficulty())
	}
}
