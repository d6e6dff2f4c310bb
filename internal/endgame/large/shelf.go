package large

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"checkers/internal/rules"

	"golang.org/x/sync/errgroup"
)

// A table is one material's cells, unpacked.
type table struct {
	layout
	cells []cell
}

func newTable(m Material) *table {
	l := layoutOf(m)
	return &table{l, make([]cell, l.size())}
}

// kingsPart returns the cells of the positions that have the men of the given ranks.
func (t *table) kingsPart(ownMen, foeMen int) []cell {
	return t.cells[t.at(ownMen, foeMen, 0, 0):][:t.ownKings*t.foeKings]
}

// A shelf holds in memory the tables that work on one material needs.
type shelf struct {
	dir    string
	tables [materialIDs]*table
}

// stock loads all that a capture or a crowning can turn m's pair into, and drops the rest.
func (s *shelf) stock(ctx context.Context, m Material) error {
	var needed []Material
	for _, other := range UpTo(m.Pieces()) {
		if other == m.crowned() || other == m.reply().crowned() ||
			other.Pieces() < m.Pieces() && other.Own.Men+other.Foe.Men <= m.Own.Men+m.Foe.Men {
			needed = append(needed, other)
		}
	}
	for id, t := range s.tables {
		if t != nil && !slices.Contains(needed, t.Material) {
			s.tables[id] = nil
		}
	}
	runtime.GC() // or the dropped tables would double the peak
	return s.load(ctx, needed)
}

func (s *shelf) load(ctx context.Context, materials []Material) (err error) {
	for _, m := range materials {
		if s.tables[m.id()] == nil {
			if s.tables[m.id()], err = readTable(ctx, s.dir, m); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *shelf) stored(p rules.Position) cell {
	t := s.tables[materialOf(p).id()]
	return t.cells[t.indexOf(p)]
}

// share runs the jobs from 0 up to count on every core, until one fails or ctx
// ends. A job is told which core it has, a number below cores.
func share(ctx context.Context, cores, count int, job func(core, i int) error) error {
	group, running := errgroup.WithContext(ctx)
	var taken atomic.Int64
	// Small jobs go in batches, so that the cores do not fight over cache lines.
	batch := count/(64*cores) + 1
	for core := range min(cores, count) {
		group.Go(func() error {
			for running.Err() == nil {
				from := int(taken.Add(int64(batch))) - batch
				if from >= count {
					return nil
				}
				for i := from; i < min(from+batch, count); i++ {
					if err := job(core, i); err != nil {
						return err
					}
				}
			}
			return running.Err()
		})
	}
	return group.Wait()
}
