package main

import (
	"io"
	"strings"
	"testing"
)

func TestPDNReportsEachGameAndFailsIfAnyIsBad(t *testing.T) {
	const (
		sound = "[FEN \"B:W18:BK4\"] 4-8 *\n"
		bad   = "[FEN \"B:W14:B14\"] *\n"
		head  = "index\tstatus\tplies\tfinal_fen\n"
		fault = "error: game 1, line 1: the FEN is wrong: square 14 is used twice"
	)
	for _, c := range []struct{ format, in, out, remarks, err string }{
		{"tsv", sound, head + "1\tok\t1\tW:W18:BK8\n", "", ""},
		{"tsv", bad + sound, head + "1\t" + fault + "\t0\t-\n2\tok\t1\tW:W18:BK8\n", "", "1 of 2 games could not be read"},
		{"pdn", bad + sound, "[GameType \"21\"]\n[FEN \"B:W18:BK4\"]\n\n1. 4-8 *\n\n", fault + "\n", "1 of 2 games"},
		{"pdn", "11-15 best", "[GameType \"21\"]\n\n1. 11-15 {best} *\n\n", "note: game 1: words outside braces were kept as a comment\n", ""},
		{"tsv", "", "", "", "no game was found"},
	} {
		var out, remarks strings.Builder
		err := (&pdnCommand{Format: c.format}).convert(strings.NewReader(c.in), &out, &remarks)
		if out.String() != c.out || remarks.String() != c.remarks {
			t.Errorf("%q as %s gave %q and remarks %q", c.in, c.format, out.String(), remarks.String())
		}
		if (err == nil) != (c.err == "") || err != nil && !strings.Contains(err.Error(), c.err) {
			t.Errorf("%q as %s gave error %v, want %q", c.in, c.format, err, c.err)
		}
	}
}

func TestPositionKeepsTheGamesWhoseMainLineReachesIt(t *testing.T) {
	const (
		sought = "W:W19,21,22,24-32:B1-8,10,12,14,15"
		file   = `9-13 22-18 *
11-15 23-19 9-14 22-17 *
9-14 23-19 11-15 *
11-15 23-19 8-11 (9-14) *
[FEN "` + sought + `"] *
11-15 23-19 9-14 22-19 *
9-13 9-14 *`
	)
	run := func(format, fen string) (out, remarks string, err error) {
		var o, r strings.Builder
		err = (&pdnCommand{Format: format, Position: &fen}).convert(strings.NewReader(file), &o, &r)
		return o.String(), r.String(), err
	}
	var all strings.Builder
	_ = (&pdnCommand{}).convert(strings.NewReader(file), &all, io.Discard)
	usual := strings.SplitAfter(all.String(), "\n")

	out, remarks, err := run("tsv", sought)
	if want := usual[0] + usual[2] + usual[3] + usual[5] + usual[6]; out != want {
		t.Errorf("got\n%swant\n%s", out, want)
	}
	if !strings.HasPrefix(remarks, "error: game 7,") || err == nil || !strings.Contains(err.Error(), "2 of 7") {
		t.Errorf("the bad games gave %q and %v", remarks, err)
	}
	if out, _, _ := run("pdn", sought); strings.Count(out, "GameType") != 3 {
		t.Errorf("as PDN, got\n%s", out)
	}
	if out, _, _ := run("tsv", "B"+sought[1:]); out != usual[0] {
		t.Errorf("with the other side to move, got\n%s", out)
	}
	for _, fen := range []string{"", "B:W33:B1"} {
		if out, _, err := run("tsv", fen); out != "" || err == nil || !strings.HasPrefix(err.Error(), "--position: ") {
			t.Errorf("%q gave %q and %v", fen, out, err)
		}
	}
}
