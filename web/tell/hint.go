package tell

import (
	"cmp"
	"context"

	"checkers/internal/coach"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// outlook says that the game is lost, if it is. That comes before any advice.
func outlook(h coach.Hint) words.Phrase {
	switch {
	case h.Lost:
		return words.Of("coach.lost")
	case h.Losing:
		return words.Of("coach.losing")
	}
	return words.Phrase{}
}

// HintPiece is a hint's first step.
func HintPiece(h coach.Hint) words.Phrase {
	return words.Sentences(outlook(h), words.Of("coach.look", piece(h.Rules, h.Piece)))
}

// HintAdvice is the second step of a hint for side.
func HintAdvice(h coach.Hint, side rules.Side) words.Phrase {
	v, key := h.Rules, "coach.move"
	if h.Move.IsJump() {
		key = "coach.jump"
	}
	reason := words.Sentences(sign(v, "coach.sign.", h.Sign, side), method(v, "coach.does.", "coach.idea.sets-up", h.Reason, side, h.Idea))
	if h.Losing || h.Cost.Kind != "" {
		// The best move is not told as one that walks into something.
		h.CostIdea.Forced = false
		reason = words.Sentences(reason.Or(words.Of("coach.no-better")), method(v, present.allowed, "", h.Cost, side.Other(), h.CostIdea))
	}
	var pitfall, solved words.Phrase
	if h.Pitfall.Move != 0 {
		pitfall = words.Of("coach.pitfall", v.Squares.SayPath(h.Pitfall.Move.Path()), AMotif(h.Pitfall.Motif))
	}
	if h.Solved {
		solved = words.Of("coach.solved")
	}
	return words.Sentences(outlook(h), words.Of(key, v.Squares.SayPath(h.Move.Path())), reason.Or(words.Of("coach.sound")), pitfall, solved)
}

// HintIdea is what goes with the second step, if anything does.
func HintIdea(ctx context.Context, h coach.Hint) *Idea {
	if m := cmp.Or(h.Pitfall.Motif, h.CostIdea.Motif); m != "" {
		return LessonOn(ctx, m)
	}
	return drawing(ctx, h.Rules, h.Idea)
}
