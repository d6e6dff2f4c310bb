package coach_test

import (
	"cmp"
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"checkers/internal/coach"
	"checkers/internal/endgame"
	"checkers/internal/engine"
	"checkers/internal/engine/master"
	"checkers/internal/game"
	"checkers/internal/motif"
	"checkers/internal/rules"
	"checkers/web/tell"
)

var (
	claimGames  = flag.Int("games", 6, "games to review, with six hints and a second try in each; 200 is the full size")
	claimWords  = flag.Bool("words", false, "log all that the coach says")
	claimEffort = flag.Uint64("effort", 1, "percent of the players' effort")
)

// An audit puts the coach's facts to the referee.
type audit struct {
	*testing.T
	tables *endgame.Tables
	claims map[string]int
}

func (a audit) confirm(g *game.Game, what string, holds bool, about any) {
	a.Helper()
	if a.claims[what]++; !holds {
		a.Errorf("%v, draw count %d: %s is not so: %+v", g.Position(), g.QuietPlies(), what, about)
	}
}

// does reports whether side forces a tactic after some moves. One with no word of time has five turns.
func does(g *game.Game, d coach.Tactic, side rules.Side, moves ...rules.Move) bool {
	return forced(g, aimOf(d, side), d.Piece.Square, cmp.Or(d.Turns, 5), moves...)
}

// fails reports whether some moves let a tactic go. One with no word of time is gone for three turns.
func fails(g *game.Game, d coach.Tactic, side rules.Side, moves ...rules.Move) bool {
	return !forced(g, aimOf(d, side), d.Piece.Square, cmp.Or(d.Turns, 3), moves...)
}

func losesAPiece(g *game.Game, move rules.Move, turns int) bool {
	return does(g, coach.Tactic{Kind: coach.Gains, Turns: turns, Took: game.Haul{Men: 1}}, g.Position().Turn.Other(), move)
}

func (a audit) first(g *game.Game, line []string) rules.Move {
	shown, err := game.Replay(g.Position().FEN(), line)
	if err != nil {
		a.Fatal(err)
	}
	return shown.Moves()[0]
}

// reason checks the point of a move.
func (a audit) reason(g *game.Game, move rules.Move, d coach.Tactic) {
	p, ends := g.Position(), endings(a.tables, g)
	foe, others := p.Turn.Other(), slices.DeleteFunc(p.Moves(nil), func(m rules.Move) bool { return m == move })
	only := !slices.ContainsFunc(others, func(m rules.Move) bool { return ends[m] >= ends[move] })
	var holds bool
	switch d.Kind {
	case "", coach.FarBest:
		return
	case coach.OnlyLegal:
		holds = len(others) == 0
	case coach.OnlyWin, coach.KeepsWin:
		holds = ends[move] == endgame.Win && (only || d.Kind == coach.KeepsWin)
	case coach.OnlyDraw, coach.KeepsDraw:
		holds = ends != nil && ends[move] == endgame.Draw && (only || d.Kind == coach.KeepsDraw)
	case coach.Saves:
		passed := rules.NewPosition(p.Pieces(rules.Dark), p.Pieces(rules.Light), p.Kings, foe)
		holds = slices.ContainsFunc(passed.Moves(nil), func(m rules.Move) bool { return m.Taken().Has(d.Piece.Square) }) &&
			p.Play(move).Jumpers() == 0 && !losesAPiece(g, move, 3)
	case coach.Stops:
		crown := aim{side: foe, anyTime: true, got: func(s spot) bool { return s.crowned[foe] }, tooDear: func(spot) bool { return false }}
		crowns := func(m rules.Move) bool { return forced(g, crown, 0, 3, m) }
		holds = !crowns(move) && slices.ContainsFunc(others, crowns)
	default:
		holds = does(g, d, p.Turn, move)
	}
	a.confirm(g, string(d.Kind), holds, []any{move, d})
}

// idea checks that the pieces which it names stand where it says, and that a shot which is told as forced takes those very ones.
func (a audit) idea(g *game.Game, first rules.Move, idea coach.Idea) {
	for _, p := range idea.Pieces {
		stands := idea.Seen.Pieces(idea.Owner).Has(p.Square) && idea.Seen.Kings.Has(p.Square) == p.King
		a.confirm(g, "named", stands && (idea.Seen == g.Position() || idea.Seen == g.Position().Play(first)), idea)
		if idea.Forced && slices.Contains([]motif.Motif{motif.TwoForOne, motif.ThreeForOne, motif.ThreeForTwo, motif.InAndOut}, idea.Motif) {
			falls := coach.Tactic{Kind: coach.Shot, Took: game.Haul{Men: len(idea.Pieces)}, Gave: game.Haul{Kings: rules.MaxPieces}, Piece: p}
			a.confirm(g, string(idea.Motif), does(g, falls, idea.Owner.Other(), first), idea)
		}
	}
}

func (a audit) hint(g *game.Game, h coach.Hint) {
	foe := g.Position().Turn.Other()
	a.told(tell.HintAdvice(h, foe.Other()).String())
	a.reason(g, h.Move, h.Reason)
	a.sign(g, h.Move, h.Sign)
	a.idea(g, h.Move, h.Idea)
	a.idea(g, h.Move, h.CostIdea)
	if h.Pitfall.Move != 0 {
		a.confirm(g, "pitfall", h.Pitfall.Motif != "" && does(g, h.Pitfall.Tactic, foe, h.Pitfall.Move), h)
	}
	if h.Cost.Kind != "" {
		a.confirm(g, string(h.Cost.Kind), does(g, h.Cost, foe, h.Move), h)
	}
	if ends := endings(a.tables, g); h.Lost && ends != nil {
		a.confirm(g, "lost", slices.Max(slices.Collect(maps.Values(ends))) == endgame.Loss, h)
	} else if h.Lost {
		a.confirm(g, "lost", does(g, coach.Tactic{Kind: coach.Wins, Turns: 7}, foe), h)
	}
}

// flaw checks what was wrong with a move. Better is zero if the facts name none.
func (a audit) flaw(g *game.Game, f coach.Flaw, better, reply rules.Move) {
	side, move := g.Position().Turn, a.first(g, f.Line)
	a.idea(g, move, f.Idea(rules.English, g.Position()))
	a.seen(g, f.Line, f.Sign, side.Other(), f.Sequel)
	switch {
	case f.Missed:
		chances := []rules.Move{better}
		if better == 0 {
			chances = g.Position().Moves(nil)
		}
		a.confirm(g, "missed", slices.ContainsFunc(chances, func(m rules.Move) bool { return does(g, f.Tactic, side, m) }) && fails(g, f.Tactic, side, move), f)
	case f.Tactic.Kind != "":
		a.confirm(g, string(f.Tactic.Kind), does(g, f.Tactic, side.Other(), move), f)
	case f.NoLoss:
		a.confirm(g, "no-loss", !losesAPiece(g, move, 2), f)
	}
	if f.Unpunished {
		a.confirm(g, "unpunished", fails(g, f.Tactic, side.Other(), move, reply), f)
	}
	if ends := endings(a.tables, g); f.Exact {
		best := slices.Max(slices.Collect(maps.Values(ends)))
		a.confirm(g, "ending", f.Before == 2*coach.Standing(best) && f.After == 2*coach.Standing(ends[move]), f)
	}
}

func (a audit) verdict(g *game.Game, v coach.Verdict) {
	a.told(tell.Verdict(a.Context(), v, g.Position().Turn).Text)
	if v.Flaw != nil {
		a.flaw(g, *v.Flaw, 0, 0)
	} else {
		a.reason(g, a.first(g, v.Merit.Line), v.Merit.Tactic)
		a.sign(g, a.first(g, v.Merit.Line), v.Merit.Sign)
	}
}

func (a audit) review(g *game.Game, r coach.Review) {
	if !r.Fits(g) {
		a.Errorf("%v does not fit its own review", g.Written())
	}
	for i, m := range r.Marks {
		before, told := g.Until(m.Ply-1), tell.Review(a.Context(), g, r).Marks[i]
		better := a.first(before, m.Better.Line)
		a.told(told.Why.Text + " " + told.Better.Text)
		a.flaw(before, m.Why, better, g.Moves()[min(m.Ply, g.Plies()-1)])
		a.reason(before, better, m.Better.Tactic)
		a.seen(before, m.Better.Line, m.Better.Sign, before.Position().Turn, m.Better.Sequel)
	}
	a.told(tell.Review(a.Context(), g, r).Practice.Text)
}

// told checks that the catalogue had whole sentences for some facts.
func (a audit) told(text string) {
	if *claimWords {
		a.Log(text)
	}
	if strings.Contains(text, "coach.") || strings.Contains(text, "motif.") || strings.Contains(text, "%") || strings.Contains(text, "none") {
		a.Errorf("the coach says %q", text)
	}
}

// levelsGame plays one of the sixteen pairings of levels, for up to 120 plies.
func levelsGame(t *testing.T, s *master.Searcher, seed int) *game.Game {
	g := game.New(rules.Start())
	s.Clear()
	for !g.Outcome().Over() && g.Plies() < 120 {
		level := engine.Levels[seed>>(2*g.Position().Turn)%4]
		if level == engine.Master {
			g.Play(s.PlayWithin(t.Context(), g, master.Limits{Nodes: 20_000}, uint64(seed)))
			continue
		}
		g.Play(must[rules.Move](t)(engine.Choose(t.Context(), level, g, uint64(seed))))
	}
	return g
}

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// auditOf returns an audit, and a coach with the effort that the flag asks for.
func auditOf(t *testing.T) (audit, coach.Coach, *master.Searcher) {
	tables := must[*endgame.Tables](t)(smallTables())
	if *claimEffort > 1 {
		tables = must[*endgame.Tables](t)(endgame.Open(t.Context(), endgame.DefaultDir(), endgame.MaxPieces))
	}
	s, share := master.NewSearcher(tables), *claimEffort
	c := coach.Coach{Lend: coach.Alone(s), Effort: coach.Effort{Shallow: coach.Usual.Shallow * share / 100, Deep: coach.Usual.Deep * share / 100, Hint: coach.Usual.Hint * share / 100}}
	return audit{t, tables, map[string]int{}}, c, s
}

func TestEveryClaimHoldsAgainstEveryDefence(t *testing.T) {
	a, c, s := auditOf(t)
	random, seen := rand.New(rand.NewPCG(7, 7)), map[string]int{}
	count := func(what string, concrete bool) {
		if seen[what]++; concrete {
			seen[what+" with a concrete reason"]++
		}
	}
	for seed := range *claimGames {
		g := levelsGame(t, s, seed)
		review := must[coach.Review](t)(c.Review(t.Context(), g, nil, func(coach.Review) error { return nil }))
		a.review(g, review)
		for _, m := range review.Marks {
			count("marks", m.Why.Tactic.Kind != "")
			count("better moves", m.Better.Tactic.Kind != "")
		}
		choices := slices.DeleteFunc(random.Perm(g.Plies()), func(ply int) bool { return g.At(ply).MoveCount() == 1 })
		for _, ply := range choices[:6] {
			hint := must[coach.Hint](t)(c.Hint(t.Context(), g.Until(ply)))
			a.hint(g.Until(ply), hint)
			count("hints", hint.Reason.Kind != "" && hint.Reason.Kind != coach.FarBest)
			count("hints, what they give up included,", hint.Reason.Kind != "" && hint.Reason.Kind != coach.FarBest || hint.Cost.Kind != "")
		}
		before := g.Until(choices[0])
		moves := before.Position().Moves(nil)
		a.verdict(before, must[coach.Verdict](t)(c.Judge(t.Context(), before, moves[random.IntN(len(moves))], 0, 0)))
	}
	t.Logf("confirmed or failed: %v\namong: %v", a.claims, seen)
	if len(a.claims) < 10 || 4*seen["marks with a concrete reason"] < seen["marks"] {
		t.Error("the coach said too little for this to be a test")
	}
}

func TestRefereeFindsTheDefenceThatEscapes(t *testing.T) {
	g := gameOf(t, "B:W5,15,21,24,25,28,30:B1,2,3,4,6,12,16,27", "16-20")
	if does(g.Until(0), coach.Tactic{Kind: coach.Takes, Turns: 2, Took: game.Haul{Men: 1}, Piece: coach.Piece{Square: 15}}, rules.Dark, g.Moves()...) {
		t.Error("16-20 was found to win the man on 15 within two moves")
	}
}

func TestPieceThatCanEscapeIsNotPromised(t *testing.T) {
	c := testCoach(t, coach.Effort{Deep: 200_000, Hint: 400_000})
	a := audit{t, must[*endgame.Tables](t)(smallTables()), map[string]int{}}
	for fen, move := range map[string]string{
		"B:W5,15,21,24,25,28,30:B1,2,3,4,6,12,16,27": "16-20",
		"B:W13,15,16:B4,6,8,10,19,K25,26,K31":        "10-14",
		"B:W10,K11,14,30,31,32:B4,12,13,21,K22,28":   "13-17",
	} {
		g, played := gameOf(t, fen, ""), gameOf(t, fen, move).Moves()[0]
		a.hint(g, must[coach.Hint](t)(c.Hint(t.Context(), g)))
		a.verdict(g, must[coach.Verdict](t)(c.Judge(t.Context(), g, played, played, 0)))
		a.verdict(g, must[coach.Verdict](t)(c.Judge(t.Context(), g, played, 0, played)))
	}
}

func TestHintInALostPositionSaysSoFirst(t *testing.T) {
	for fen, want := range map[string]string{
		"W:WK3,13,17,21:B6,10,12,14,15,K16,18,25,K31": "Against best play, the game is lost. Move 13 to 9. Master finds nothing better. This lets Dark take two men for nothing.",
		"B:W21-32:B1-8":              "Master thinks that against best play the game is lost. Move",
		"B:WK18,K20,K28,K29,K32:B14": "Master thinks that against best play the game is lost. Jump 14 to 23.",
	} {
		g := gameOf(t, fen, "")
		hint := must[coach.Hint](t)(testCoach(t, coach.Effort{Hint: 400_000}).Hint(t.Context(), g))
		audit{t, nil, map[string]int{}}.hint(g, hint)
		if got := tell.HintAdvice(hint, g.Position().Turn).String(); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", fen, got, want)
		}
	}
}

func TestWinThatTheDrawCountCutsShortIsNotPromised(t *testing.T) {
	const fen, shuffle = "B:WK3:BK1,K18", "1-5 3-8 5-1 8-3 "
	a := audit{t, must[*endgame.Tables](t)(smallTables()), map[string]int{}}
	for rounds, promised := range map[int]bool{0: true, 19: false} {
		g := gameOf(t, fen, strings.Repeat(shuffle, rounds)+"1-5 3-8")
		hint := must[coach.Hint](t)(testCoach(t, quick).Hint(t.Context(), g))
		if a.hint(g, hint); (hint.Reason.Kind == coach.Wins) != promised {
			t.Errorf("after %d rounds: got %+v", rounds, hint)
		}
	}
}
