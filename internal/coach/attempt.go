package coach

import (
	"context"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// A Verdict judges a second try at a marked move.
type Verdict struct {
	Good  bool   `json:"good"`
	Title string `json:"title"`
	Lesson

	lines comparison
}

// Judge grades an attempt in g's position, where a review has marked the move played and
// advised a better one. It never contradicts the review about those two.
func (c Coach) Judge(ctx context.Context, g *game.Game, attempt, played, better rules.Move) (Verdict, error) {
	lines, err := c.compare(ctx, g, attempt, c.Effort.Deep)
	if err != nil {
		return Verdict{}, err
	}
	grade := gradeOf(lines.cost())
	switch {
	case attempt == better:
		return lines.praise("That's it!"), nil
	case attempt == played:
		return Verdict{false, "That is the move from the game", lines.explain(present), lines}, nil
	case grade == Mistake:
		return Verdict{false, "Not that one", lines.explain(present), lines}, nil
	case grade == Slip:
		return Verdict{false, "There is a better move", lines.explain(present), lines}, nil
	}
	return lines.praise("That works too"), nil
}

func (c comparison) praise(title string) Verdict {
	does := merit(c.played, c.best)
	text := sentence(standingOf(c.played.chance(c.side())).tell(c.side(), "is still"))
	if does.text != "" {
		text = "It " + does.text + ". " + text
	} else {
		does.moves = c.played.opening(glimpse)
	}
	return Verdict{true, title, Lesson{text, written(does.moves)}, c}
}
