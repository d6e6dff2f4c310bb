package master

import (
	"math"

	"checkers/internal/rules"
)

// A history scores steps by how often they have been best lately.
type history struct {
	byStep  [2][stepCodes]int16
	byReply [stepCodes][stepCodes]int16 // by the move before, then the step
}

const (
	stepCodes  = 256
	maxHistory = 1 << 13
)

// stepCode numbers a step by its first square and its direction. A jump shares
// some step's number.
func stepCode(m rules.Move) uint8 {
	from, to := m.Ends()&63, m.Ends()>>6
	return uint8(from<<2 | (to-from)&1 | (to-from)>>8&2)
}

func (h *history) add(turn rules.Side, before, m rules.Move, bonus int) {
	for _, score := range [2]*int16{&h.byStep[turn&1][stepCode(m)], &h.byReply[stepCode(before)][stepCode(m)]} {
		*score += int16(bonus - int(*score)*max(bonus, -bonus)/maxHistory)
	}
}

// An order key holds a move's merit above its place in the move list.
const (
	placeBits = 6
	leadKey   = math.MaxInt32 >> placeBits << placeBits
)

// rank fills the frame's order keys for moves, the table's move first.
func (s *Searcher) rank(p rules.Position, ply int, moves []rules.Move, first int) []int32 {
	order := s.frames[ply].order[:len(moves)]
	byStep, byReply := &s.history.byStep[p.Turn&1], &s.history.byReply[stepCode(s.frames[ply-1].played)]
	for i, m := range moves {
		merit := int(byStep[stepCode(m)]) + int(byReply[stepCode(m)])
		if m.IsJump() {
			merit += (2*m.Taken().Count() + (m.Taken() & p.Kings).Count()) * maxHistory
		}
		order[i] = int32(merit<<placeBits | i)
	}
	if first >= 0 && first < len(order) {
		order[first] = order[0]
		order[0] = leadKey | int32(first)
	}
	return order
}

// pick moves the best of order[from:] to order[from] and returns its place in the move list.
func pick(order []int32, from int) int {
	best := order[from]
	if best >= leadKey {
		return placeOf(best)
	}
	for i := from + 1; i < len(order); i++ {
		key := order[i]
		higher := max(best, key)
		best, order[i] = higher, best^key^higher // the lower, without a branch
	}
	order[from] = best
	return placeOf(best)
}

func placeOf(key int32) int { return int(key & (1<<placeBits - 1)) }
func meritOf(key int32) int { return int(key >> placeBits) }

// reward credits the move that cut the search off and debits those tried before it.
func (s *Searcher) reward(turn rules.Side, ply, depth int, moves []rules.Move, tried []int32) {
	bonus, before := min(depth*depth*16+32, maxHistory/4), s.frames[ply-1].played
	best := moves[placeOf(tried[len(tried)-1])]
	s.history.add(turn, before, best, bonus)
	for _, key := range tried[:len(tried)-1] {
		s.history.add(turn, before, moves[placeOf(key)], -bonus)
	}
}
