// Package engine owns the computer's levels and plays the three plain ones: a
// fixed-depth alpha-beta with no book and no endgame tables. Master's search is
// in the master folder.
package engine

import (
	"fmt"
	"strings"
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
	name, word string
	depth      int
}{
	Easy:   {"easy", "Easy", 2},
	Medium: {"medium", "Medium", 4},
	Hard:   {"hard", "Hard", 7},
	Master: {"master", "Master", 0},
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

// Word returns the name that players read.
func (l Level) Word() string { return levelFacts[l].word }

// Depth returns the plies that the level looks ahead. It is 0 for Master, which searches by time.
func (l Level) Depth() int { return levelFacts[l].depth }
