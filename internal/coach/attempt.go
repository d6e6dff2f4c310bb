package coach

import (
	"context"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// A Rating ranks a second try at a marked move: one of these, or a Grade.
type Rating string

// The ratings that are not grades.
const (
	Advised  Rating = "advised"
	Sound    Rating = "sound"
	Repeated Rating = "repeated" // the move from the game
)

// A Verdict judges a second try. A good one has a merit, and any other a fault.
type Verdict struct {
	Rating Rating
	Merit  *Merit
	Fault  *Fault
}

// Judge grades an attempt in g's position, where a review has marked the move played and
// advised a better one. It never contradicts the review about those two.
func (c Coach) Judge(ctx context.Context, g *game.Game, attempt, played, better rules.Move) (Verdict, error) {
	lines, err := c.compare(ctx, g, attempt, c.Effort.Deep)
	if err != nil {
		return Verdict{}, err
	}
	switch grade := gradeOf(lines.cost()); {
	case attempt == better:
		return Verdict{Rating: Advised, Merit: lines.praise()}, nil
	case attempt == played:
		return Verdict{Rating: Repeated, Fault: new(lines.explain())}, nil
	case grade != "":
		return Verdict{Rating: Rating(grade), Fault: new(lines.explain())}, nil
	}
	return Verdict{Rating: Sound, Merit: lines.praise()}, nil
}

func (c comparison) praise() *Merit {
	does := merit(c.played, c.best)
	if does.Deed.Kind == "" {
		does.Line = written(c.played.opening(glimpse))
	}
	return &does
}
