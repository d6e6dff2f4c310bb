package tell

import (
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
	Story    words.Phrase  `json:"story"`
	Facts    *coach.Review `json:"facts,omitempty"` // for the browser to keep
}

// A Mark is a slip or a mistake in words.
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
	Ply  int          `json:"ply"`
	Text words.Phrase `json:"text"`
}

// Review tells a review of g, which is the coach's own or else Fits.
func Review(g *game.Game, r coach.Review) ToldReview {
	told := ToldReview{Chances: r.Chances, Marks: []Mark{}, Progress: r.Progress, Moments: append([]int{}, r.Moments...), Spells: []Spell{}}
	for _, m := range r.Marks {
		side := g.At(m.Ply - 1).Turn
		told.Marks = append(told.Marks, Mark{m.Ply, g.MoveNumber(m.Ply - 1), side.Word(), m.Grade, fault(m.Why, side, past), advice(m.Better, side), m.Why.Missed})
	}
	if r.Progress == 100 {
		for _, spell := range r.Spells() {
			told.Spells = append(told.Spells, Spell{spell.Ply, standing("coach.is.", spell.Standing, rules.Dark)})
		}
		told.Story, told.Facts = story(g, r.Spells()), &r
	}
	return told
}

func advice(m coach.Merit, side rules.Side) Lesson {
	path, _ := rules.ParsePath(m.Line[0]) // the line is legal
	text := words.Sentences(words.Of("coach.better", path.Name()), deed("coach.does.", m.Deed, side))
	if m.Standing >= 0 {
		text = words.Sentences(text, standing("coach.would.", m.Standing, side))
	}
	return Lesson{text, m.Line}
}

// story tells the spells, leaving out any that ended within the move that began it.
func story(g *game.Game, spells []coach.Spell) words.Phrase {
	told := spells[0].Standing
	all := []words.Phrase{standing("coach.start.", told, rules.Dark)}
	for i, spell := range spells {
		if brief := i+1 < len(spells) && spells[i+1].Ply == spell.Ply+1; spell.Standing != told && !brief {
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
