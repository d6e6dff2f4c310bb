package tell

import (
	"context"

	"checkers/internal/coach"
	"checkers/internal/learn"
	"checkers/internal/motif"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// An Idea is what a page draws on the board beside the coach's words, and the lesson that it links to.
type Idea struct {
	Motif   motif.Motif `json:"motif,omitempty"`
	Link    string      `json:"link,omitempty"`
	Href    string      `json:"href,omitempty"`
	FEN     string      `json:"fen,omitempty"`     // FEN is the position that the drawing fits.
	Squares []string    `json:"squares,omitempty"` // Squares hold the pieces that are named.
	Route   []string    `json:"route,omitempty"`   // Route is the move that shows the motif.
}

// MotifName names a motif in a title or a list.
func MotifName(m motif.Motif) words.Phrase { return words.Of("motif." + string(m) + ".name") }

// AMotif names a motif as the object of a sentence.
func AMotif(m motif.Motif) words.Phrase { return words.Of("motif." + string(m) + ".a") }

// MotifMeaning defines a motif in a sentence.
func MotifMeaning(m motif.Motif) words.Phrase { return words.Of("motif." + string(m) + ".means") }

// LessonPath returns the address of a motif's lesson.
func LessonPath(m motif.Motif) string { return "/learn#" + learn.Teaching(m).ID }

// PuzzlesPath returns the address of a motif's puzzles.
func PuzzlesPath(m motif.Motif) string { return "/puzzles?theme=" + string(m) }

// LessonOn links to a motif's lesson, and draws nothing. It is nil if there is no motif.
func LessonOn(ctx context.Context, m motif.Motif) *Idea {
	if m == "" {
		return nil
	}
	return &Idea{Motif: m, Link: words.Say(ctx, "coach.lesson-on", MotifName(m)), Href: LessonPath(m)}
}

// drawing returns an idea as a page shows it, or nil if there is none.
func drawing(ctx context.Context, v *rules.Variant, idea coach.Idea) *Idea {
	if len(idea.Pieces) == 0 {
		return nil
	}
	drawn := &Idea{}
	if idea.Motif != "" {
		drawn = LessonOn(ctx, idea.Motif)
		for _, s := range idea.Key.Path() {
			drawn.Route = append(drawn.Route, v.Squares.Name(s))
		}
	}
	drawn.FEN = v.FEN(idea.Seen)
	for _, p := range idea.Pieces {
		drawn.Squares = append(drawn.Squares, v.Squares.Name(p.Square))
	}
	return drawn
}

// method tells a tactic by its idea. Frame is the tactic's, and key the sentence for a motif that comes by force.
func method(v *rules.Variant, frame, key string, d coach.Tactic, doer rules.Side, idea coach.Idea) words.Phrase {
	what := tactic(v, frame, d, doer)
	switch {
	case idea.Forced:
		return words.Of(key, AMotif(idea.Motif), fate(v, idea))
	case idea.Motif != "":
		return words.Sentences(what, words.Of("coach.idea.comes-to", AMotif(idea.Motif), fate(v, idea)))
	case len(idea.Pieces) > 0 && d.Piece.Square == 0 && d.Kind != coach.Wins && d.Kind != coach.Blocks:
		return words.Sentences(what, words.Of("coach.idea.in-the-line", fate(v, idea)))
	}
	return what
}

// fate says what becomes of an idea's pieces.
func fate(v *rules.Variant, idea coach.Idea) words.Phrase {
	key := "coach.fate.fall"
	switch idea.Motif {
	case motif.Breeches, motif.Fork, motif.TrappedPiece, motif.Opposition, motif.Squeeze, motif.Breakthrough:
		key = "coach.fate." + string(idea.Motif)
	}
	return words.Of(key, len(idea.Pieces), whose(v, idea.Owner, idea.Pieces))
}

// whose names some of a side's pieces, as the subject of a clause: "your men on 10 and 15".
func whose(v *rules.Variant, owner rules.Side, pieces []coach.Piece) words.Phrase {
	var squares []words.Phrase
	kings := 0
	for _, p := range pieces {
		if squares = append(squares, v.Squares.Say(p.Square)); p.King {
			kings++
		}
	}
	key := "coach.whose.pieces"
	switch kings {
	case 0:
		key = "coach.whose.men"
	case len(pieces):
		key = "coach.whose.kings"
	}
	return words.Of(key, len(pieces), owner.Name(), words.List(squares))
}
