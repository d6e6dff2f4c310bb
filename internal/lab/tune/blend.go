package tune

import (
	_ "embed" // for the partner's weights
	"math"

	"checkers/internal/engine/master/eval"
)

// partner holds weights fitted to other games, partly by a simpler search, so no
// run makes them again. Their errors differ from a fresh fit's, so a blend of
// the two is stronger than either.
//
//go:embed partner.bin
var partner []byte

// A fresh fit scores the same chances at about half the partner's size, so these
// shares give the two an equal say, and a man about master.Man.
const freshShare, partnerShare = 0.9, 0.45

// blend mixes the partner into fresh weights.
func blend(fresh []eval.Weight) error {
	other, err := eval.Decode(partner)
	if err != nil {
		return err
	}
	for i, w := range fresh {
		fresh[i] = eval.Weight{Full: mix(w.Full, other[i].Full), Empty: mix(w.Empty, other[i].Empty)}
	}
	return nil
}

// mix rounds to an even number, so that patterns which no later game meets pack small.
func mix(fresh, other int16) int16 {
	return 2 * int16(math.RoundToEven((freshShare*float64(fresh)+partnerShare*float64(other))/2))
}
