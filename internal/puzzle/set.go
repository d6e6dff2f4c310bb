package puzzle

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the set
	"slices"
	"sync"
	"time"
)

//go:embed puzzles.jsonl
var embedded []byte

// Embedded returns the set that is built into the program.
var Embedded = sync.OnceValues(func() (*Set, error) { return Read(bytes.NewReader(embedded)) })

// A Set is a list of puzzles, in the order in which they are offered.
type Set struct {
	Nodes   uint64 // of each search that confirmed a puzzle
	Puzzles []*Puzzle

	byID     map[string]*Puzzle
	byGrade  map[Grade][]string
	calendar []*Puzzle
}

// NewSet indexes puzzles, of which there must be at least one.
func NewSet(nodes uint64, puzzles []*Puzzle) *Set {
	s := &Set{Nodes: nodes, Puzzles: puzzles, calendar: slices.Clone(puzzles)}
	s.byID, s.byGrade = map[string]*Puzzle{}, map[Grade][]string{}
	lot := map[*Puzzle][]byte{}
	for _, p := range puzzles {
		id := p.ID()
		sum := sha256.Sum256([]byte(id))
		s.byID[id], lot[p] = p, sum[:]
		s.byGrade[p.Grade] = append(s.byGrade[p.Grade], id)
	}
	slices.SortFunc(s.calendar, func(a, b *Puzzle) int { return bytes.Compare(lot[a], lot[b]) })
	return s
}

// Find returns the puzzle with an id, or nil.
func (s *Set) Find(id string) *Puzzle { return s.byID[id] }

// IDs lists a grade's puzzles in order. The caller must not change the list.
func (s *Set) IDs(grade Grade) []string { return s.byGrade[grade] }

// Daily returns the puzzle of the day, which changes at midnight UTC. None comes
// twice before all have come once.
func (s *Set) Daily(now time.Time) *Puzzle {
	const secondsADay = 24 * 60 * 60
	return s.calendar[uint64(now.Unix()/secondsADay)%uint64(len(s.calendar))]
}
