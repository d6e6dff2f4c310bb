// Package engine owns the computer's levels and plays the three plain ones: a
// fixed-depth alpha-beta with no book and no endgame tables. Master's search is
// in the master folder.
package engine

import (
	"fmt"
	"strings"

	"checkers/internal/words"
)

// A Level is a strength of the computer.
type Level uint8

// The levels, weakest first.
const (
	Easy Level = iota
	Medium
	Hard
	Master
)

// Levels lists every level, weakest first.
var Levels = []Level{Easy, Medium, Hard, Master}

var levelFacts = [...]struct {
	name  string
	depth int
}{
	Easy:   {"easy", 2},
	Medium: {"medium", 4},
	Hard:   {"hard", 7},
	Master: {"master", 0},
}

// ParseLevel is the inverse of String. It takes any letter case.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels {
		if strings.EqualFold(name, level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a level: choose easy, medium, hard or master", name)
}

// String returns the name used in addresses, flags and stored records.
func (l Level) String() string { return levelFacts[l].name }

// Name returns the name that players read.
func (l Level) Name() words.Phrase { return words.Of("level." + l.String()) }

// Depth returns the plies that the level looks ahead. It is 0 for Master, which searches by time.
func (l Level) Depth() int { return levelFacts[l].depth }
