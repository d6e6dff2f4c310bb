package tune

import "slices"

// A Round is one turn of playing and fitting.
type Round struct {
	Games  int
	Nodes  uint64 // for each move
	Window int    // the rounds, this one included, whose games are fitted
	Steps  int    // of the fit
	Method Method
	Back   int  // the fit starts from the weights of so many rounds before the last
	Blend  bool // the fitted weights are then blended with the partner
}

// A Method says how games are turned into weights.
type Method struct {
	// Hindsight is the share of a position's target that comes from the next ply's
	// target; the rest is its own search score. So each target blends the scores
	// that followed with, at the end of the chain, the game's result.
	Hindsight float64
	// Stretch multiplies the scores, which otherwise shrink from round to round.
	Stretch float64
	// Pull multiplies pullToLast.
	Pull float32
}

var (
	// While the weights are poor, scores teach more than results, and each fit may move far.
	learn  = Method{Hindsight: 0.5, Stretch: 1, Pull: 1}
	refine = Method{Hindsight: 0.7, Stretch: 1.05, Pull: 5}
	// A deep search gains from what happens much later, and suffers from noise in rare patterns.
	polish = Method{Hindsight: 0.85, Stretch: 1.05, Pull: 70}
)

// Schedule is the plan that made the embedded weights. Cheap games teach most for
// their cost at first; later rounds search deeper and fit more games, to quieten the
// noise. The last goes back to the blend, and moves it only where many games agree.
var Schedule = slices.Concat(
	slices.Repeat([]Round{{Games: 2000, Nodes: 150, Window: 1, Steps: 30, Method: learn}}, 6),
	slices.Repeat([]Round{{Games: 4000, Nodes: 200, Window: 1, Steps: 40, Method: learn}}, 8),
	slices.Repeat([]Round{{Games: 10000, Nodes: 200, Window: 2, Steps: 70, Method: learn}}, 8),
	slices.Repeat([]Round{{Games: 20000, Nodes: 300, Window: 2, Steps: 120, Method: learn}}, 4),
	slices.Repeat([]Round{{Games: 20000, Nodes: 500, Window: 3, Steps: 160, Method: learn}}, 4),
	slices.Repeat([]Round{{Games: 20000, Nodes: 1000, Window: 3, Steps: 160, Method: learn}}, 4),
	[]Round{
		{Games: 20000, Nodes: 1000, Window: 4, Steps: 220, Method: learn},
		{Games: 20000, Nodes: 1000, Window: 5, Steps: 280, Method: learn},
		{Games: 20000, Nodes: 1000, Window: 7, Steps: 400, Method: learn},
		{Games: 20000, Nodes: 1000, Window: 8, Steps: 600, Method: learn, Blend: true},
		{Games: 40000, Nodes: 1000, Window: 1, Steps: 150, Method: refine},
		{Games: 40000, Nodes: 1000, Window: 2, Steps: 250, Method: refine},
		{Games: 40000, Nodes: 1000, Window: 3, Steps: 350, Method: refine},
		{Games: 40000, Nodes: 1000, Window: 4, Steps: 600, Method: polish, Back: 3},
	},
)
