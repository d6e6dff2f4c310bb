package rules_test

import (
	"strings"
	"testing"

	"checkers/internal/rules"
)

const startFEN = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"

var looseFENs = map[string]string{
	"B:W21-32:B1-12":                 startFEN,
	"B:W21–32:B1–12":                 startFEN,
	"B:BK9,2,1:WK30,22,21":           "B:W21,22,K30:B1,2,K9",
	"W:WK1-3:B9":                     "W:WK1,K2,K3:B9",
	" w : w 21 , k 30 : b 01 , 09 .": "W:W21,K30:B1,9",
	`[FEN "W:W21:B1."]`:              "W:W21:B1",
	"\ufeffW:W21,:B1\r\n":            "W:W21:B1",
	"W:W21,\u00a022:B1,\n9K":         "W:W21,22:B1,K9",
	"R:W21:R1":                       "B:W21:B1",
	"W:W21:B1:H0:F12":                "W:W21:B1",
	"W:W:W21:B1":                     "W:W21:B1",
	"FEN: (w:w21:b1)":                "W:W21:B1",
	"FENW:W21:B1":                    "W:W21:B1",
	"FEN \"W:W,21:B1\"":              "W:W21:B1",
	"Problem 3, by Ann: B:W21:B1":    "B:W21:B1",
	"W:W:BK10":                       "W:W:BK10",
	"B:W:B":                          "B:W:B",
}

var badFENs = map[string]string{
	"B:W21,33:B1":                     "square 33 is off the board",
	"B:W21:B0":                        "square 0 is off the board",
	"B:W21-40:B1":                     "square 40 is off the board",
	"B:W14:B14":                       "square 14 is used twice",
	"B:W14,K14:B1":                    "square 14 is used twice",
	"B:W3:B9":                         "square 3 holds an uncrowned Light man",
	"B:W9:B30":                        "square 30 holds an uncrowned Dark man",
	"B:W32:B1-13":                     "Dark has 13 pieces",
	"B:W32-21:B1":                     `"32-21" is not a square`,
	"B:W21:B-1":                       `"-1" is not a square`,
	"B:WK:B1":                         `"K" is not a square`,
	"B:W99999999999999999999:B1":      "is not a square",
	"":                                "a FEN gives",
	"?:W21:B1":                        "given as ?",
	"B:W:W21:B1":                      "a FEN gives",
	"B:W21:B1 W:W22:B2":               "a FEN gives",
	"W:W21:B1\n2":                     "is not a square",
	"W:W21:B1-3K":                     "is not a square",
	"8/8/8/4k3/8/8/4P3/4K3 w - - 0 1": "chess",
	"nonsense":                        "a FEN gives",
	"B:W21":                           "a FEN gives",
	"B:W21:W22":                       "a FEN gives",
	"X:W21:B1":                        "a FEN gives",
	"B:W21:B1:B2":                     "a FEN gives",
}

func TestStartIsTwelveMenASideWithDarkToMove(t *testing.T) {
	if got := rules.Start().FEN(); got != startFEN {
		t.Errorf("got %s", got)
	}
}

func TestLooseFENsAreWrittenBackCanonical(t *testing.T) {
	for loose, want := range looseFENs {
		if got := parse(t, loose).FEN(); got != want {
			t.Errorf("%q became %s, want %s", loose, got, want)
		}
	}
}

func TestBadFENIsRefusedWithItsCause(t *testing.T) {
	for fen, want := range badFENs {
		if _, err := rules.ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %s", fen, err, want)
		}
	}
}

func TestEveryPositionSurvivesItsFEN(t *testing.T) {
	for _, p := range samples(4000) {
		if got := parse(t, p.FEN()); got != p {
			t.Fatalf("%s came back as %s", p, got)
		}
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, fens := range []map[string]string{looseFENs, badFENs} {
		for fen := range fens {
			f.Add(fen)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := rules.ParseFEN(text)
		if err != nil {
			checkOneShortLine(t, err)
			return
		}
		if got := parse(t, p.FEN()); got != p {
			t.Fatalf("%s came back as %s", p, got)
		}
		checkMoves(t, p)
	})
}

func checkOneShortLine(t *testing.T, err error) {
	t.Helper()
	if text := err.Error(); len(text) > 2000 || strings.ContainsAny(text, "\r\n") {
		t.Fatalf("the error is not one short line: %q", text)
	}
}
