package learn

import (
	"slices"

	"checkers/internal/game"
)

// Rules teaches the rules, in order.
var Rules = []Lesson{
	{
		ID:    "step",
		Title: "Men step forward",
		Text: "Each side starts with twelve men on the dark squares, and Dark moves first. " +
			"A man steps one square diagonally forward, onto an empty square. It never goes back.",
		FEN:   "B:W30:B10",
		Task:  "Step your man toward the left of the board.",
		Lines: [][]string{{"10-15"}},
		Found: "One square, diagonally forward. That is how a man moves when it does not jump.",
		Miss:  "That is a legal step, but to the right. Try the other diagonal.",
	},
	{
		ID:    "jump",
		Title: "Jumps are compulsory",
		Text: "When an enemy piece stands on the next diagonal square and the square beyond it is empty, you jump over it and take it. " +
			"If you can jump, you must. That is the usual reason why a piece will not move.",
		FEN:   "B:W18,32:B3,14",
		Task:  "Try to move the man on your back row, then make the only legal move.",
		Lines: [][]string{{"14x23"}},
		Found: "You had to jump, and the jumped man leaves the board.",
	},
	{
		ID:    "multiple-jump",
		Title: "Keep jumping",
		Text: "A piece that can jump again from where it lands must go on, all in one turn. " +
			"When there are several jumps you may choose any of them, long or short.",
		FEN:   "B:W14,15,23:B10",
		Task:  "Choose the jump that takes two men.",
		Lines: [][]string{{"10x19x26"}},
		Found: "Two men in one turn.",
		Miss:  "That is allowed, but it takes only one. The other way goes on.",
	},
	{
		ID:    "crown",
		Title: "Crowning",
		Text: "A man that reaches the far row becomes a king, and wears a star. " +
			"Its turn ends there, even if the new king could jump.",
		FEN:   "B:W21:B9,27",
		Task:  "Make a king.",
		Lines: [][]string{{"27-31"}, {"27-32"}},
		Found: "Crowned. From its next turn, this piece can go backward too.",
		Miss:  "That man has a long way to go. Another is one step from the far row.",
	},
	{
		ID:    "king",
		Title: "Kings go both ways",
		Text: "A king steps and jumps forward or backward, still one square at a time. " +
			"It does not fly along a diagonal, and an ordinary man can jump it.",
		FEN:   "B:W7,15,23:BK19",
		Task:  "Take two men with your king.",
		Lines: [][]string{{"19x10x3"}},
		Found: "Only a king can jump backward like that.",
		Miss:  "Forward takes only one. Look behind the king.",
	},
	{
		ID:    "win",
		Title: "Winning",
		Text:  "You win when your opponent has no piece left, or has no legal move on their turn.",
		FEN:   "B:W29:B21,22",
		Task:  "Win in one move, without a capture.",
		Lines: [][]string{{"21-25"}},
		Found: "Light's man can neither step nor jump, so you win.",
		Miss:  "Light can still move. Block its man so that it cannot jump either.",
	},
	{
		ID:    "draw",
		Title: "Draws",
		Text: "Forty moves each with no capture and no man moved is a draw; the count appears once it passes twenty. " +
			"Players can also agree to a draw, or claim one when the same position stands for the third time.",
		FEN:   "W:WK29:B12,K1",
		Setup: slices.Repeat([]string{"29-25", "1-5", "25-29", "5-1"}, game.DrawPlies/4)[:game.DrawPlies-1],
		Task:  "You are a piece up, but the draw count runs out with this move. Keep the game alive.",
		Lines: [][]string{{"12-16"}},
		Found: "Moving a man starts the count again, as a capture does.",
		Miss:  "A king's step leaves the count running, so that is a draw.",
	},
}
