package tune

import (
	"math"
	"slices"

	"checkers/internal/endgame"
	"checkers/internal/engine/master/eval"
	"checkers/internal/rules"
)

// A sample is a quiet position and the result that its mover should expect.
type sample struct {
	position rules.Position
	target   float32
}

// heldOut is the one game in so many that is kept out of the fit, to judge it.
const heldOut = 20

func logistic(score float64) float64 { return 1 / (1 + math.Exp(-score/eval.Scale)) }

// collect turns games into samples to fit and samples to hold out.
func collect(records []record, method Method) (train, test []sample, err error) {
	var positions []rules.Position
	for n, rec := range records {
		if positions, err = rec.positions(positions[:0]); err != nil {
			return nil, nil, err
		}
		if n%heldOut == 0 {
			test = appendSamples(test, rec, positions, method)
		} else {
			train = appendSamples(train, rec, positions, method)
		}
	}
	return train, test, nil
}

func appendSamples(list []sample, rec record, positions []rules.Position, method Method) []sample {
	target, chained := 0.0, false
	for i, step := range slices.Backward(rec) {
		// What follows a random move says nothing of what came before it.
		if step.Score == unscored {
			chained = false
			continue
		}
		p, own := positions[i], logistic(method.Stretch*float64(step.Score))
		switch {
		case !chained:
			target, chained = own, true
		case p.MoveCount() == 1:
			target = 1 - target
		default:
			target = method.Hindsight*(1-target) + (1-method.Hindsight)*own
		}
		if p.Jumpers() == 0 && p.Count() >= endgame.MaxPieces {
			list = append(list, sample{p, float32(target)})
		}
	}
	return list
}
