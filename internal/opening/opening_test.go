package opening

import (
	"testing"

	"checkers/internal/book"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

func TestEveryOpeningIsListedOnceAndHasAMainLine(t *testing.T) {
	var firsts, named, ballots int
	for _, o := range All() {
		if found, _ := Find(o.ID); found != o || o.MainLine(book.Ours()).Plies() < o.Game.Plies()+4 || o.Game.Opening() == "" {
			t.Errorf("%s is not whole", o.ID)
		}
		for count, is := range map[*int]bool{&firsts: o.Game.Plies() == 1, &named: o.Named, &ballots: o.Ballot} {
			if is {
				*count++
			}
		}
	}
	if firsts != 7 || named != len(game.NamedOpenings()) || ballots != 156 {
		t.Errorf("there are %d first moves, %d names and %d ballots", firsts, named, ballots)
	}
}

func TestHardnessNamesTheSideThatStandsWorse(t *testing.T) {
	// Players know the first as one of the hardest ballots for Dark, and the second as level.
	octopus, _ := Find("10-15_21-17_7-10")
	if how, side := octopus.Hardness(book.Ours()); how == Even || side != rules.Dark {
		t.Errorf("it is %s for %v", how, side)
	}
	if level, _ := Find("9-14_22-17_11-15"); level.Game == nil {
		t.Error("a ballot is missing")
	} else if how, _ := level.Hardness(book.Ours()); how != Even {
		t.Errorf("it is %s", how)
	}
}

func TestEachTrapLooksSafeAndLosesToADeeperSearch(t *testing.T) {
	searcher, checked := master.NewSearcher(nil), 0
	for i := 0; i < len(All()); i += 46 {
		o := All()[i]
		for _, trap := range o.Traps(t.Context(), book.Ours()) {
			checked++
			for ply := o.Game.Plies(); ply < trap.Ply; ply++ {
				if e, _ := book.Ours().Last(trap.Game.Until(ply + 1)); !e.Verdict.Playable() {
					t.Errorf("%v: ply %d is already %v", trap.Game.Written(), ply, e.Verdict)
				}
			}
			fallen := trap.Game.Until(trap.Ply + 1)
			deeper := searcher.Search(t.Context(), fallen, master.Limits{Nodes: 4 * punishNodes, Only: trap.Game.Moves()[trap.Ply+1:][:1]}, nil)
			if lead(fallen.Position()) > 0 || deeper.Score < master.Man/2 || trap.Tally.Net() < 1 || trap.Tally.End != trap.Game.Position() {
				t.Errorf("%v is no trap: it scores %d, and %+v", trap.Game.Written(), deeper.Score, trap.Tally)
			}
		}
	}
	if checked < 10 {
		t.Errorf("only %d traps were checked", checked)
	}
}
