package master

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

func TestForcedMoveAndNoMoveNeedNoSearch(t *testing.T) {
	s := NewSearcher(nil)
	if m := s.Play(t.Context(), replay(t, "", "11-15 22-18"), time.Second, 1); m.String() != "15x22" || s.nodes != 0 {
		t.Errorf("got %v after %d nodes", m, s.nodes)
	}
	if m := s.Play(t.Context(), replay(t, "B:W29:B21,22", "21-25"), time.Second, 1); m != 0 {
		t.Errorf("got %v with no legal move", m)
	}
}

func TestNoTimeStillGivesAMove(t *testing.T) {
	g := replay(t, "", "")
	if m := NewSearcher(nil).Play(t.Context(), g, 0, 1); !slices.Contains(g.Position().Moves(nil), m) {
		t.Errorf("got %v", m)
	}
}

func TestOpeningsVaryBySeedAndStaySound(t *testing.T) {
	s, g := NewSearcher(nil), replay(t, "", "11-15")
	reply := func(seed uint64) rules.Move {
		s.Clear()
		return s.PlayWithin(t.Context(), g, Limits{Nodes: 10000}, seed)
	}
	replies := map[rules.Move]uint64{}
	for seed := range uint64(20) {
		replies[reply(seed)] = seed
	}
	if len(replies) < 3 {
		t.Errorf("only %v in twenty games", replies)
	}
	for m, seed := range replies {
		if again := reply(seed); again != m {
			t.Errorf("seed %d gave %v, then %v", seed, m, again)
		}
		if r := s.Search(t.Context(), g, Limits{Nodes: 50000, Only: []rules.Move{m}}, nil); Expected(r.Score) < 0.4 {
			t.Errorf("%v scores %d", m, r.Score)
		}
	}
}

// solvedEndings are the small tables or the large.
type solvedEndings interface {
	Pieces() int
	Probe(rules.Position) (endgame.Value, bool)
}

// randomEnding returns a position of so many pieces whose value suits.
func randomEnding(random *rand.Rand, tables solvedEndings, suits func(endgame.Value) bool) (rules.Position, endgame.Value) {
	for {
		var sides [2]rules.Set
		var kings rules.Set
		for _, i := range random.Perm(rules.Squares)[:tables.Pieces()] {
			square, side := rules.Square(i+1).Set(), rules.Side(random.IntN(2))
			sides[side] |= square
			if random.IntN(2) == 0 || square&side.CrownRow() != 0 {
				kings |= square
			}
		}
		p := rules.NewPosition(sides[rules.Dark], sides[rules.Light], kings, rules.Side(random.IntN(2)))
		if v, ok := tables.Probe(p); ok && p.Movers() != 0 && suits(v) {
			return p, v
		}
	}
}

// stubbornMove defends a lost ending from the tables alone, putting off either
// the next capture or man's move, or the end.
func stubbornMove(tables solvedEndings, p rules.Position, forTheCount bool) rules.Move {
	delay := func(m rules.Move) int {
		v, _ := tables.Probe(p.Play(m))
		switch {
		case v.Outcome != endgame.Win:
			return 1 << 20
		case forTheCount && p.Reversible(m):
			return v.Progress<<8 + v.Plies
		}
		return v.Plies
	}
	return slices.MaxFunc(p.Moves(nil), func(a, b rules.Move) int { return delay(a) - delay(b) })
}

// checkWins has Master play out g against both stubborn defences.
func checkWins(t *testing.T, s *Searcher, start *game.Game) {
	t.Helper()
	winner := start.Position().Turn
	for _, forTheCount := range []bool{true, false} {
		g := start.Until(start.Plies())
		seen := map[rules.Position]bool{}
		for !g.Outcome().Over() {
			p := g.Position()
			if seen[p] {
				t.Fatalf("%s: repeated %s", start.Position().FEN(), p.FEN())
			}
			if seen[p] = true; p.Turn == winner {
				g.Play(s.Play(t.Context(), g, time.Second, 1))
			} else {
				g.Play(stubbornMove(s.Tables, p, forTheCount))
			}
		}
		if g.Outcome().Result != game.WinFor(winner) {
			t.Fatalf("%s at count %d: ended %+v", start.Position().FEN(), start.QuietPlies(), g.Outcome())
		}
	}
}

// wasteTime shuffles kings back to p until the draw count only just allows its win.
func wasteTime(p rules.Position, v endgame.Value) *game.Game {
	g := game.New(p)
	back := func(p rules.Position, m rules.Move) (rules.Move, error) {
		return p.ParseMove(rules.Path{m.To(), m.From()}.String())
	}
	for _, a := range p.Moves(nil) {
		for _, b := range p.Play(a).Moves(nil) {
			c, errC := back(p.Play(a).Play(b), a)
			if errC != nil {
				continue
			}
			d, errD := back(p.Play(a).Play(b).Play(c), b)
			for errD == nil && p.Play(a).Play(b).Play(c).Play(d) == p && g.Plies()+4+v.Progress <= game.DrawPlies {
				for _, m := range []rules.Move{a, b, c, d} {
					g.Play(m)
				}
			}
		}
	}
	return g
}

// checkWonEndings plays random won endings, fresh and with the draw count nearly spent.
func checkWonEndings(t *testing.T, tables *endgame.Tables, count, leastPlies int) {
	t.Helper()
	s, random, late := NewSearcher(tables), rand.New(rand.NewPCG(5, 6)), 0
	for range count {
		p, v := randomEnding(random, tables, func(v endgame.Value) bool { return v.Outcome == endgame.Win && v.Plies >= leastPlies })
		checkWins(t, s, game.New(p))
		if g := wasteTime(p, v); g.Plies() > 0 {
			checkWins(t, s, g)
			late++
		}
	}
	if late == 0 {
		t.Error("no ending was played with the draw count nearly spent")
	}
}

func TestWonSmallEndingsAreWon(t *testing.T) { checkWonEndings(t, smallTables(), 40, 1) }

func TestLostEndingGetsTheLongestDefence(t *testing.T) {
	s, random := NewSearcher(smallTables()), rand.New(rand.NewPCG(7, 8))
	for range 200 {
		p, v := randomEnding(random, s.Tables, func(v endgame.Value) bool { return v.Outcome == endgame.Loss })
		if next, _ := s.Tables.Probe(p.Play(s.Play(t.Context(), game.New(p), time.Second, 1))); next.Plies != v.Plies-1 {
			t.Fatalf("%s: a defence of %d plies became %d", p.FEN(), v.Plies, next.Plies+1)
		}
	}
}

// checkDrawnEndings sees that Master keeps the draw, and leaves the opponent more
// ways to lose than the average drawing move does.
func checkDrawnEndings(t *testing.T, tables *endgame.Tables) {
	t.Helper()
	s, random := NewSearcher(tables), rand.New(rand.NewPCG(9, 10))
	losingShare := func(p rules.Position) (share float64) {
		for _, m := range p.Moves(nil) {
			if v, _ := tables.Probe(p.Play(m)); v.Outcome == endgame.Win {
				share += 1 / float64(p.MoveCount())
			}
		}
		return share
	}
	var chosen, average float64
	for range 300 {
		p, _ := randomEnding(random, tables, func(v endgame.Value) bool { return v.Outcome == endgame.Draw })
		drawing := slices.DeleteFunc(p.Moves(nil), func(m rules.Move) bool {
			v, _ := tables.Probe(p.Play(m))
			return v.Outcome != endgame.Draw
		})
		m := s.Play(t.Context(), game.New(p), time.Second, 1)
		if !slices.Contains(drawing, m) {
			t.Fatalf("%s: %v gives up the draw", p.FEN(), m)
		}
		chosen += losingShare(p.Play(m))
		for _, other := range drawing {
			average += losingShare(p.Play(other)) / float64(len(drawing))
		}
	}
	if chosen <= average {
		t.Errorf("Master set %.1f traps, and chance %.1f", chosen, average)
	}
}

func TestDrawnSmallEndingsAreHeldWithTraps(t *testing.T) { checkDrawnEndings(t, smallTables()) }
