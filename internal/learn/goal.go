package learn

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// An Aim is a kind of goal.
type Aim uint8

// The aims. The first four are settled by trying every move of both sides.
const (
	Gain   Aim = iota + 1 // come out Pieces ahead, or win the game
	Trade                 // take a piece, and lose no more than that
	Crown                 // make a king, for at most Pieces
	Guard                 // lose nothing and let no man be crowned
	Win                   // beat a last piece, or come out a piece up in a won ending
	Hold                  // keep a king in its double corner
	Draw                  // hold an ending
	Resist                // defend a lost one
)

// A Goal is what Dark must bring about against every defence, within Moves moves. Jumps are not counted.
type Goal struct {
	Aim           Aim
	Moves, Pieces int
}

// An effort is how far Dark has come toward a goal.
type effort struct {
	game.Tally
	steps        int // Dark's moves that were not jumps
	lightCrowned bool
}

func effortOf(g *game.Game) effort {
	e := effort{Tally: game.TallyOf(g.At(0), nil)}
	for _, m := range g.Moves() {
		e = e.after(m)
	}
	return e
}

func (e effort) after(m rules.Move) effort {
	if e.End.Turn == rules.Light {
		e.lightCrowned = e.lightCrowned || e.End.Crowns(m)
	} else if !m.IsJump() {
		e.steps++
	}
	e.Play(m)
	return e
}

// met reports whether the goal stands achieved, with no jump due.
func (goal Goal) met(e effort) bool {
	switch {
	case e.Over():
		return e.End.Turn == rules.Light
	case e.End.Jumpers() != 0:
		return false
	case goal.Aim == Trade:
		return e.Took.Count() > 0 && e.Net() >= 0
	case goal.Aim == Crown:
		return e.Crowned > 0 && e.Net() >= -goal.Pieces
	case goal.Aim == Guard:
		return e.steps == goal.Moves && e.End.Turn == rules.Dark && e.Net() >= 0 && !e.lightCrowned
	}
	return e.Net() >= goal.Pieces
}

// forced reports whether Dark can still reach the goal, whatever Light does.
func (goal Goal) forced(e effort) bool {
	if met := goal.met(e); met || e.Over() {
		return met
	}
	moves := e.End.Moves(nil)
	if e.End.Turn == rules.Light {
		return !slices.ContainsFunc(moves, func(m rules.Move) bool { return !goal.forced(e.after(m)) })
	}
	return (e.steps < goal.Moves || e.End.Jumpers() != 0) && slices.ContainsFunc(moves, func(m rules.Move) bool { return goal.forced(e.after(m)) })
}

// exchange returns Dark's net gain once both sides have made the best of the jumps that are due.
func (e effort) exchange() int {
	if e.End.Jumpers() == 0 {
		return e.Net()
	}
	return e.after(e.best(e.End.Moves(nil))).exchange()
}

// best picks the move that does most for the side to move: in pieces, and then by crowning.
func (e effort) best(moves []rules.Move) rules.Move {
	worth := func(m rules.Move) (worth int) {
		if worth = 2 * e.after(m).exchange(); e.End.Turn == rules.Light {
			worth = -worth
		}
		if e.End.Crowns(m) {
			worth++
		}
		return worth
	}
	return slices.MaxFunc(moves, func(a, b rules.Move) int { return worth(a) - worth(b) })
}

// judge rules on a game that is played for one of the aims that a full search settles.
func (goal Goal) judge(g *game.Game) Ruling {
	e := effortOf(g)
	if goal.met(e) {
		return Ruling{Verdict: Found}
	}
	forced := goal.forced(e)
	moves := slices.DeleteFunc(e.End.Moves(nil), func(m rules.Move) bool { return goal.forced(e.after(m)) != forced })
	switch {
	case forced:
		return Ruling{Next: e.best(moves)}
	// A refutation goes on to the end of the jumps, and has at least Light's answer.
	case e.End.Jumpers() != 0 || !e.Over() && e.End.Turn == rules.Light && e.Took.Count()+e.Gave.Count() == 0:
		return Ruling{Verdict: Missed, Next: e.best(moves)}
	case e.Net() < 0:
		return Ruling{Verdict: Missed, Why: Loses}
	case e.lightCrowned:
		return Ruling{Verdict: Missed, Why: LetsCrown}
	case e.Net() > 0:
		return Ruling{Verdict: Missed, Why: TooFew}
	case e.Took.Count() > 0:
		return Ruling{Verdict: Missed, Why: OnlyTrades}
	}
	return Ruling{Verdict: Missed, Why: Escapes}
}
