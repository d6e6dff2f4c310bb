package pdn

import (
	"slices"
	"strconv"
	"strings"

	"checkers/internal/rules"
	"checkers/internal/words"
)

const (
	englishType          = "21"
	internationalSquares = 50
)

var international = words.Of("pdn.kind.international")

// kinds names the standard's game types.
var kinds = map[string]words.Phrase{
	"20": international,
	"0":  words.Of("pdn.kind.chess"),
	"1":  words.Of("pdn.kind.xiangqi"),
	"22": words.Of("pdn.kind.italian"),
	"23": words.Of("pdn.kind.pool"),
	"24": words.Of("pdn.kind.spanish"),
	"25": words.Of("pdn.kind.russian"),
	"26": words.Of("pdn.kind.brazilian"),
	"27": words.Of("pdn.kind.canadian"),
	"28": words.Of("pdn.kind.portuguese"),
	"29": words.Of("pdn.kind.czech"),
	"30": words.Of("pdn.kind.turkish"),
	"31": words.Of("pdn.kind.thai"),
	"40": words.Of("pdn.kind.frisian"),
	"41": words.Of("pdn.kind.spantsiretti"),
	"50": words.Of("pdn.kind.othello"),
}

// A kindError is the cause of refusing a game that is not English checkers.
type kindError struct {
	kind, evidence words.Phrase
}

func (e *kindError) Error() string {
	return words.Say("pdn.kind", e.evidence, e.kind)
}

func checkGameType(value string) error {
	number, _, _ := strings.Cut(value, ",")
	switch number = strings.ToLower(strings.TrimSpace(number)); number {
	case englishType, "", "?", "english", "american":
		return nil
	}
	return &kindError{kinds[number].Or(words.Of("pdn.kind.other")), words.Of("pdn.sign.game-type", quote(value))}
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
		return &kindError{international, words.Of("pdn.sign.fen", largest)}
	}
	return words.Error("pdn.fen", err)
}

// openingKind recognises the first moves of other games, and returns nil for any other.
func openingKind(squares []int) error {
	from, to := squares[0], squares[1]
	switch {
	case 31 <= from && from <= 35 && 26 <= to && to <= 30:
		return &kindError{international, words.Of("pdn.sign.opening")}
	case 21 <= from && from <= 24 && 17 <= to && to <= 20:
		return &kindError{words.Of("pdn.kind.eight"), words.Of("pdn.sign.light-first")}
	}
	return nil
}
