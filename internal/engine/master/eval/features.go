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
	patternStates = 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3
	// Windows are all the patterns of four rows by four columns. Blocks are the
	// windows that overlap by half, and bands are two whole rows.
	windows = 5 * 5
	blocks  = 3 * 3
	bands   = 4

	// A piece is numbered by its kind and then its square.
	ownMan, foeMan, ownKing, foeKing = 0, 32, 64, 96
	pieceCodes                       = 128
	kingCodes                        = pieceCodes - ownKing

	countedKings = 6 // more count as one fewer than this; likewise below
	armies       = (rules.MaxPieces + 1) * countedKings
	countedSteps = 12
	countedFew   = 3
	fullBoard    = 2 * rules.MaxPieces
)

// Where each table starts. Those marked uneven count only when one side has more
// pieces, as it must then attack and the other hide: first a table for the mover
// being ahead, then one for it being behind.
const (
	pieceAt       = 0                                // a piece on a square
	windowAt      = pieceAt + pieceCodes             // the men in a window
	bandAt        = windowAt + windows*patternStates // the men in a band
	blockAt       = bandAt + bands*patternStates     // men and kings alike in a block, once there is a king
	unevenBlockAt = blockAt + blocks*patternStates
	kingPairAt    = unevenBlockAt + 2*blocks*patternStates // a king and any other piece
	unevenKingsAt = kingPairAt + kingCodes*pieceCodes      // a king and a king, itself included
	materialAt    = unevenKingsAt + 2*kingCodes*kingCodes  // both sides' numbers of men and kings
	mobilityAt    = materialAt + armies*armies             // both sides' safe steps
	trappedAt     = mobilityAt + countedSteps*countedSteps // both sides' kings with no safe step
	threatAt      = trappedAt + countedFew*countedFew      // the foe's pieces that could jump, by the mover's safe steps
	tempoAt       = threatAt + countedFew*countedSteps     // who has the opposition, by the size of equal armies
	unevenMenAt   = tempoAt + 2*(rules.MaxPieces+1)        // the men in a block, until there is a king

	// Size is the number of features.
	Size = unevenMenAt + 2*blocks*patternStates
)

const evenRows = 0xF | 0xF<<9 | 0xF<<18 | 0xF<<27

// rowDigits turns a row, the mover's four squares below the foe's, into four
// base-3 numbers, 16 bits apart: each pair of adjacent squares, and the whole row.
var rowDigits = func() (digits [256]uint64) {
	for row := range digits {
		for lane, squares := range [][]int{{0, 1}, {1, 2}, {2, 3}, {0, 1, 2, 3}} {
			power := uint64(1)
			for _, square := range squares {
				digits[row] += uint64(row>>square&1+row>>(square+4)&1*2) * power << (16 * lane)
				power *= 3
			}
		}
	}
	return digits
}()

// rows holds the rowDigits of a board. Weighted sums of them give the states of
// several patterns at once.
type rows [8]uint64

func (r *rows) read(own, foe rules.Set) {
	even, odd := own&evenRows|foe&evenRows<<4, own&^evenRows>>4|foe&^evenRows
	r[0], r[1] = rowDigits[uint8(even)], rowDigits[uint8(odd)]
	r[2], r[3] = rowDigits[uint8(even>>9)], rowDigits[uint8(odd>>9)]
	r[4], r[5] = rowDigits[uint8(even>>18)], rowDigits[uint8(odd>>18)]
	r[6], r[7] = rowDigits[uint8(even>>27)], rowDigits[uint8(odd>>27)]
}

// windows returns the states of the five windows below row top, 16 bits apart:
// three that start on even columns, and the two between them.
func (r *rows) windows(top int) (onEven, between uint64) {
	a, b := r[top]+81*r[top+2], 9*(r[top+1]+81*r[top+3])
	if top%2 == 0 {
		return a + b, a + b>>16
	}
	return a + b, a>>16 + b
}

// block returns the place of the nth block's state in a table of all the blocks.
func (r *rows) block(n int) int {
	states, _ := r.windows(n / 3 * 2)
	return n*patternStates + int(uint16(states>>(n%3*16)))
}

func (r *rows) band(n int) uint64 { return r[2*n]>>48 + 81*(r[2*n+1]>>48) }

// lead returns 0 if the sides have as many pieces, 1 if the mover has more and 2 if fewer.
func lead(own, foe rules.Set) uint {
	difference := own.Count() - foe.Count()
	return uint(-difference)>>(bits.UintSize-1) + 2*(uint(difference)>>(bits.UintSize-1))
}

// pieceCode numbers the lowest piece in set as if it were a man.
func pieceCode(set, foe rules.Set) uint {
	at := uint(bits.TrailingZeros64(uint64(set))) & 63
	return at - at*57>>9 + uint(foe>>at&1)*foeMan // less one for each unused ninth bit
}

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
	var r rows
	r.read(p.Own&^p.Kings, p.Foe&^p.Kings)
	for top := range 5 {
		onEven, between := r.windows(top)
		for i, state := range [...]uint64{onEven, between, onEven >> 16, between >> 16, onEven >> 32} {
			list = append(list, int32(windowAt+(5*top+i)*patternStates+int(uint16(state))))
		}
	}
	for n := range bands {
		list = append(list, int32(bandAt+n*patternStates+int(r.band(n))))
	}
	var codes [rules.Squares]uint8
	count := listPieces(&codes, p.Own, p.Foe, p.Kings)
	for _, code := range codes[:count] {
		list = append(list, pieceAt+int32(code))
	}
	if p.Kings != 0 {
		list = appendKingFeatures(list, p, codes[:count])
	} else if ahead := int(lead(p.Own, p.Foe)); ahead != 0 {
		for n := range blocks {
			list = append(list, int32(unevenMenAt+(ahead-1)*blocks*patternStates+r.block(n)))
		}
	}
	material, mobility, trapped, threat, tempo := wholeBoard(p.Own, p.Foe, p.Kings)
	return append(list, int32(material), int32(mobility), int32(trapped), int32(threat), int32(tempo))
}

func appendKingFeatures(list []int32, p rules.Position, codes []uint8) []int32 {
	ahead := int32(lead(p.Own, p.Foe))
	var r rows
	r.read(p.Own, p.Foe)
	for n := range blocks {
		feature := int32(blockAt + r.block(n))
		if list = append(list, feature); ahead != 0 {
			list = append(list, feature+ahead*blocks*patternStates)
		}
	}
	for i, code := range codes[:p.Kings.Count()] {
		king := int32(code - ownKing)
		for _, other := range codes[i:] {
			if other != code {
				list = append(list, kingPairAt+king*pieceCodes+int32(other))
			}
			if other >= ownKing && ahead != 0 {
				list = append(list, unevenKingsAt+((ahead-1)*kingCodes+king)*kingCodes+int32(other-ownKing))
			}
		}
	}
	return list
}

// Fullness returns the share that the full-board weights have in p's score.
func Fullness(p rules.Position) float32 { return float32(p.Count()) / fullBoard }
