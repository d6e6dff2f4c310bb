package coach

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// A SignKind is a kind of thing that can be read off the board.
type SignKind string

// The signs of a poor move, and then of a good one. Each notes the fields of a Sign that it uses.
// A safe move is one that loses nothing by the jumps that follow it at once.
const (
	OpensBackRow SignKind = "opens-back-row" // Piece left it, and the other side has men to crown
	Stranded     SignKind = "stranded"       // the mover's Piece has no safe move
	Cramped      SignKind = "cramped"        // the mover's safe moves fell from Was to none
	LeavesCentre SignKind = "leaves-centre"  // Piece did
	ToTheEdge    SignKind = "to-the-edge"    // where Piece now stands

	MakesKing SignKind = "makes-king"
	Captures  SignKind = "captures"  // Now pieces
	OnlySafe  SignKind = "only-safe" // no other move is
	Threatens SignKind = "threatens" // to jump Piece
	Cramps    SignKind = "cramps"    // the other side's safe moves fell from Was to none
)

var (
	faultSigns = []SignKind{"", OpensBackRow, Stranded, Cramped, LeavesCentre, ToTheEdge}
	meritSigns = []SignKind{"", MakesKing, Captures, OnlySafe, Threatens, Cramps}
	// retiredSigns are in stored reviews, but teach nothing.
	retiredSigns = []SignKind{"runs", "closes", "centres", "backs-up", "frees", "guards", "offers", "quiet"}
)

// A Sign is what a move changes on the board. It promises nothing about what follows.
type Sign struct {
	Kind  SignKind `json:"kind"`
	Piece Piece    `json:"piece,omitzero"`
	Was   int      `json:"was,omitzero"`
	Now   int      `json:"now,omitzero"`
}

// Teaches reports whether the sign is worth telling. A stored review may hold one that is not.
func (s Sign) Teaches() bool {
	counts := (s.Kind == Cramps || s.Kind == Cramped) && s.Now > 0
	return s.Kind != "" && !counts && !slices.Contains(retiredSigns, s.Kind)
}

var (
	centre = rules.SetOf(10, 11, 14, 15, 18, 19, 22, 23)
	edges  = rules.SetOf(5, 12, 13, 20, 21, 28)
)

// calm reports whether neither side has a jump, without which a count of safe moves says little.
func calm(v *rules.Variant, p rules.Position) bool {
	return v.Jumpers(p) == 0 && v.Jumpers(p.Passed()) == 0
}

// safeMoves counts the mover's, and returns the pieces that have one.
func safeMoves(v *rules.Variant, p rules.Position) (count int, movers rules.Set) {
	for _, m := range v.Choices(p) {
		if _, lost := bestJumps(v, p.Play(m)); lost <= m.Taken().Count() {
			count, movers = count+1, movers|m.FromSet()
		}
	}
	return count, movers
}

// guards returns the mover's men on its back row, as long as the other side has a man to crown there.
func guards(p rules.Position) rules.Set {
	if p.Foe&^p.Kings == 0 {
		return 0
	}
	return p.Own &^ p.Kings & p.Turn.Other().CrownRow()
}

// flaw finds what the played move spoils on the board and the better one does not. Where shown,
// a line that starts with the played move, ends in a sequel, it is only a sign that bears on that.
func (c comparison) flaw(s Sequel, shown game.Tally) Sign {
	v, p, move, better := c.played.rules, c.played.from, c.played.first(), c.best.first()
	after, instead, alone := p.Play(move), p.Play(better), s.Kind == ""
	if guards(p).Has(move.From()) && !guards(p).Has(better.From()) && (alone || c.played.crownsOn(move.From(), shown)) {
		return Sign{Kind: OpensBackRow, Piece: pieceOn(p, move.From())}
	}
	if calm(v, p) && calm(v, after) {
		was, _ := safeMoves(v, p)
		now, free := safeMoves(v, after.Passed())
		kept, freeInstead := safeMoves(v, instead.Passed())
		stuck := after.Foe &^ free &^ (instead.Foe &^ freeInstead)
		if s.Kind == LaterGain {
			if lost := c.played.victim(shown); shown.Gave.Count() == 0 && stuck.Has(lost.Square) {
				return Sign{Kind: Stranded, Piece: lost}
			}
		}
		if now == 0 && was > 0 && kept > 0 {
			return Sign{Kind: Cramped, Was: was}
		}
		if alone && stuck.Has(move.To()) {
			return Sign{Kind: Stranded, Piece: pieceOn(after, move.To())}
		}
	}
	leaves := func(m rules.Move) bool { return centre.Has(m.From()) && !centre.Has(m.To()) }
	switch {
	case alone && leaves(move) && !leaves(better):
		return Sign{Kind: LeavesCentre, Piece: pieceOn(p, move.From())}
	// A flying king is hardly hemmed in by the edge.
	case alone && (!v.Flying || !p.Kings.Has(move.From())) && edges.Has(move.To()) && !edges.Has(better.To()):
		return Sign{Kind: ToTheEdge, Piece: pieceOn(after, move.To())}
	}
	return Sign{}
}

// virtue finds what m does on the board that is worth learning from, if it does any such thing.
func virtue(v *rules.Variant, p rules.Position, m rules.Move) Sign {
	after := p.Play(m)
	safe, _ := safeMoves(v, p)
	_, lost := bestJumps(v, after)
	takesFewer := func(other rules.Move) bool { return other.Taken().Count() < m.Taken().Count() }
	switch {
	case p.Crowns(m):
		return Sign{Kind: MakesKing}
	case safe == 1 && lost <= m.Taken().Count():
		return Sign{Kind: OnlySafe}
	case slices.ContainsFunc(v.Choices(p), takesFewer):
		return Sign{Kind: Captures, Now: m.Taken().Count()}
	case m.IsJump() || v.MustJump(after):
		return Sign{}
	}
	if s, ok := threatened(v, after); ok {
		return Sign{Kind: Threatens, Piece: pieceOn(after, s)}
	}
	was, _ := safeMoves(v, p.Passed())
	if now, _ := safeMoves(v, after); now == 0 && was > 0 && calm(v, p) && calm(v, after) {
		return Sign{Kind: Cramps, Was: was}
	}
	return Sign{}
}
