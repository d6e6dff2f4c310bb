package puzzle

import (
	"slices"
	"testing"

	"checkers/internal/motif"
)

func TestPickBringsUnseenPuzzlesOfTheKindNearTheRating(t *testing.T) {
	set := builtIn(t)
	for _, kind := range append([]Kind{""}, Kinds...) {
		for rating := 600; rating <= 1600; rating += 250 {
			wish := Wish{Rating: rating, Theme: Theme(kind), Seen: []string{"no such id"}}
			for range 10 {
				p := set.Pick(wish)
				if gap := p.Difficulty() - rating; max(gap, -gap) > 150 || kind != "" && !set.Has(p, Theme(kind)) || slices.Contains(wish.Seen, p.ID()) {
					t.Fatalf("%+v got a %s of %d, %s", wish, p.Kind, p.Difficulty(), p.ID())
				}
				wish.Seen = append(wish.Seen, p.ID())
			}
		}
	}
}

func TestPickPutsDuePuzzlesFirstAndSeenOnesLast(t *testing.T) {
	whole := builtIn(t)
	shot, ending := whole.Pick(Wish{Theme: Theme(Shot)}), whole.Pick(Wish{Theme: Theme(Ending), Rating: 2000})
	set, both := NewSet(1, []*Puzzle{shot, ending}), []string{ending.ID(), shot.ID()}
	for name, c := range map[string]struct {
		wish Wish
		want *Puzzle
	}{
		"due":                 {Wish{Again: both, Seen: both}, ending},
		"due in another kind": {Wish{Again: both[:1], Theme: Theme(Shot)}, shot},
		"far but unseen":      {Wish{Seen: both[1:]}, ending},
		"all seen":            {Wish{Seen: both}, ending},
		"none of the kind":    {Wish{Theme: "fork", Seen: both}, nil},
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

func TestEachMotifHasFortyPuzzlesToPickFrom(t *testing.T) {
	set := builtIn(t)
	for _, m := range motif.All {
		wish := Wish{Rating: 800, Theme: Theme(m)}
		for range 40 {
			p := set.Pick(wish)
			if slices.Contains(wish.Seen, p.ID()) || !slices.Contains(p.Motifs(), m) && p.Kind != Kind(m) {
				t.Fatalf("%s: after %d puzzles came %s, with %v", m, len(wish.Seen), p.ID(), p.Motifs())
			}
			wish.Seen = append(wish.Seen, p.ID())
		}
		if t.Log(m, set.Count(m)); set.Count(m) < 40 {
			t.Errorf("%s has too few", m)
		}
	}
}
