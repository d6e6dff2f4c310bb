package coach

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/rules"
)

var claimPositions = flag.Int("positions", 500, "random positions on which to check the coach's claims")

// A replay is what a line does for one side, worked out apart from the code under test.
type replay struct {
	turns      int
	took, gave []string // "man" or "king" for each piece
	victims    []string // each taken piece as it stood after the first move: "man on 14"
	crownTurn  int
	firstTaker rules.Side
	end        rules.Position
}

func kindOn(p rules.Position, s rules.Square) string {
	if p.Kings.Has(s) {
		return "king"
	}
	return "man"
}

func replayLine(t *testing.T, p rules.Position, moves []string, side rules.Side) (r replay) {
	t.Helper()
	var names [rules.Squares + 1]string
	for i, text := range moves {
		if i <= 1 {
			for s := range rules.Board.All() {
				names[s] = fmt.Sprintf("%s on %d", kindOn(p, s), s)
			}
		}
		m, err := p.ParseMove(text)
		if err != nil {
			t.Fatalf("%s in %v: %v", text, moves, err)
		}
		if len(r.took)+len(r.gave) == 0 {
			r.firstTaker = p.Turn
		}
		for s := range m.Taken().All() {
			if p.Turn == side {
				r.took, r.victims = append(r.took, kindOn(p, s)), append(r.victims, names[s])
			} else {
				r.gave = append(r.gave, kindOn(p, s))
			}
		}
		if p.Turn == side {
			if r.turns++; r.crownTurn == 0 && p.Crowns(m) {
				r.crownTurn = r.turns
			}
		}
		names[m.To()], p = names[m.From()], p.Play(m)
	}
	r.end = p
	return r
}

func number(word string) int {
	return slices.Index(strings.Fields("zero one two three four five six seven eight nine ten eleven twelve"), word)
}

// are reports whether words such as "two men" describe pieces. A bare number takes its noun from like.
func are(pieces []string, words, like string) bool {
	count, noun, named := strings.Cut(words, " ")
	if !named {
		_, noun, _ = strings.Cut(like, " ")
	}
	kind := map[string]string{"man": "man", "men": "man", "king": "king", "kings": "king"}[noun]
	return len(pieces) == number(count) && (noun == "pieces" || !slices.ContainsFunc(pieces, func(p string) bool { return p != kind }))
}

const (
	some  = `(\w+(?: (?:man|men|kings?|pieces))?)`
	timed = `(?: within (\w+) moves?)?`
)

func (r replay) inTime(word string) bool { return word == "" || r.turns == number(word) }

// deeds holds each thing that a line can be said to do, and what makes it true.
var deeds = map[string]func(r replay, side rules.Side, w []string) bool{
	`(?:wins? the game at once|forces? a win in (\w+) moves)(?:, by leaving (\w+) with no move)?`: func(r replay, side rules.Side, w []string) bool {
		return r.end.Turn != side && r.end.MoveCount() == 0 && r.turns == max(number(w[1]), 1) && (w[2] != "") == (r.end.Own != 0)
	},
	`(?:takes?|wins?) the (\w+ on \d+)(?: for nothing)?` + timed: func(r replay, _ rules.Side, w []string) bool {
		return slices.Equal(r.victims, w[1:2]) && len(r.gave) == 0 && r.turns == max(number(w[2]), 1)
	},
	`(?:takes?|wins?) ` + some + `(?: for nothing)?` + timed: func(r replay, _ rules.Side, w []string) bool {
		return are(r.took, w[1], "") && len(r.gave) == 0 && r.turns == max(number(w[2]), 1)
	},
	`gives? up ` + some + ` and takes? ` + some + timed: func(r replay, side rules.Side, w []string) bool {
		return are(r.gave, w[1], "") && are(r.took, w[2], w[1]) && len(r.took) > len(r.gave) && r.firstTaker != side && r.inTime(w[3])
	},
	`takes? ` + some + ` and loses? only ` + some + timed: func(r replay, _ rules.Side, w []string) bool {
		return are(r.took, w[1], "") && are(r.gave, w[2], w[1]) && len(r.took) > len(r.gave) && r.inTime(w[3])
	},
	`trades ` + some + ` for ` + some: func(r replay, _ rules.Side, w []string) bool {
		return are(r.gave, w[1], "") && are(r.took, w[2], w[1]) && len(r.took) == len(r.gave)
	},
	`gains? (\w+) pieces? within (\w+) moves, after some trades`: func(r replay, _ rules.Side, w []string) bool {
		return len(r.took)-len(r.gave) == number(w[1]) && len(r.gave) > 1 && r.inTime(w[2])
	},
	`gives? up one man to make a king` + timed: func(r replay, _ rules.Side, w []string) bool {
		return r.crownTurn == max(number(w[1]), 1) && are(r.gave, "one man", "") && len(r.took) == 0
	},
	`makes? a king` + timed: func(r replay, _ rules.Side, w []string) bool {
		return r.crownTurn == max(number(w[1]), 1) && len(r.took) >= len(r.gave)
	},
}

// A witness checks sentences about the move in one position.
type witness struct {
	t     *testing.T
	p     rules.Position
	lines comparison // best is the move that is praised or advised, and played its rival
	seen  map[string]int
}

var patterns = map[string]*regexp.Regexp{}

func (w witness) match(pattern, text string) []string {
	if patterns[pattern] == nil {
		patterns[pattern] = regexp.MustCompile("^(?:" + pattern + ")$")
	}
	words := patterns[pattern].FindStringSubmatch(text)
	if words != nil {
		w.seen[pattern]++
	}
	return words
}

// does checks a deed against a line, which must not stop in the middle of an exchange.
func (w witness) does(deed string, shown []string, side rules.Side) bool {
	r := replayLine(w.t, w.p, shown, side)
	for pattern, holds := range deeds {
		if words := w.match(pattern, deed); words != nil {
			return holds(r, side, words) && r.end.Jumpers() == 0
		}
	}
	return false
}

// doesSomewhere is does for any start of a line.
func (w witness) doesSomewhere(deed string, l line) bool {
	for plies := range l.moves {
		if w.does(deed, written(l.moves[:plies+1]), w.p.Turn) {
			return true
		}
	}
	return false
}

// stands checks words such as "Dark", "on top" against a line's score.
func (w witness) stands(who, how string, l line) bool {
	chance := master.Expected(l.score)
	if who == w.p.Turn.Other().String() {
		chance = 1 - chance
	}
	bands := map[string][2]float64{"even": {0.34, 0.66}, "on top": {0.66, 0.88}, "winning": {0.88, 1}}
	return chance >= bands[how][0] && chance <= bands[how][1]
}

func outcomeOf(l line) string {
	return map[bool]string{true: []string{"lost", "drawn", "won"}[1+max(-1, min(l.score, 1))]}[l.exact]
}

// holds reports whether a sentence is true. One that it does not know is not.
func (w witness) holds(text string, shown []string) bool {
	const stand = `([Tt]he game|Dark|Light) (?:was|is|is still|would still be) (even|on top|winning)`
	side, foe, best, played := w.p.Turn, w.p.Turn.Other(), w.lines.best, w.lines.played
	if words := w.match(`This lets? (\w+) (.*)`, text); words != nil {
		return words[1] == foe.String() && w.does(words[2], shown, foe)
	}
	if words := w.match(`This (?:took|takes) `+some+`, but lets? (\w+) take `+some+timed, text); words != nil {
		r, first := replayLine(w.t, w.p, shown, foe), replayLine(w.t, w.p, shown[:1], side)
		return are(first.took, words[1], "") && len(r.gave) == len(first.took) && words[2] == foe.String() &&
			are(r.took, words[3], words[1]) && r.turns == max(number(words[4]), 1) && r.end.Jumpers() == 0
	}
	if words := w.match(`This misse[sd] a chance to (.*)`, text); words != nil {
		return w.doesSomewhere(words[1], best)
	}
	if words := w.match(`This weaken(?:s|ed) `+side.String()+`'s position(, though it costs no piece at once)?`, text); words != nil {
		r := replayLine(w.t, w.p, shown, side)
		return played.score < best.score && (words[1] == "" || len(r.took) >= len(r.gave))
	}
	if words := w.match(stand+`; now `+stand, text); words != nil {
		return w.stands(words[1], words[2], best) && w.stands(words[3], words[4], played)
	}
	if words := w.match(stand, text); words != nil {
		return w.stands(words[1], words[2], best)
	}
	if words := w.match(`It turned a (\w+) ending into a (\w+) one`, text); words != nil {
		return words[1] == outcomeOf(best) && words[2] == outcomeOf(played)
	}
	if words := w.match(`(?:Better was|Move|Jump) (.*)`, text); words != nil {
		m, err := w.p.ParseMove(strings.ReplaceAll(words[1], " to ", "-"))
		return err == nil && m == best.first()
	}
	if words := w.match(`It saves the (\w+) on (\d+) from being jumped`, text); words != nil {
		n, _ := strconv.Atoi(words[2])
		passed := rules.NewPosition(w.p.Pieces(rules.Dark), w.p.Pieces(rules.Light), w.p.Kings, foe)
		attacked := slices.ContainsFunc(passed.Moves(nil), func(m rules.Move) bool { return m.Taken().Has(rules.Square(n)) })
		return attacked && kindOn(w.p, rules.Square(n)) == words[1] && w.p.Play(best.first()).Jumpers() == 0
	}
	if w.match(`It stops `+foe.String()+` from making a king for now`, text) != nil {
		otherwise, now := replayLine(w.t, w.p, written(played.moves), foe), replayLine(w.t, w.p, written(best.moves), foe)
		return otherwise.crownTurn > 0 && cmp.Or(now.crownTurn, now.turns+1) > otherwise.crownTurn+2
	}
	if holds, known := map[string]bool{
		"It is the only legal move":                w.p.MoveCount() == 1,
		"It is the only move that holds the draw":  outcomeOf(best) == "drawn" && outcomeOf(played) == "lost",
		"It is the only move that wins":            outcomeOf(best) == "won" && played.exact && outcomeOf(played) != "won",
		"It keeps the win in hand":                 outcomeOf(best) == "won",
		"It holds the draw":                        outcomeOf(best) == "drawn",
		"Master finds every other move much worse": master.Expected(best.score)-master.Expected(played.score) >= 0.25,
	}[text]; known {
		w.seen[text]++
		return holds
	}
	deed, _ := strings.CutPrefix(text, "It ")
	if shown == nil {
		return w.doesSomewhere(deed, best)
	}
	return w.does(deed, shown, side)
}

func (w witness) check(lesson Lesson, source line) {
	w.t.Helper()
	if all := written(source.moves); len(lesson.Line) > len(all) || !slices.Equal(all[:len(lesson.Line)], lesson.Line) {
		w.t.Errorf("%v: the line shown, %v, is not Master's %v", w.p, lesson.Line, all)
	}
	for text := range strings.SplitSeq(strings.TrimSuffix(lesson.Text, "."), ". ") {
		if !w.holds(text, lesson.Line) {
			w.t.Errorf("%v: %q is not true of %v (played %v, best %v)", w.p, text, lesson.Line, w.lines.played.moves, w.lines.best.moves)
		}
	}
}

// positionsOf returns about half the positions of a careless game, up to where it is
// decided. Two games in three start as an ending.
func positionsOf(t *testing.T, c Coach, random *rand.Rand) (positions []rules.Position) {
	g := game.New(rules.Start())
	if random.IntN(3) > 0 {
		var sides [2]rules.Set
		for i, n := range random.Perm(rules.Squares)[:3+random.IntN(6)] {
			sides[i%2] |= rules.Square(n + 1).Set()
		}
		kings := sides[0]&rules.Dark.CrownRow() | sides[1]&rules.Light.CrownRow() | (sides[0]|sides[1])&rules.Set(random.Uint64()&random.Uint64())
		g = game.New(rules.NewPosition(sides[0], sides[1], kings, rules.Side(random.IntN(2))))
	}
	for decided := 0; decided < 3 && g.Plies() < 2*g.At(0).Count() && !g.Outcome().Over(); {
		l, err := c.study(t.Context(), g, 50)
		if err != nil {
			t.Fatal(err)
		}
		if s := standingOf(l.chance(rules.Dark)); s == 2 || s == -2 {
			decided++
		}
		if random.IntN(2) == 0 {
			positions = append(positions, g.Position())
		}
		g.Play(l.first())
	}
	return positions
}

func TestEverySentenceIsTrueOfItsLine(t *testing.T) {
	c := testCoach(t, Effort{Deep: 1000, Hint: 1500})
	random, seen := rand.New(rand.NewPCG(7, 7)), map[string]int{}
	var positions []rules.Position
	for len(positions) < *claimPositions {
		positions = append(positions, positionsOf(t, c, random)...)
	}
	for _, p := range positions {
		moves, g := p.Moves(nil), game.New(p)
		hint, err := c.Hint(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		witness{t, p, comparison{hint.rival, hint.best}, seen}.check(Lesson{Text: joined(hint.Advice, hint.Reason)}, hint.best)

		lines, err := c.compare(t.Context(), g, moves[random.IntN(len(moves))], c.Effort.Deep)
		if err != nil {
			t.Fatal(err)
		}
		if gradeOf(lines.cost()) == "" {
			witness{t, p, comparison{lines.best, lines.played}, seen}.check(lines.praise("").Lesson, lines.played)
			continue
		}
		w := witness{t, p, lines, seen}
		w.check(lines.explain(past), lines.played)
		w.check(lines.explain(present), lines.played)
		w.check(lines.advise(), lines.best)
	}
	// Which of the rare kinds come up depends on Master's choices.
	if t.Log(seen); len(seen) < 15 {
		t.Errorf("only %d kinds of sentence were put to the test", len(seen))
	}
}
