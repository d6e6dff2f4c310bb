package learn

import (
	_ "embed" // for the guides
	"strings"
	"sync"

	"checkers/internal/endgame"
	"checkers/internal/playout"
)

// guidesFile has a line with its version, and then for each guide its name, a space and its entries. `lab guides` writes it.
//
//go:embed guides.txt
var guidesFile string

// Guided lists the endings that need a guide, from each side.
func Guided() (guided []Lesson) {
	for _, l := range classicSteps {
		if l.Start().Position().Count() > endgame.MaxPieces {
			guided = append(guided, l, l.OtherSide())
		}
	}
	return guided
}

// GuideName names the lesson's guide in the file.
func (l Lesson) GuideName() string { return l.ID + "/" + l.Side.Word() }

// guides holds a reader for each guide, which reads it when it is first needed.
var guides = sync.OnceValue(func() map[string]func() playout.Guide {
	readers := map[string]func() playout.Guide{}
	for _, l := range Guided() {
		readers[l.GuideName()] = sync.OnceValue(func() playout.Guide {
			_, rest, _ := strings.Cut(guidesFile, "\n"+l.GuideName()+" ")
			text, _, _ := strings.Cut(rest, "\n")
			guide, err := playout.ReadGuide(l.Start().Position(), text)
			if err != nil {
				panic("lesson " + l.GuideName() + ": " + err.Error())
			}
			return guide
		})
	}
	return readers
})

// Guide returns what the lesson knows beyond the tables, or nil if it needs nothing.
func (l Lesson) Guide() playout.Guide {
	if read := guides()[l.GuideName()]; read != nil {
		return read()
	}
	return nil
}
