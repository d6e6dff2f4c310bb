package coach

import (
	"fmt"

	"checkers/internal/rules"
)

// A claim is something that a line shows, and the moves that show it.
type claim struct {
	text   string
	moves  []rules.Move
	missed bool // it is about the best line, not the one played
}

// merit says what best's first move does, as "gives up one man and takes two".
// Rival is the line that it is preferred to. The text is empty if there is nothing concrete.
func merit(best, rival line) claim {
	p, move := best.from, best.moves[0]
	side := p.Turn
	if t, ok := best.win(side); ok {
		return claim{text: tellWin(t, third), moves: best.moves}
	}
	if t, ok := best.gain(side); ok && (t.firstJump <= promptly && !move.IsJump() || t.net() > rival.netGain(side)) {
		return claim{text: tellGain(t, third), moves: best.moves[:t.plies]}
	}
	if best.netGain(side) < 0 {
		return claim{moves: best.moves[:1]}
	}
	if s, ok := threatened(p); ok && p.Play(move).Jumpers() == 0 {
		return claim{text: fmt.Sprintf("saves %s from being jumped", pieceOn(p, s)), moves: best.moves[:1]}
	}
	matters := best.chance(side)-rival.chance(side) >= noticeable
	if t, ok := best.crowning(side); ok && (t.crowned == 1 && t.net() >= 0 || matters && rival.keepsOut(side, t)) {
		return claim{text: tellCrowning(t, third), moves: best.moves[:t.plies]}
	}
	if t, ok := rival.crowning(side.Other()); ok && t.crowned <= promptly && matters && best.keepsOut(side.Other(), t) {
		return claim{text: fmt.Sprintf("stops %s from making a king for now", side.Other()), moves: best.moves[:1]}
	}
	if t := best.tallies(side); len(t) > 0 && t[0].took.count() > 0 && t[0].net() == 0 {
		return claim{text: fmt.Sprintf("trades %s for %s", t[0].gave, t[0].took.after(t[0].gave)), moves: best.moves[:t[0].plies]}
	}
	return claim{moves: best.moves[:1]}
}
