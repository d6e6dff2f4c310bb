package learn

import (
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/playout"
	"checkers/internal/rules"
)

// valueOf returns a position's outcome for its mover, by a guide or the tables.
func valueOf(guide playout.Guide, tables *endgame.Tables, p rules.Position) (endgame.Outcome, bool) {
	if entry, held := guide[p]; held {
		return entry.Outcome, true
	}
	v, known := tables.Probe(p)
	return v.Outcome, known
}

func fourPieces(t *testing.T) *endgame.Tables {
	t.Helper()
	tables, err := endgame.Open(t.Context(), endgame.DefaultDir(), endgame.MaxPieces)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

// The guides come from the six-piece tables. This shows that each entry still sits with its own position.
func TestEachGuideAgreesWithItselfAndTheTables(t *testing.T) {
	tables := fourPieces(t)
	for _, lesson := range Guided() {
		for p, entry := range lesson.Guide() {
			for _, m := range p.Moves(nil) {
				next, known := valueOf(lesson.Guide(), tables, p.Play(m))
				if known && (-next > entry.Outcome || m == entry.Best && -next != entry.Outcome) || !known && entry.Onward == playout.AfterAll {
					t.Fatalf("%s: %v is %+v, but after %v it is %d, %t", lesson.GuideName(), p, entry, m, next, known)
				}
			}
		}
	}
}

func TestClassicEndingsArePlayedOutFromBothSidesWithATrueVerdictOnEachMove(t *testing.T) {
	tables := fourPieces(t)
	searcher := master.NewSearcher(tables)
	for _, classic := range classicSteps {
		for _, lesson := range []Lesson{classic, classic.OtherSide()} {
			aimAt := func(g *game.Game) (playout.Aim, bool) {
				outcome, known := valueOf(lesson.Guide(), tables, g.Position())
				if g.Position().Turn != lesson.Side {
					outcome = -outcome
				}
				return playout.AimFor(outcome), known
			}
			g := lesson.Start()
			ruling := lesson.Judge(t.Context(), g, searcher)
			for ; ruling.Verdict == ""; ruling = lesson.Judge(t.Context(), g, searcher) {
				if aim, known := aimAt(g); !known || aim != lesson.Task().Aim {
					t.Fatalf("%s: after %v the best aim is %s, %t", lesson.GuideName(), g.Written(), aim, known)
				}
				for _, m := range g.Legal() {
					tried := g.Until(g.Plies())
					if tried.Play(m); g.Position().Turn != lesson.Side || g.Plies() > 2*playout.HoldMoves {
						break
					}
					aim, known := aimAt(tried)
					if missed := lesson.Judge(t.Context(), tried, searcher).Verdict == Missed; !known || missed != (aim != lesson.Task().Aim) {
						t.Errorf("%s: after %v, %v allows %s (%t), and is missed: %t", lesson.GuideName(), g.Written(), m, aim, known, missed)
					}
				}
				g.Play(ruling.Next)
			}
			if ruling.Verdict != Found {
				t.Errorf("%s: its own line %v is %+v", lesson.GuideName(), g.Written(), ruling)
			}
		}
	}
}
