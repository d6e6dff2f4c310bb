//go:build !race

package large

import (
	"testing"

	"checkers/internal/endgame"
)

func TestFourPiecesAgreeWithTheSmallTables(t *testing.T) {
	job := solved(t, UpTo(4))
	checkCounts(t, job, 4, 7_092_774)
	tables, err := endgame.Build(t.Context(), endgame.MaxPieces)
	must(t, err)
	checkAgainstTables(t, opened(t, job.Dir), tables, job.Materials)
}
