package tune

import (
	"context"
	"math"
	"math/rand/v2"

	"checkers/internal/engine/master/eval"
)

// The fit is logistic regression by Adam on shuffled batches.
const (
	batchSize = 1 << 15
	momentum  = 0.9
	memory    = 0.99
	firstRate = 3 // in points of score a step; it falls to zero

	// Each weight is pulled toward its start, toward the negative of its
	// opposite, and toward its twin at the other end of the game. Against the
	// summed loss these fade as samples grow, and they fill in rare patterns.
	pullToStart    = 1.0 / eval.Scale
	pullToOpposite = 4.0 / eval.Scale
	pullToTwin     = 1.0 / eval.Scale
)

// A pair is a number for a full board and one for an empty board.
type pair [2]float32

type model struct {
	weights, start         []pair
	gradient, mean, square []pair
	opposite               []int32 // or -1
	features               []int32 // of the sample in hand
}

func newModel() *model {
	m := &model{opposite: make([]int32, eval.Size)}
	for _, list := range []*[]pair{&m.weights, &m.start, &m.gradient, &m.mean, &m.square} {
		*list = make([]pair, eval.Size)
	}
	for i, w := range eval.Material() {
		m.start[i], m.opposite[i] = pair{float32(w.Full), float32(w.Empty)}, -1
		if other, ok := eval.Opposite(i); ok {
			m.opposite[i] = int32(other)
		}
	}
	copy(m.weights, m.start)
	return m
}

// fit returns the weights that best predict the samples, which it shuffles.
func fit(ctx context.Context, samples []sample, steps int, advance func()) ([]eval.Weight, error) {
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	m, at := newModel(), 0
	batch := min(batchSize, len(samples))
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for range batch {
			m.learn(&samples[at])
			at = (at + 1) % len(samples)
		}
		warmth := math.Sqrt(1-math.Pow(memory, float64(step+1))) / (1 - math.Pow(momentum, float64(step+1)))
		m.step(float32(firstRate*warmth*(1-float64(step)/float64(steps))), float64(batch)/float64(len(samples)))
		advance()
	}
	list := make([]eval.Weight, eval.Size)
	for i, w := range m.weights {
		list[i] = eval.Weight{Full: int16(math.Round(float64(w[0]))), Empty: int16(math.Round(float64(w[1])))}
	}
	return list, nil
}

// learn adds one sample's gradient.
func (m *model) learn(s *sample) {
	m.features = eval.Features(s.position, m.features[:0])
	var full, empty float32
	for _, i := range m.features {
		w := &m.weights[i]
		full, empty = full+w[0], empty+w[1]
	}
	share := eval.Fullness(s.position)
	miss := float32(logistic(float64(full*share+empty*(1-share)))) - s.target
	full, empty = miss*share, miss*(1-share)
	for _, i := range m.features {
		g := &m.gradient[i]
		g[0], g[1] = g[0]+full, g[1]+empty
	}
}

// step moves the weights against the gradient of a batch that is the given share of all samples.
func (m *model) step(rate float32, share float64) {
	const floor = 1e-3 // keeps a weight with no gradient still
	toStart, toOpposite, toTwin := float32(pullToStart*share), float32(pullToOpposite*share), float32(pullToTwin*share)
	for i := range m.weights {
		w := &m.weights[i]
		for end := range w {
			g := m.gradient[i][end] + toStart*(w[end]-m.start[i][end]) + toTwin*(w[end]-w[1-end])
			if other := m.opposite[i]; other >= 0 {
				g += toOpposite * (w[end] + m.weights[other][end])
			}
			if g == 0 && m.square[i][end] == 0 {
				continue
			}
			m.mean[i][end] += (1 - momentum) * (g - m.mean[i][end])
			m.square[i][end] += (1 - memory) * (g*g - m.square[i][end])
			w[end] -= rate * m.mean[i][end] / (float32(math.Sqrt(float64(m.square[i][end]))) + floor)
		}
	}
	clear(m.gradient)
}

// meanSquareError says how far the weights' predictions are from the samples' targets.
func meanSquareError(w *eval.Weights, samples []sample) float64 {
	var sum float64
	for _, s := range samples {
		miss := logistic(float64(w.Evaluate(s.position))) - float64(s.target)
		sum += miss * miss
	}
	return sum / float64(max(len(samples), 1))
}
