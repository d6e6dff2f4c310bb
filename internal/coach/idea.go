package coach

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/motif"
	"checkers/internal/rules"
)

// An Idea is how a proved line gets what it does. It is read from the line, so a stored review need not hold it.
type Idea struct {
	Motif motif.Motif // empty if the line shows none
	// Pieces are those that the motif is about, or else those that fall. They are Owner's, and stand so in Seen.
	Pieces []Piece
	Owner  rules.Side
	Seen   rules.Position
	Key    rules.Move // the move that shows the motif best, if it has one
	// Forced is true if the defender has no choice on the way, so that the motif is all that there is to tell.
	Forced bool
}

// mostNamed is the most pieces that are listed as falling. In a gain by long trades even that many would mislead.
const mostNamed = 4

// material lists the tactics that win pieces, and crowning those that make a king.
var (
	material = []Kind{Wins, Blocks, Takes, Shot, Outtrades, Gains, TakesFree, HitsBack}
	crowning = []Kind{Crowns, BuysKing}
)

// ideaOf reads a line that shows side's tactic. The opponent's line is seen after its first move, and side's own before it.
// The lessons are English, so under other rules it names only the pieces.
func ideaOf(v *rules.Variant, start rules.Position, moves []rules.Move, side rules.Side, kind Kind) Idea {
	crowns := slices.Contains(crowning, kind)
	if !crowns && !slices.Contains(material, kind) {
		return Idea{}
	}
	l, seen := motif.NewLine(start, moves, side), 0
	if start.Turn != side {
		seen = 1
	}
	idea, squares := Idea{Owner: side.Other(), Seen: l.At(seen)}, l.Victims(seen, len(moves))
	var found []motif.Sighting
	if v == rules.English {
		found = motif.Find(start, moves, side)
	}
	if i := slices.IndexFunc(found, func(s motif.Sighting) bool { return (s.Motif == motif.Breakthrough) == crowns }); i >= 0 {
		s := found[i]
		idea.Motif, idea.Key, squares = s.Motif, moves[s.Key], l.Trace(s.Pieces, s.From, seen)
		idea.Forced = kind != Wins && kind != Blocks
		for ply := seen; ply < max(s.Key, s.From); ply++ {
			idea.Forced = idea.Forced && (l.At(ply).Turn == side || !hasChoice(v, l.At(ply)))
		}
		if crowns {
			idea.Owner = side
		}
	} else if crowns || squares.Count() > mostNamed || kind == Gains && squares.Count() > 2 {
		return Idea{}
	}
	for _, s := range v.Squares.All(squares) {
		idea.Pieces = append(idea.Pieces, pieceOn(idea.Seen, s))
	}
	return idea
}

// writtenIdea is ideaOf for a legal line in its stored form.
func writtenIdea(v *rules.Variant, start rules.Position, line []string, side rules.Side, kind Kind) Idea {
	g, err := game.ReplayUnder(v.Name, v.FEN(start), line)
	if err != nil {
		return Idea{}
	}
	return ideaOf(v, start, g.Moves(), side, kind)
}

// Idea reads the point of a move in a position.
func (m Merit) Idea(v *rules.Variant, before rules.Position) Idea {
	return writtenIdea(v, before, m.Line, before.Turn, m.Tactic.Kind)
}

// Idea reads what a move in a position allowed. What it missed is in the better move's line.
func (f Flaw) Idea(v *rules.Variant, before rules.Position) Idea {
	if f.Missed {
		return Idea{}
	}
	return writtenIdea(v, before, f.Line, before.Turn.Other(), f.Tactic.Kind)
}

// Idea reads what the marked move allowed or missed, given the position before it.
func (m Mark) Idea(v *rules.Variant, before rules.Position) Idea {
	if m.Why.Missed {
		return m.Better.Idea(v, before)
	}
	return m.Why.Idea(v, before)
}
