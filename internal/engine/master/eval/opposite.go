package eval

import "checkers/internal/rules"

// Opposite returns the feature that stands for the same thing with the sides
// exchanged, and so should have about the opposite weight. Some have none.
func Opposite(feature int) (int, bool) {
	swap := func(at, states int) int { return at + (feature-at)%states*states + (feature-at)/states }
	switch {
	case feature < windowAt:
		return oppositePiece(feature), true
	case feature < bandAt:
		return windowAt + oppositePattern(feature-windowAt, windows), true
	case feature < blockAt:
		return bandAt + oppositePattern(feature-bandAt, bands), true
	case feature < unevenBlockAt:
		return blockAt + oppositePattern(feature-blockAt, blocks), true
	case feature < kingPairAt:
		return unevenBlockAt + oppositePattern(feature-unevenBlockAt, 2*blocks), true
	case feature < unevenKingsAt:
		king, other := oppositePiece(ownKing+(feature-kingPairAt)/pieceCodes), oppositePiece((feature-kingPairAt)%pieceCodes)
		if other >= ownKing { // two kings are listed by square, and turning the board reverses that
			king, other = other, king
		}
		return kingPairAt + (king-ownKing)*pieceCodes + other, true
	case feature < materialAt:
		entry := feature - unevenKingsAt
		table, king, other := entry/(kingCodes*kingCodes), entry/kingCodes%kingCodes, entry%kingCodes
		return unevenKingsAt + ((1-table)*kingCodes+oppositePiece(other))*kingCodes + oppositePiece(king), true
	case feature < mobilityAt:
		return swap(materialAt, armies), true
	case feature < trappedAt:
		return swap(mobilityAt, countedSteps), true
	case feature < threatAt:
		return swap(trappedAt, countedFew), true
	case feature >= unevenMenAt:
		return unevenMenAt + oppositePattern(feature-unevenMenAt, 2*blocks), true
	}
	return 0, false
}

func oppositePiece(code int) int { return code ^ foeMan ^ (rules.Squares - 1) }

// oppositePattern relies on turning the board reversing both the order of the
// regions and the order of the squares in each.
func oppositePattern(entry, regions int) int {
	turned := 0
	for state, digit := entry%patternStates, 0; digit < 8; state, digit = state/3, digit+1 {
		turned = turned*3 + (3-state%3)%3
	}
	return (regions-1-entry/patternStates)*patternStates + turned
}
