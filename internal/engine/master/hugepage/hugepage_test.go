package hugepage

import (
	"runtime"
	"slices"
	"testing"
)

func TestTablesOfAnySizeStartZeroAndKeepTheirValues(t *testing.T) {
	for _, count := range []int{1, pageSize / 8, pageSize/8 + 1} {
		table := Make[uint64](count)
		if len(table) != count || slices.Max(table) != 0 {
			t.Fatalf("asked for %d zeros, got %d values up to %d", count, len(table), slices.Max(table))
		}
		table[count-1] = 7
		runtime.GC()
		if Make[uint64](count)[count-1] != 0 || table[count-1] != 7 {
			t.Errorf("two tables of %d share memory", count)
		}
	}
}
