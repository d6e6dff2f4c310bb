package main

import (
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
