package match

import (
	"net/url"
	"strings"
	"testing"
)

func TestAnAddressChoosesOrDrawsABallot(t *testing.T) {
	for query, want := range map[string]string{
		"ballot":                            "",
		"ballot=11-15,23-19,8-11":           "11-15 23-19 8-11",
		"ballot=11-15+24-20+9-13":           "11-15 24-20 9-13", // It reaches the position of 9-13 24-20 11-15.
		"ballot=11-15,23-19,12-16":          "not one of the 156",
		"ballot=11-15,23-19":                "not one of the 156",
		"ballot=,":                          "not one of the 156",
		"ballot&rules=pool":                 "needs the English rules",
		"ballot&fen=B:W21-32:B1-11&vs=easy": "needs the English rules",
	} {
		values, _ := url.ParseQuery(query)
		start, err := ParseStart(values)
		if err != nil && (want == "" || !strings.Contains(err.Error(), want)) ||
			err == nil && (start.Terms != "ballot" || strings.Join(start.Moves, " ") != want || start.Given != len(start.Moves)) {
			t.Errorf("%s: %+v, %v", query, start, err)
		}
	}
}

func TestABallotsNameAndMovesAreInItsTags(t *testing.T) {
	record := Record{Vs: "easy", Side: "dark", Given: 3, Moves: []string{"11-15", "23-18", "8-11", "27-23"}}
	if got := record.Tree("", "").Tags.Get("Opening"); got != "Cross, ballot 11-15 23-18 8-11" {
		t.Errorf("got %q", got)
	}
}
