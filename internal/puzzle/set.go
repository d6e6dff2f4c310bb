package puzzle

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the set
	"slices"
	"sync"

	"checkers/internal/motif"
)

var (
	//go:embed puzzles.jsonl
	coreFile []byte
	//go:embed mined.jsonl
	minedFile []byte
)

// Core returns the puzzles that stay whatever is mined, since links and progress name them.
func Core() (*Set, error) { return Read(bytes.NewReader(coreFile)) }

// Embedded returns the core and the mined puzzles as one set. The first call reads them.
var Embedded = sync.OnceValues(func() (*Set, error) {
	core, err := Core()
	if err != nil {
		return nil, err
	}
	mined, err := Read(bytes.NewReader(minedFile))
	if err != nil {
		return nil, err
	}
	return NewSet(min(core.Nodes, mined.Nodes), slices.Concat(core.Puzzles, mined.Puzzles)), nil
})

// A Set is a list of puzzles.
type Set struct {
	Nodes   uint64 // of each search that confirmed a puzzle
	Puzzles []*Puzzle

	byID       map[string]*Puzzle
	difficulty map[*Puzzle]int
	motifs     map[*Puzzle][]motif.Motif
	shuffled   []*Puzzle // those that may be set
}

// NewSet indexes puzzles, of which there must be at least one.
func NewSet(nodes uint64, puzzles []*Puzzle) *Set {
	s := &Set{Nodes: nodes, Puzzles: puzzles, shuffled: slices.DeleteFunc(slices.Clone(puzzles), (*Puzzle).HasTwoAnswers)}
	s.byID, s.difficulty, s.motifs = map[string]*Puzzle{}, map[*Puzzle]int{}, map[*Puzzle][]motif.Motif{}
	lot := map[*Puzzle][]byte{}
	for _, p := range puzzles {
		id := p.ID()
		sum := sha256.Sum256([]byte(id))
		s.byID[id], lot[p] = p, sum[:]
		s.difficulty[p], s.motifs[p] = p.Difficulty(), p.Motifs()
	}
	slices.SortFunc(s.shuffled, func(a, b *Puzzle) int { return bytes.Compare(lot[a], lot[b]) })
	return s
}

// Find returns the puzzle with an id, or nil.
func (s *Set) Find(id string) *Puzzle { return s.byID[id] }
