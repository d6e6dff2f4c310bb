package tell

import (
	"checkers/internal/coach"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// sign says what a move of side's changes on the board. Every entry of a frame gets the same
// arguments: the count now, as a number and in words, the count before, the piece, its square, and both sides.
func sign(v *rules.Variant, frame string, s coach.Sign, side rules.Side) words.Phrase {
	if !s.Teaches() {
		return words.Phrase{}
	}
	return words.Of(frame+string(s.Kind), s.Now, words.Number(s.Now), words.Number(s.Was),
		piece(v, s.Piece), v.Squares.Say(s.Piece.Square), side.Name(), side.Other().Name())
}

// sequel says how a line ends in side's favour. The arguments are the moves, the pieces, and both sides.
func sequel(frame string, s coach.Sequel, side rules.Side) words.Phrase {
	if s.Kind == "" {
		return words.Phrase{}
	}
	return words.Of(frame+string(s.Kind), words.Counted("count.moves", s.Moves), words.Counted("count.pieces", s.Pieces), side.Name(), side.Other().Name())
}

// point says what is good about a move of side's.
func point(v *rules.Variant, m coach.Merit, idea coach.Idea, side rules.Side) words.Phrase {
	if idea.Motif != "" {
		m.Sequel = coach.Sequel{} // The motif already tells how the line ends.
	}
	return words.Sentences(method(v, "coach.does.", "coach.idea.sets-up", m.Tactic, side, idea), sign(v, "coach.sign.", m.Sign, side), sequel("coach.later.", m.Sequel, side))
}
