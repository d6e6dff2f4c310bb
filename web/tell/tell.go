// Package tell puts the coach's facts into phrases, in the shapes that pages read.
package tell

import (
	"context"

	"checkers/internal/coach"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A tense holds the frames for a move of the game, or for one that the player has just tried.
type tense struct{ allowed, missed, spoiled string }

var past, present = tense{"coach.let.", "coach.missed.", "coach.spoiled."}, tense{"coach.lets.", "coach.misses.", "coach.spoils."}

// tactic says what doer does. Every entry of a frame gets the same arguments: the turns as
// a number and in words, what is taken, what is given, the doer, the other side, and the net gain.
func tactic(v *rules.Variant, frame string, d coach.Tactic, doer rules.Side) words.Phrase {
	if d.Kind == "" {
		return words.Phrase{}
	}
	took, gave := haul(d.Took), haul(d.Gave)
	// The second of two like hauls needs no noun: "gives up one man and takes two".
	switch alike := d.Took.Kings+d.Gave.Kings == 0 || d.Took.Men+d.Gave.Men == 0; {
	case d.Piece.Square != 0:
		took = piece(v, d.Piece)
	case alike && d.Kind == coach.Outtrades:
		gave = words.Number(d.Gave.Count())
	case alike && d.Gave.Count() > 0:
		took = words.Number(d.Took.Count())
	}
	return words.Of(frame+string(d.Kind), max(d.Turns, 1), words.Counted("count.moves", d.Turns), took, gave,
		doer.Name(), doer.Other().Name(), words.Counted("count.pieces", d.Took.Count()-d.Gave.Count()))
}

func haul(h game.Haul) words.Phrase {
	switch {
	case h.Kings == 0:
		return words.Counted("coach.men", h.Men)
	case h.Men == 0:
		return words.Counted("coach.kings", h.Kings)
	}
	return words.Counted("count.pieces", h.Count())
}

func piece(v *rules.Variant, p coach.Piece) words.Phrase {
	if p.King {
		return words.Of("coach.king-on", v.Squares.Say(p.Square))
	}
	return words.Of("coach.man-on", v.Squares.Say(p.Square))
}

// lead returns the last word of a key for side's standing, and who stands better.
func lead(s coach.Standing, side rules.Side) (string, words.Phrase) {
	if s < 0 {
		s, side = -s, side.Other()
	}
	return [...]string{"even", "better", "winning"}[s], side.Name()
}

func standing(frame string, s coach.Standing, side rules.Side) words.Phrase {
	how, who := lead(s, side)
	return words.Of(frame+how, who)
}

// A Lesson is a few sentences and the line that shows them to be true.
type Lesson struct {
	Text string   `json:"text"`
	Line []string `json:"line"`
	Idea *Idea    `json:"idea,omitempty"`
}

// flaw tells f. Forgone is what the better move's line had in store, if that is the reason.
func flaw(v *rules.Variant, f coach.Flaw, idea coach.Idea, side rules.Side, frames tense, forgone words.Phrase) words.Phrase {
	what := words.Sentences(method(v, frames.allowed, "coach.idea.walks-into", f.Tactic, side.Other(), idea), sign(v, frames.spoiled, f.Sign, side), sequel("coach.later.", f.Sequel, side.Other()), forgone)
	switch {
	case f.Missed:
		what = method(v, frames.missed, "coach.idea.misses", f.Tactic, side, idea)
	case f.Exact && f.Before != f.After: // the swing is the reason
	case f.NoLoss:
		what = what.Or(words.Of(frames.allowed+"no-loss", side.Name()))
	default:
		what = what.Or(words.Of(frames.allowed+"weaker", side.Name()))
	}
	text := words.Sentences(what, swing(f, side))
	if f.Unpunished {
		text = words.Sentences(text, words.Of("coach.unpunished", side.Other().Name()))
	}
	return text
}

// swing says how a move changed who stood better, if it did.
func swing(f coach.Flaw, side rules.Side) words.Phrase {
	if f.Before == f.After {
		return words.Phrase{}
	}
	if ends := (map[coach.Standing]string{-2: "lost", 0: "drawn", 2: "won"}); f.Exact && ends[f.Before] != "" && ends[f.After] != "" {
		return words.Sentences(words.Of("coach.ending."+ends[f.Before]+"."+ends[f.After]), words.Of("coach.solved"))
	}
	was, then := lead(f.Before, side)
	is, now := lead(f.After, side)
	return words.Of("coach.swing."+was+"."+is, then, now)
}

// A ToldVerdict is a verdict in words.
type ToldVerdict struct {
	Good  bool   `json:"good"`
	Title string `json:"title"`
	Lesson
}

// Verdict tells a verdict on side's move.
func Verdict(ctx context.Context, v coach.Verdict, side rules.Side) ToldVerdict {
	title := words.Say(ctx, "coach.title."+string(v.Rating))
	if v.Flaw != nil {
		idea := v.Flaw.Idea(v.Rules, v.Before)
		return ToldVerdict{false, title, Lesson{flaw(v.Rules, *v.Flaw, idea, side, present, words.Phrase{}).In(ctx), v.Flaw.Line, drawing(ctx, v.Rules, idea)}}
	}
	idea := v.Merit.Idea(v.Rules, v.Before)
	text := words.Sentences(point(v.Rules, *v.Merit, idea, side), standing("coach.still.", v.Merit.Standing, side))
	return ToldVerdict{true, title, Lesson{text.In(ctx), v.Merit.Line, LessonOn(ctx, idea.Motif)}}
}
