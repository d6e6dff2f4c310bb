package coach

import (
	"slices"

	"checkers/internal/motif"
	"checkers/internal/rules"
)

// A Topic is something to practise: one of these, or a motif.
type Topic string

// The topics.
const (
	SafeStep      Topic = "safe-step"
	TwoForOne     Topic = "two-for-one"
	BackRow       Topic = "back-row"
	Trap          Topic = "trap"
	Squeeze       Topic = "squeeze"
	Centre        Topic = "centre"
	TwoKings      Topic = "two-kings"
	Opposition    Topic = "opposition"
	Shots         Topic = "shot"
	Breakthroughs Topic = "breakthrough"
	Endings       Topic = "ending"
	Sharpness     Topic = "sharpness" // there was nothing to mend
)

// Topics lists them all.
func Topics() []Topic {
	topics := []Topic{SafeStep, BackRow, Trap, Centre, TwoKings, Shots, Endings, Sharpness}
	for _, m := range motif.All {
		topics = append(topics, Topic(m))
	}
	return topics
}

// endingPieces is the most pieces in a position that counts as an ending.
const endingPieces = 6

// practice picks the topic that cost the learners most. The mark at the turning point counts double.
// The lessons and puzzles are English, so a game under other rules gets no topic.
func (r *reviewer) practice(learners []rules.Side, turningPoint int) Topic {
	if r.game.Rules() != rules.English {
		return ""
	}
	costs, worst := map[Topic]float64{}, Sharpness
	for _, m := range r.marks {
		if !slices.Contains(learners, m.lines.side()) {
			continue
		}
		topic := m.topic()
		if costs[topic] += m.lines.cost(); m.Ply == turningPoint {
			costs[topic] += m.lines.cost()
		}
		if costs[topic] > costs[worst] {
			worst = topic
		}
	}
	return worst
}

func (m Mark) topic() Topic {
	p, why, tactic := m.lines.played.from, m.Why, m.Why.Tactic.Kind
	idea := m.Idea(rules.English, p)
	crowns := tactic == Crowns || tactic == BuysKing
	move, letsCrown := m.lines.played.first(), crowns || why.Sequel.Kind == LaterKing
	switch {
	case p.Count() == 2:
		return Opposition
	case p.Count() == 3 && (p.Own&p.Kings).Count() == 2:
		return TwoKings
	case idea.Motif != "":
		return Topic(idea.Motif)
	case tactic == TakesFree:
		return SafeStep
	case !why.Missed && (tactic == Shot || tactic == HitsBack || tactic == Outtrades):
		return TwoForOne
	case p.Count() <= endingPieces:
		return Endings
	case why.Missed && crowns, m.Better.Sequel.Kind == LaterKing:
		return Breakthroughs
	case why.Missed:
		return Shots
	case why.Sign.Kind == OpensBackRow, letsCrown && guards(p).Has(move.From()):
		return BackRow
	case letsCrown && edges.Has(move.To()), why.Sign.Kind == ToTheEdge, why.Sign.Kind == LeavesCentre:
		return Centre
	case letsCrown:
		return Breakthroughs
	case tactic == Takes, why.Sign.Kind == Stranded:
		return Trap
	case tactic == Blocks, why.Sign.Kind == Cramped, why.Sequel.Kind == LaterSqueeze:
		return Squeeze
	case tactic != "", why.Sequel.Kind != "", m.Better.Sequel.Kind != "":
		return Shots
	}
	return Centre
}
