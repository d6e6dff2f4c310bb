package eval

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the fitted weights
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"sync"

	"checkers/internal/rules"
)

// Scale is the score that multiplies the odds of the expected result by e.
const Scale = 100

// A Weight is one feature's worth on a full board and on an empty one.
type Weight struct{ Full, Empty int16 }

// Weights are an evaluation, ready to use. They never change.
type Weights struct {
	// Full is in the high half and Empty in the low, so one addition sums both.
	// The men's own weights are folded into the bands.
	packed [Size]int32
	// For each king, side and band, the sum of its pairs with any set of men there.
	kingAndMen [pieceCodes / 2][2][bands][256]int32
}

// Material returns weights that only count men and kings, where tuning starts.
func Material() []Weight {
	list := make([]Weight, Size)
	for code := range pieceCodes {
		worth := [...]int16{250, -250, 330, -330}[code/rules.Squares]
		list[pieceAt+code] = Weight{worth, worth}
	}
	return list
}

// New prepares Size weights for use.
func New(list []Weight) *Weights {
	w := new(Weights)
	for i, weight := range list {
		w.packed[i] = int32(weight.Full)<<16 + int32(weight.Empty)
	}
	for entry := range bands * patternStates {
		square := entry / patternStates * 8
		for state := entry % patternStates; state != 0; state, square = state/3, square+1 {
			if state%3 != 0 {
				w.packed[menBandAt+entry] += w.packed[pieceAt+(state%3-1)*foeMan+square]
			}
		}
	}
	for king := range w.kingAndMen {
		for group := range 2 * bands {
			sums, pairs := &w.kingAndMen[king][group/bands][group%bands], w.packed[kingPairAt+king*pieceCodes+8*group:]
			for men := 1; men < len(sums); men++ {
				sums[men] = sums[men&(men-1)] + pairs[bits.TrailingZeros(uint(men))]
			}
		}
	}
	return w
}

// Evaluate scores a position in which the mover has no jump, for the mover.
func (w *Weights) Evaluate(p rules.Position) int {
	own, foe, kings := p.Own, p.Foe, p.Kings
	if p.Turn == rules.Light {
		own, foe, kings = own.Rotated(), foe.Rotated(), kings.Rotated()
	}
	material, mobility, trapped, threat, tempo := wholeBoard(own, foe, kings)
	t := &w.packed
	sum := t[material] + t[mobility] + t[trapped] + t[threat] + t[tempo]

	a, b := own&^kings, foe&^kings
	b0, b1, b2, b3 := band(a, b), band(a>>9, b>>9), band(a>>18, b>>18), band(a>>27, b>>27)
	sum += t[menBandAt+b0>>48] + t[menBandAt+patternStates+b1>>48] +
		t[menBandAt+2*patternStates+b2>>48] + t[menBandAt+3*patternStates+b3>>48]
	sum += w.row(menBlockAt, blockRow(b0, b1)) + w.row(menBlockAt+3*patternStates, blockRow(b1, b2)) +
		w.row(menBlockAt+6*patternStates, blockRow(b2, b3))
	if kings != 0 {
		sum += w.kingTerms(own, foe, kings)
	}
	empty := int(int16(sum))
	full, count := (int(sum)-empty)>>16, (own | foe).Count()
	return (full*count + empty*(fullBoard-count)) / fullBoard
}

func (w *Weights) row(at, states uint64) int32 {
	return w.packed[at+states&0xFFFF] + w.packed[at+patternStates+states>>16&0xFFFF] +
		w.packed[at+2*patternStates+states>>32&0xFFFF]
}

func (w *Weights) kingTerms(own, foe, kings rules.Set) int32 {
	b0, b1, b2, b3 := band(own, foe), band(own>>9, foe>>9), band(own>>18, foe>>18), band(own>>27, foe>>27)
	sum := w.row(allBlockAt, blockRow(b0, b1)) + w.row(allBlockAt+3*patternStates, blockRow(b1, b2)) +
		w.row(allBlockAt+6*patternStates, blockRow(b2, b3))
	a, b := own&^kings, foe&^kings
	var seen [rules.Squares]uint8
	for count := 0; kings != 0; count, kings = count+1, kings&(kings-1) {
		king := pieceCode(kings, foe) % (pieceCodes / 2)
		men := &w.kingAndMen[king]
		sum += w.packed[pieceAt+ownKing+king] +
			men[0][0][uint8(a)] + men[0][1][uint8(a>>9)] + men[0][2][uint8(a>>18)] + men[0][3][uint8(a>>27)] +
			men[1][0][uint8(b)] + men[1][1][uint8(b>>9)] + men[1][2][uint8(b>>18)] + men[1][3][uint8(b>>27)]
		for _, other := range seen[:count] {
			sum += w.packed[kingPairAt+uint(other)*pieceCodes+ownKing+king]
		}
		seen[count] = uint8(king)
	}
	return sum
}

// A weights file is gzip of this line and then each weight as two varints.
const fileHeader = "checkers weights 1\n"

// Encode returns Size weights as a file.
func Encode(list []Weight) []byte {
	plain := []byte(fileHeader)
	for _, w := range list {
		plain = binary.AppendVarint(binary.AppendVarint(plain, int64(w.Full)), int64(w.Empty))
	}
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, _ = packer.Write(plain) // a Buffer takes anything
	_ = packer.Close()
	return file.Bytes()
}

// Decode is the inverse of Encode.
func Decode(file []byte) ([]Weight, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("not a weights file: %w", err)
	}
	plain, err := io.ReadAll(io.LimitReader(unpacker, 8*Size))
	if err != nil {
		return nil, fmt.Errorf("the weights file is damaged: %w", err)
	}
	plain, ok := bytes.CutPrefix(plain, []byte(fileHeader))
	if !ok {
		return nil, errors.New("not a weights file of this version")
	}
	numbers, list := bytes.NewReader(plain), make([]Weight, Size)
	for i := range list {
		full, _ := binary.ReadVarint(numbers) // if this fails, so does the next
		empty, err := binary.ReadVarint(numbers)
		if err != nil {
			return nil, errors.New("the weights file has too few weights")
		}
		list[i] = Weight{int16(full), int16(empty)}
	}
	if numbers.Len() != 0 {
		return nil, errors.New("the weights file has too many weights")
	}
	return list, nil
}

//go:embed weights.bin
var fittedFile []byte

// Fitted returns the weights that Master plays with, made by `lab tune`.
var Fitted = sync.OnceValue(func() *Weights {
	list, err := Decode(fittedFile)
	if err != nil {
		panic(err) // the file is part of the program
	}
	return New(list)
})
