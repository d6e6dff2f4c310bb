package playout

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"checkers/internal/endgame"
	"checkers/internal/rules"
)

// A Guide is an extract from the five- and six-piece tables, of which most servers lack the larger, and browsers both.
// It holds what one task needs: its best play, the moves that stray from that, and best play from those.
type Guide map[rules.Position]Entry

// An Entry is what a guide knows of a position.
type Entry struct {
	Outcome endgame.Outcome // for the side to move
	Best    rules.Move
	Onward  Onward
}

// Onward says which of the positions after an entry's are in the guide too.
type Onward string

// The choices, as they are written.
const (
	None      Onward = ""
	AfterBest Onward = "+"
	AfterAll  Onward = "*"
)

// outcomeLetters are those of a loss, a draw and a win.
const outcomeLetters = "ldw"

// Walk builds a guide by asking for each position's entry, given its plies from the start. Positions come in the
// order of how often play has strayed on the way to them, so a written guide needs only its entries, in that order.
func Walk(start rules.Position, entryFor func(p rules.Position, plies int) Entry) Guide {
	type place struct {
		rules.Position
		plies int
	}
	guide := Guide{}
	for queue := []place{{start, 0}}; len(queue) > 0; queue = queue[1:] {
		for at := queue[0]; at.Count() > endgame.MaxPieces && at.MoveCount() > 0 && guide[at.Position].Best == 0; {
			e := entryFor(at.Position, at.plies)
			if guide[at.Position] = e; e.Onward == None {
				break
			}
			for _, m := range inOrder(at.Position) {
				if e.Onward == AfterAll && m != e.Best {
					queue = append(queue, place{at.Play(m), at.plies + 1})
				}
			}
			at = place{at.Play(e.Best), at.plies + 1}
		}
	}
	return guide
}

// Write returns the entry for p as ReadGuide takes it: its outcome, its move's place in order, and what comes onward.
func (e Entry) Write(p rules.Position) string {
	return string([]byte{outcomeLetters[e.Outcome+1], 'A' + byte(slices.Index(inOrder(p), e.Best))}) + string(e.Onward)
}

// ReadGuide reads the entries that a Walk from start was given.
func ReadGuide(start rules.Position, text string) (Guide, error) {
	entries, damaged := regexp.MustCompile(`[ldw][A-Z][+*]?`).FindAllString(text, -1), false
	guide := Walk(start, func(p rules.Position, _ int) Entry {
		moves := inOrder(p)
		if damaged = damaged || len(entries) == 0 || int(entries[0][1]-'A') >= len(moves); damaged {
			return Entry{}
		}
		e := entries[0]
		entries = entries[1:]
		return Entry{endgame.Outcome(strings.IndexByte(outcomeLetters, e[0]) - 1), moves[e[1]-'A'], Onward(e[2:])}
	})
	if damaged || len(entries) > 0 {
		return nil, errors.New("the guide does not fit its position")
	}
	return guide, nil
}

// inOrder lists p's moves by their squares. Guides and links name a move by its place here, so the order never changes.
func inOrder(p rules.Position) []rules.Move {
	moves := p.Moves(nil)
	slices.SortFunc(moves, func(a, b rules.Move) int { return slices.Compare(a.Path(), b.Path()) })
	return moves
}
