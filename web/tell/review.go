package tell

import (
	"context"
	"slices"

	"checkers/internal/book"
	"checkers/internal/coach"
	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A ToldReview is a review in words. The fields after Progress are empty until it reaches 100.
type ToldReview struct {
	Chances  []int         `json:"chances"`
	Marks    []Mark        `json:"marks"`
	Progress int           `json:"progress"`
	Moments  []int         `json:"moments"`
	Spells   []Spell       `json:"spells"`
	Story    string        `json:"story"`
	Turn     *Turn         `json:"turn,omitempty"` // where a lost game turned, if not at the first of the moments
	Practice *Practice     `json:"practice,omitempty"`
	Book     *Departure    `json:"book,omitempty"`
	Facts    *coach.Review `json:"facts,omitempty"` // for the browser to keep
}

// A Turn is a coach.Turn in words.
type Turn struct {
	Ply    int    `json:"ply"`
	Number int    `json:"number"` // in the move list
	Side   string `json:"side"`   // the loser
	Text   string `json:"text"`
}

// A Mark is a graded move in words.
type Mark struct {
	Ply    int         `json:"ply"`
	Number int         `json:"number"` // in the move list
	Side   string      `json:"side"`
	Grade  coach.Grade `json:"grade"`
	Why    Lesson      `json:"why"`
	Better Lesson      `json:"better"`
	Missed bool        `json:"missed"` // Why tells of a chance that Better's line shows
}

// A Spell says who stood better from a ply on.
type Spell struct {
	Ply  int    `json:"ply"`
	Text string `json:"text"`
}

// Review tells a review of g, which is the coach's own or else Fits.
func Review(ctx context.Context, g *game.Game, r coach.Review) ToldReview {
	told := ToldReview{Chances: r.Chances, Marks: []Mark{}, Progress: r.Progress, Moments: append([]int{}, r.Moments...), Spells: []Spell{}}
	for _, m := range r.Marks {
		told.Marks = append(told.Marks, mark(ctx, g, m))
	}
	if r.Progress == 100 {
		for _, spell := range r.Spells(g) {
			told.Spells = append(told.Spells, Spell{spell.Ply, standing("coach.is.", spell.Standing, rules.Dark).In(ctx)})
		}
		told.Book = departure(ctx, book.Ours(), g)
		told.Story, told.Facts = story(g, r).In(ctx), &r
		told.Turn, told.Practice = turn(ctx, g, r.Turn), practice(ctx, r.Practice)
	}
	return told
}

func mark(ctx context.Context, g *game.Game, m coach.Mark) Mark {
	v, before := g.Rules(), g.At(m.Ply-1)
	side, idea, instead := before.Turn, m.Idea(v, before), m.Better.Idea(v, before)
	drawn := drawing(ctx, v, idea)
	if drawn != nil && m.Why.Missed {
		// The board shows the move that was played, which the better one's route does not fit.
		drawn.FEN, drawn.Route = v.FEN(g.At(m.Ply)), nil
	}
	why := flaw(v, m.Why, idea, side, past, sequel("coach.forgone.", m.Better.Sequel, side))
	if m.Grade == coach.Drift {
		why = words.Sentences(words.Of("coach.drift"), why)
	}
	return Mark{
		m.Ply, g.MoveNumber(m.Ply - 1), side.Word(), m.Grade,
		Lesson{why.In(ctx), m.Why.Line, drawn}, Lesson{advice(v, m.Better, instead, side).In(ctx), m.Better.Line, drawing(ctx, v, instead)},
		m.Why.Missed || m.Better.Sequel.Kind != "",
	}
}

func turn(ctx context.Context, g *game.Game, t coach.Turn) *Turn {
	loser, lost := rules.ParseSide(t.Loser)
	if !lost {
		return nil
	}
	return &Turn{t.Ply, g.MoveNumber(max(t.Ply-1, 0)), t.Loser, words.Say(ctx, "coach.turn."+string(t.Kind), loser.Name())}
}

func advice(v *rules.Variant, m coach.Merit, idea coach.Idea, side rules.Side) words.Phrase {
	path, _ := v.ParsePath(m.Line[0]) // the line is legal
	text := words.Sentences(words.Of("coach.better", v.Squares.SayPath(path)), point(v, m, idea, side))
	if m.Standing >= 0 {
		text = words.Sentences(text, standing("coach.would.", m.Standing, side))
	}
	return text
}

// story tells the spells, leaving out any that ended within the move that began it, unless a mark speaks of it.
func story(g *game.Game, r coach.Review) words.Phrase {
	spells := r.Spells(g)
	told := spells[0].Standing
	all := []words.Phrase{standing("coach.start.", told, rules.Dark)}
	for i, spell := range spells {
		brief := i+1 < len(spells) && spells[i+1].Ply == spell.Ply+1
		marked := slices.ContainsFunc(r.Marks, func(m coach.Mark) bool { return m.Ply == spell.Ply || m.Ply == spell.Ply+1 })
		if spell.Standing != told && (!brief || marked) {
			told = spell.Standing
			how, who := lead(told, rules.Dark)
			all = append(all, words.Of("coach.from."+how, who, g.MoveNumber(spell.Ply-1)))
		}
	}
	if len(all) == 1 {
		return standing("coach.always.", told, rules.Dark)
	}
	return words.Sentences(all...)
}
