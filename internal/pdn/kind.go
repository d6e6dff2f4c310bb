package pdn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"checkers/internal/rules"
)

const (
	englishType          = "21"
	international        = "international draughts (10×10)"
	internationalSquares = 50
)

// kinds names the standard's game types.
var kinds = map[string]string{
	"0": "chess", "1": "Chinese chess", "20": international, "22": "Italian draughts",
	"23": "American pool checkers", "24": "Spanish draughts", "25": "Russian draughts",
	"26": "Brazilian draughts", "27": "Canadian draughts (12×12)", "28": "Portuguese draughts",
	"29": "Czech draughts", "30": "Turkish draughts", "31": "Thai draughts",
	"40": "Frisian draughts", "41": "Spantsiretti draughts", "50": "Othello",
}

// A KindError is the cause of refusing a game that is not English checkers.
type KindError struct {
	Kind     string // such as "Russian draughts"
	Evidence string
}

func (e *KindError) Error() string {
	return fmt.Sprintf("%s: this looks like %s, and only English checkers can be read", e.Evidence, e.Kind)
}

func checkGameType(value string) error {
	number, _, _ := strings.Cut(value, ",")
	switch number = strings.ToLower(strings.TrimSpace(number)); number {
	case englishType, "", "?", "english", "american":
		return nil
	}
	kind, ok := kinds[number]
	if !ok {
		kind = "another kind of draughts"
	}
	return &KindError{kind, "its GameType is " + quote(value)}
}

func onlyInternational(square int) bool {
	return square > rules.Squares && square <= internationalSquares
}

// foreignness is 1 for a move that suits only the 10×10 board, -1 for a step
// that suits only ours, and otherwise 0.
func foreignness(squares []int) int {
	ours, theirs := isStep(squares, 4), isStep(squares, 5)
	switch {
	case slices.ContainsFunc(squares, onlyInternational), theirs && !ours:
		return 1
	case ours && !theirs:
		return -1
	}
	return 0
}

// isStep reports whether a move is one diagonal step on a board with perRow dark squares in a row.
func isStep(squares []int, perRow int) bool {
	place := func(square int) (row, column int) {
		row = (square - 1) / perRow
		return row, (square-1)%perRow*2 + 1 - row%2
	}
	fromRow, fromColumn := place(squares[0])
	toRow, toColumn := place(squares[1])
	area := (toRow - fromRow) * (toColumn - fromColumn)
	return area*area == 1
}

// fenFault explains a FEN that was refused with err.
func fenFault(fen string, err error) error {
	largest := 0
	for digits := range strings.FieldsFuncSeq(fen, func(c rune) bool { return !isDigit(c) }) {
		square, _ := strconv.Atoi(digits) // too many digits give the largest int
		largest = max(largest, square)
	}
	if onlyInternational(largest) {
		return &KindError{international, fmt.Sprintf("its FEN uses square %d, and the board has 32", largest)}
	}
	return fmt.Errorf("the FEN is wrong: %w", err)
}

// openingKind recognises the first moves of other games, and returns nil for any other.
func openingKind(squares []int) error {
	from, to := squares[0], squares[1]
	switch {
	case 31 <= from && from <= 35 && 26 <= to && to <= 30:
		return &KindError{international, "it opens as on a board of 50 squares"}
	case 21 <= from && from <= 24 && 17 <= to && to <= 20:
		return &KindError{"another kind of draughts, such as Russian or Italian", "Light moves first"}
	}
	return nil
}
