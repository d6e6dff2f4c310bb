package game

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestBallotsAreTheAcceptedOpenings(t *testing.T) {
	// The sum is of an independent list of the openings: their FENs, sorted, one a line.
	const want = "9e9a9dc0efca9d4deae13082678773cb1f45cde6a1d9b82b737e2d5f8013e49d"
	var lines []string
	for _, moves := range Ballots() {
		g, err := Replay("", moves)
		if err != nil || g.Plies() != 3 {
			t.Fatalf("%v: %v", moves, err)
		}
		lines = append(lines, g.Position().FEN()+"\n")
	}
	slices.Sort(lines)
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(lines, "")))); len(lines) != 156 || got != want {
		t.Errorf("got %d openings, with the sum %s", len(lines), got)
	}
}
