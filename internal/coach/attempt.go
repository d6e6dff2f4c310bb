package coach

import (
	"cmp"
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
	Rules  *rules.Variant
	Before rules.Position // the position in which it was tried
	Rating Rating
	Merit  *Merit
	Flaw   *Flaw
}

// Judge grades an attempt in g's position, where a review has marked the move played and
// advised a better one. It never contradicts the review about those two.
func (c Coach) Judge(ctx context.Context, g *game.Game, attempt, played, better rules.Move) (Verdict, error) {
	lines, err := c.compare(ctx, g, attempt, c.Effort.Deep)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Rules: g.Rules(), Before: g.Position(), Rating: cmp.Or(Rating(gradeOf(lines.cost())), Sound)}
	switch {
	case attempt.SameEffect(better):
		v.Rating = Advised
	case attempt.SameEffect(played):
		v.Rating = Repeated
	}
	if v.Rating != Advised && v.Rating != Sound {
		flaw, err := c.explain(ctx, g, lines, 0)
		v.Flaw = &flaw
		return v, err
	}
	err = c.prove(g, func(p *prover) {
		if v.Merit = new(p.merit(lines.played, lines.best)); v.Merit.Tactic.Kind == "" {
			v.Merit.Line = p.rules.WriteAll(lines.played.opening(glimpse))
		}
	})
	return v, err
}
