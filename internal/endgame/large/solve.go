package large

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"runtime"
	"slices"

	"checkers/internal/endgame"
)

// A Job is the work on some materials' files.
type Job struct {
	Dir string
	// Materials come from UpTo, in its order. They may be limited to so many men.
	Materials []Material
	// Cores is the most that Solve works on; 0 is all of them.
	Cores int
	// Advance, if not nil, hears of each part of Size that is done.
	Advance func(done int64)
}

// Size returns the amount of work in the job.
func (j Job) Size() (size int64) {
	for _, m := range j.Materials {
		l := layoutOf(m)
		size += int64(l.size())
	}
	return size
}

func (j Job) advance(materials []Material) {
	if j.Advance != nil {
		j.Advance(Job{Materials: materials}.Size())
	}
}

// Solve writes each file that is missing or damaged. A
// file appears whole or not at all, so a job that is stopped loses only the
// material that it was on.
func (j Job) Solve(ctx context.Context) error {
	if err := os.MkdirAll(j.Dir, 0o755); err != nil {
		return err
	}
	s := &shelf{dir: j.Dir}
	for _, m := range j.Materials {
		if !m.leads() {
			continue
		}
		if slices.ContainsFunc(m.pair(), func(m Material) bool { return !sound(j.Dir, m) }) {
			if err := s.solve(ctx, m, cmp.Or(j.Cores, runtime.GOMAXPROCS(0))); err != nil {
				return err
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		j.advance(m.pair())
	}
	return nil
}

// solve works out and writes m and its reply. Men only go forward, so it takes
// their placements from the most advanced back, and those equally far on at once.
func (s *shelf) solve(ctx context.Context, m Material, cores int) error {
	if err := s.stock(ctx, m); err != nil {
		return err
	}
	for _, side := range m.pair() {
		s.tables[side.id()] = newTable(side)
	}
	solvers := make([]*solver, cores)
	own, foe := menByAdvance(m.Own.Men), menByAdvance(m.Foe.Men)
	var level [][2]int
	for rows := len(own) + len(foe) - 2; rows >= 0; rows-- {
		level = level[:0]
		for ownRows := max(0, rows-len(foe)+1); ownRows <= min(rows, len(own)-1); ownRows++ {
			for _, a := range own[ownRows] {
				for _, b := range foe[rows-ownRows] {
					// Between equal armies, a against b and b against a are one problem.
					if m.Own != m.Foe || a <= b {
						level = append(level, [2]int{a, b})
					}
				}
			}
		}
		err := share(ctx, cores, len(level), func(core, i int) error {
			if solvers[core] == nil {
				solvers[core] = newSolver(s, m)
			}
			solvers[core].solve(level[i])
			return nil
		})
		if err != nil {
			return err
		}
	}
	for _, side := range m.pair() {
		if err := writeTable(ctx, s.dir, s.tables[side.id()]); err != nil {
			return err
		}
	}
	return nil
}

// menByAdvance sorts the ranks of so many men by the sum of their rows.
func menByAdvance(men int) [][]int {
	const lastRow = 6
	ranks := make([][]int, lastRow*men+1)
	for rank, set := range groups()[men].dark[:choose(menSquares, men)] {
		rows := 0
		for square := range set.All() {
			rows += square.Row()
		}
		ranks[rows] = append(ranks[rows], rank)
	}
	return ranks
}

// NewLazy prepares to open the files in dir, and first to solve any of up to so many
// pieces that are missing. If they cannot be written, it opens those that there are.
func NewLazy(ctx context.Context, dir string, pieces, cores int) *endgame.LazyOf[Files] {
	return endgame.LazyFrom(func() (*Files, error) {
		if dir == "" {
			return nil, nil
		}
		if err := (Job{Dir: dir, Materials: UpTo(pieces), Cores: cores}).Solve(ctx); err != nil && ctx.Err() == nil {
			slog.Warn("the larger endings could not be solved, so Master plays without those that are missing", "folder", dir, "error", err)
		}
		return Open(dir), nil
	})
}
