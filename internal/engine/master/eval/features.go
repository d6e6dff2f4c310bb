// Package eval owns Master's judgement of a quiet position: the features that
// it looks at and the weights fitted to them.
//
// Every feature is an entry in a table, seen from the side to move with the
// board turned so that this side plays Dark. Each entry has a weight for a full
// board and one for an empty board, blended by the number of pieces.
package eval

import (
	"math/bits"

	"checkers/internal/rules"
)

const (
	// A pattern is eight squares, each empty, the mover's or the foe's.
	halfStates    = 3 * 3 * 3 * 3
	patternStates = halfStates * halfStates
	// Blocks are four rows by four columns, overlapping by half. Bands are two whole rows.
	blocks = 9
	bands  = 4

	// A piece is numbered by its kind and then its square.
	ownMan, foeMan, ownKing, foeKing = 0, 32, 64, 96
	pieceCodes                       = 128

	countedKings = 6 // more count as one fewer than this; likewise below
	armies       = (rules.MaxPieces + 1) * countedKings
	countedSteps = 12
	countedFew   = 3
	fullBoard    = 2 * rules.MaxPieces
)

// Where each table starts.
const (
	pieceAt    = 0                                      // a piece on a square
	menBlockAt = pieceAt + pieceCodes                   // the men in a block
	menBandAt  = menBlockAt + blocks*patternStates      // the men in a band
	allBlockAt = menBandAt + bands*patternStates        // men and kings alike in a block, once there is a king
	kingPairAt = allBlockAt + blocks*patternStates      // a king and any other piece
	materialAt = kingPairAt + pieceCodes/2*pieceCodes   // both sides' numbers of men and kings
	mobilityAt = materialAt + armies*armies             // both sides' safe steps
	trappedAt  = mobilityAt + countedSteps*countedSteps // both sides' kings with no safe step
	threatAt   = trappedAt + countedFew*countedFew      // the foe's pieces that could jump, by the mover's safe steps
	tempoAt    = threatAt + countedFew*countedSteps     // who has the opposition, by the size of equal armies

	// Size is the number of features.
	Size = tempoAt + 2*(rules.MaxPieces+1)
)

// bandDigits turns one side's pieces in a band into four base-3 numbers, 16 bits
// apart: its left, middle and right half-blocks, and the whole band.
var bandDigits = func() (digits [256]uint64) {
	for set := range digits {
		for lane, squares := range [][]int{{0, 1, 4, 5}, {1, 2, 5, 6}, {2, 3, 6, 7}, {0, 1, 2, 3, 4, 5, 6, 7}} {
			power := uint64(1)
			for _, square := range squares {
				digits[set] += uint64(set>>square&1) * power << (16 * lane)
				power *= 3
			}
		}
	}
	return digits
}()

func band(own, foe rules.Set) uint64 { return bandDigits[uint8(own)] + 2*bandDigits[uint8(foe)] }

// blockRow joins two bands into the states of three blocks, 16 bits apart.
func blockRow(near, far uint64) uint64 { return near + halfStates*far }

// pieceCode numbers the lowest piece in set as if it were a man.
func pieceCode(set, foe rules.Set) uint {
	at := uint(bits.TrailingZeros64(uint64(set))) & 63
	return at - at*57>>9 + uint(foe>>at&1)*foeMan // less one for each unused ninth bit
}

// safeSteps returns, for each direction, the squares to which a side can step
// without being jumped at once. Up and down are its pieces by heading, and
// foeUp and foeDown the other side's.
func safeSteps(up, down, foeUp, foeDown, empty rules.Set) (up4, up5, down4, down5 rules.Set) {
	calm4 := empty &^ (foeDown>>5&(empty<<5) | foeUp<<5&(empty>>5))
	calm5 := empty &^ (foeDown>>4&(empty<<4) | foeUp<<4&(empty>>4))
	return up << 4 & calm4 &^ (foeDown >> 4), up << 5 & calm5 &^ (foeDown >> 5),
		down >> 4 & calm4 &^ (foeUp << 4), down >> 5 & calm5 &^ (foeUp << 5)
}

// freedom returns the number of squares that a side can safely step to, and of its kings with none.
func freedom(up, down, foeUp, foeDown, empty rules.Set) (steps, trapped int) {
	up4, up5, down4, down5 := safeSteps(up, down, foeUp, foeDown, empty)
	stuck := up & down &^ (up4>>4 | up5>>5 | down4<<4 | down5<<5)
	steps = (up4 | up5).Count() + (down4 | down5).Count()
	return min(steps, countedSteps-1), min(stuck.Count(), countedFew-1)
}

// wholeBoard returns the features that depend on the whole board, with Dark to move.
func wholeBoard(own, foe, kings rules.Set) (material, mobility, trapped, threat, tempo int) {
	const evenRows = 0xF | 0xF<<9 | 0xF<<18 | 0xF<<27
	empty := rules.Board &^ (own | foe)
	ownKings, foeKings := own&kings, foe&kings
	ownSteps, ownTrapped := freedom(own, ownKings, foeKings, foe, empty)
	foeSteps, foeTrapped := freedom(foeKings, foe, own, ownKings, empty)
	jumpers := rules.Position{Own: foe, Foe: own, Kings: kings, Turn: rules.Light}.Jumpers()
	ownCount, foeCount := own.Count(), foe.Count()
	tempo = tempoAt
	if ownCount == foeCount {
		tempo += 2*ownCount + ((own|foe)&evenRows).Count()&1
	}
	return materialAt + army(ownCount, ownKings.Count())*armies + army(foeCount, foeKings.Count()),
		mobilityAt + ownSteps*countedSteps + foeSteps,
		trappedAt + ownTrapped*countedFew + foeTrapped,
		threatAt + min(jumpers.Count(), countedFew-1)*countedSteps + ownSteps,
		tempo
}

func army(pieces, kings int) int { return pieces*countedKings + min(kings, countedKings-1) }

// listPieces writes the pieces' codes, kings first, and returns their number.
func listPieces(codes *[rules.Squares]uint8, own, foe, kings rules.Set) (count int) {
	for rest := kings; rest != 0; count, rest = count+1, rest&(rest-1) {
		codes[count] = uint8(ownKing + pieceCode(rest, foe))
	}
	for rest := (own | foe) &^ kings; rest != 0; count, rest = count+1, rest&(rest-1) {
		codes[count] = uint8(pieceCode(rest, foe))
	}
	return count
}

// Features appends the features of p to list. Weights.Evaluate adds up the same ones.
func Features(p rules.Position, list []int32) []int32 {
	if p.Turn == rules.Light {
		p = p.Mirrored()
	}
	ownMen, foeMen := p.Own&^p.Kings, p.Foe&^p.Kings
	list = appendBlocks(list, menBlockAt, ownMen, foeMen)
	for i := range bands {
		list = append(list, int32(menBandAt+i*patternStates)+int32(band(ownMen>>(9*i), foeMen>>(9*i))>>48))
	}
	if p.Kings != 0 {
		list = appendBlocks(list, allBlockAt, p.Own, p.Foe)
	}
	var codes [rules.Squares]uint8
	count := listPieces(&codes, p.Own, p.Foe, p.Kings)
	for i, code := range codes[:count] {
		list = append(list, pieceAt+int32(code))
		if code >= ownKing {
			for _, other := range codes[i+1 : count] {
				list = append(list, kingPairAt+int32(code-ownKing)*pieceCodes+int32(other))
			}
		}
	}
	material, mobility, trapped, threat, tempo := wholeBoard(p.Own, p.Foe, p.Kings)
	return append(list, int32(material), int32(mobility), int32(trapped), int32(threat), int32(tempo))
}

func appendBlocks(list []int32, at int32, own, foe rules.Set) []int32 {
	for range 3 {
		row := blockRow(band(own, foe), band(own>>9, foe>>9))
		for range 3 {
			list = append(list, at+int32(uint16(row)))
			at, row = at+patternStates, row>>16
		}
		own, foe = own>>9, foe>>9
	}
	return list
}

// Fullness returns the share that the full-board weights have in p's score.
func Fullness(p rules.Position) float32 { return float32(p.Count()) / fullBoard }

// Opposite returns the feature that stands for the same thing with the sides
// exchanged, and so should have about the opposite weight. Some have none.
func Opposite(feature int) (int, bool) {
	swap := func(at, states int) int { return at + (feature-at)%states*states + (feature-at)/states }
	switch {
	case feature < menBlockAt:
		return oppositePiece(feature), true
	case feature < menBandAt:
		return menBlockAt + oppositePattern(feature-menBlockAt, blocks), true
	case feature < allBlockAt:
		return menBandAt + oppositePattern(feature-menBandAt, bands), true
	case feature < kingPairAt:
		return allBlockAt + oppositePattern(feature-allBlockAt, blocks), true
	case feature < materialAt:
		king, other := oppositePiece(ownKing+(feature-kingPairAt)/pieceCodes), oppositePiece((feature-kingPairAt)%pieceCodes)
		if other >= ownKing { // two kings are listed by square, and turning the board reverses that
			king, other = other, king
		}
		return kingPairAt + (king-ownKing)*pieceCodes + other, true
	case feature < mobilityAt:
		return swap(materialAt, armies), true
	case feature < trappedAt:
		return swap(mobilityAt, countedSteps), true
	case feature < threatAt:
		return swap(trappedAt, countedFew), true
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
