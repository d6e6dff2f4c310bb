package puzzle

import (
	"math/big"

	"checkers/internal/rules"
)

// An id is the position itself, so it means the same in every set: a number in
// base 36, whose digits in base 5 are the squares, and whose lowest bit is the turn.
const (
	idBase      = 36
	maxIDLength = 15
)

// What stands on a square. Links and stored progress depend on this order.
const (
	vacant = iota
	darkMan
	lightMan
	darkKing
	lightKing
	contents
)

// IDOf returns the id of a puzzle with the given position.
func IDOf(p rules.Position) string {
	n := new(big.Int)
	push := func(base, digit int64) { n.Add(n.Mul(n, big.NewInt(base)), big.NewInt(digit)) }
	for s := range rules.Board.All() {
		digit := int64(vacant)
		if p.Pieces(rules.Dark).Has(s) {
			digit = darkMan
		} else if p.Pieces(rules.Light).Has(s) {
			digit = lightMan
		}
		if p.Kings.Has(s) {
			digit += darkKing - darkMan
		}
		push(contents, digit)
	}
	push(2, int64(p.Turn))
	return n.Text(idBase)
}

// PositionOf is the inverse of IDOf, for positions that can be played.
func PositionOf(id string) (rules.Position, bool) {
	if len(id) > maxIDLength {
		return rules.Position{}, false
	}
	n, ok := new(big.Int).SetString(id, idBase)
	if !ok {
		return rules.Position{}, false
	}
	pop := func(base int64) int64 {
		_, digit := n.DivMod(n, big.NewInt(base), new(big.Int))
		return digit.Int64()
	}
	turn := rules.Side(pop(2))
	var on [contents]rules.Set
	for s := rules.Square(rules.Squares); s > 0; s-- {
		on[pop(contents)] |= s.Set()
	}
	decoded := rules.NewPosition(on[darkMan]|on[darkKing], on[lightMan]|on[lightKing], on[darkKing]|on[lightKing], turn)
	p, err := rules.ParseFEN(decoded.FEN())
	return p, err == nil && IDOf(p) == id && p.Foe != 0 && p.MoveCount() > 0
}
