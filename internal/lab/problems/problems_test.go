package problems

import (
	"strings"
	"testing"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/engine/master"
)

func TestPublishedResultsMeetTheTables(t *testing.T) {
	job := large.Job{Dir: t.TempDir(), Materials: large.UpTo(3)}
	if err := job.Solve(t.Context()); err != nil {
		t.Fatal(err)
	}
	files := large.Open(job.Dir)
	defer files.Close()
	problems, err := Read(strings.NewReader(`
		[Event "True"] [FEN "W:WK29,K30:BK1"] [Result "0-1"] 0-1
		[Event "False"] [FEN "B:WK32:BK1"] [Result "1-0"] 1-0
		[Event "No result"] [FEN "B:WK32:BK1"] *
		[Event "No set-up"] [Result "1-0"] 1. 11-15 1-0`), files)
	if err != nil || len(problems) != 2 {
		t.Fatalf("got %v, %v", problems, err)
	}
	players := [2]*master.Searcher{master.NewSearcher(nil), master.NewSearcher(nil)}
	players[0].Large, players[1].Large = files, files
	for i, solved := range []endgame.Outcome{endgame.Win, endgame.Draw} {
		p := problems[i]
		_, won, err := p.Play(t.Context(), players, master.Limits{Nodes: 200})
		if p.Published != endgame.Win || p.Solved != solved || won != (solved == endgame.Win) || err != nil {
			t.Errorf("%v; won %v, %v", p, won, err)
		}
	}
}
