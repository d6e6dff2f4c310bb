package pdn

import (
	"regexp"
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

var (
	international = words.Of("pdn.kind.international")
	chess         = words.Of("pdn.kind.chess")
	otherKind     = words.Of("pdn.kind.other")

	errLightFirst = &kindError{words.Of("pdn.kind.eight"), words.Of("pdn.sign.light-first")}
	chessMove     = regexp.MustCompile(`^(?:[KQRBN][a-h]?x?[a-h][1-8]|[a-h](?:x[a-h])?[1-8]|N[a-h][1-8]-[a-h][1-8])[+#!?,]*$`)
)

// variants gives the game type for a word of a Variant tag, which may also name an opening.
var variants = map[string]string{
	"chess": "0", "international": "20", "italian": "22", "pool": "23", "spanish": "24", "russian": "25",
	"brazilian": "26", "canadian": "27", "portuguese": "28", "czech": "29", "turkish": "30", "thai": "31",
	"frisian": "40", "frysk": "40", "antidraughts": "", "giveaway": "", "suicide": "", "breakthrough": "",
}

// kinds names the standard's game types.
var kinds = map[string]words.Phrase{
	"20": international,
	"0":  chess,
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

func (e *kindError) Phrase() words.Phrase { return words.Of("pdn.kind", e.evidence, e.kind) }

func (e *kindError) Error() string { return e.Phrase().String() }

func checkGameType(value string) error {
	number, _, _ := strings.Cut(value, ",")
	switch number = strings.ToLower(strings.TrimSpace(number)); number {
	case englishType, "", "?", "english", "american":
		return nil
	}
	return &kindError{kinds[number].Or(otherKind), words.Of("pdn.sign.game-type", quote(value))}
}

func checkVariant(value string) error {
	for word := range strings.FieldsFuncSeq(strings.ToLower(value), func(c rune) bool { return !isLetter(c) }) {
		if number, ok := variants[word]; ok {
			return &kindError{kinds[number].Or(otherKind), words.Of("pdn.sign.variant", quote(value))}
		}
	}
	return nil
}

// lightOpens reports whether p is the opening position with Light to move, as in most other kinds.
func lightOpens(p rules.Position) bool {
	start := rules.Start()
	return p == rules.NewPosition(start.Pieces(rules.Dark), start.Pieces(rules.Light), 0, rules.Light)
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

// isJump reports whether a move's first two squares are an even number of rows apart, as in any jump.
func isJump(squares []int) bool {
	from, to := squares[0]-1, squares[1]-1
	return max(from, to) < rules.Squares && (from/4-to/4)%2 == 0
}

// fenFault explains a FEN that was refused with err.
func fenFault(fen string, err error) error {
	if chessFEN.MatchString(fen) {
		return &kindError{chess, words.Of("pdn.sign.ranks")}
	}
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
func openingKind(move *token) error {
	from, to := move.squares[0], move.squares[1]
	switch {
	case isLetter(move.written[0]) && (move.written[1] == '2' || move.written[1] == '1'):
		return &kindError{chess, words.Of("pdn.sign.move", quote(spelling(move)))}
	case 31 <= from && from <= 35 && 26 <= to && to <= 30:
		return &kindError{international, words.Of("pdn.sign.opening")}
	case 21 <= from && from <= 24 && 17 <= to && to <= 20:
		return errLightFirst
	}
	return nil
}
