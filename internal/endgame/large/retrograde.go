package large

import (
	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// A solver works out one placement of the men at a time: every placement of the
// kings around them, with either side to move. Any move but a king's step leads
// to a position that is solved already. From those the answers spread backward
// along kings' steps, nearest first, within a part small enough to stay in cache.
type solver struct {
	stored func(rules.Position) cell
	sides  [2]side
	steps  []manStep
}

// A side is the positions in which one army is to move, as Dark.
type side struct {
	*table
	ownMen, foeMen, ownKings, foeKings *group

	part []cell  // by the kings' ranks
	open []uint8 // likewise: the steps not yet known to lose, or zero once settled
	// The positions settled and not yet spread from, by whether their progress is odd.
	settled [2][]kingRanks
}

type kingRanks struct{ own, foe int32 }

// A manStep is a step that no other man is in the way of.
type manStep struct {
	from, to rules.Set
	next     []cell // the part that it leads to, or nil if it crowns
}

// never is a count of open steps that cannot run out.
const never = 255

func newSolver(tables *shelf, m Material) *solver {
	s, all := &solver{stored: tables.stored}, groups()
	for i, m := range [2]Material{m, m.reply()} {
		t := tables.tables[m.id()]
		size := t.ownKings * t.foeKings
		s.sides[i] = side{
			table: t, part: make([]cell, size), open: make([]uint8, size),
			ownMen: &all[m.Own.Men], foeMen: &all[m.Foe.Men], ownKings: &all[m.Own.Kings], foeKings: &all[m.Foe.Kings],
		}
	}
	return s
}

// solve fills in the positions in which the two sides' men have these ranks.
func (s *solver) solve(men [2]int) {
	a, b := &s.sides[0], &s.sides[1]
	if a.ownMen.dark[men[0]]&a.foeMen.light[men[1]] != 0 {
		return
	}
	s.seed(a, b, men[0], men[1])
	s.seed(b, a, men[1], men[0])
	// What is still open when the draw count would run out stays a draw.
	for progress := 0; progress < game.DrawPlies && a.waiting()+b.waiting() > 0; progress++ {
		a.spread(b, progress)
		b.spread(a, progress)
	}
	copy(a.kingsPart(men[0], men[1]), a.part)
	copy(b.kingsPart(men[1], men[0]), b.part)
}

func (s *side) waiting() int { return len(s.settled[0]) + len(s.settled[1]) }

// seed settles the mover's positions that need no king's step, and counts the open steps of the rest.
func (s *solver) seed(mover, other *side, ownMen, foeMen int) {
	men := rules.Position{Own: mover.ownMen.dark[ownMen], Foe: mover.foeMen.light[foeMen]}
	s.listSteps(men, other, foeMen)
	clear(mover.part)
	clear(mover.open)
	mover.settled[0], mover.settled[1] = mover.settled[0][:0], mover.settled[1][:0]
	foeKings := mover.foeKings.light
	for i, own := range mover.ownKings.dark {
		taken := men.Own | men.Foe
		if own&taken != 0 {
			continue
		}
		taken |= own
		part, open := mover.part[i*len(foeKings):], mover.open[i*len(foeKings):]
		for j, foe := range foeKings {
			if foe&taken != 0 {
				continue
			}
			p := rules.Position{Own: men.Own | own, Foe: men.Foe | foe, Kings: own | foe}
			if p.Jumpers() != 0 {
				part[j] = resolve(p, s.stored)
			} else {
				part[j], open[j] = s.seedQuiet(p, j*len(mover.ownKings.dark)+i)
			}
			// Only a king's step can lead here from a position that is still open.
			if c := part[j]; c.outcome() != endgame.Draw && foe != 0 {
				odd := 1
				if c == blocked {
					odd = 0
				}
				mover.settled[odd] = append(mover.settled[odd], kingRanks{int32(i), int32(j)})
			}
		}
	}
}

func (s *solver) listSteps(men rules.Position, other *side, foeMen int) {
	s.steps = s.steps[:0]
	for rest := men.Own; rest != 0; rest &= rest - 1 {
		from := rest & -rest
		for free := (from<<4 | from<<5) & men.Empty(); free != 0; free &= free - 1 {
			step := manStep{from: from, to: free & -free}
			if step.to&rules.Dark.CrownRow() == 0 {
				step.next = other.kingsPart(foeMen, darkRank(men.Own^from^step.to))
			}
			s.steps = append(s.steps, step)
		}
	}
}

// seedQuiet judges a position with no jump by its men's steps. Swapped is its
// place in a part once the other side is to move.
func (s *solver) seedQuiet(p rules.Position, swapped int) (c cell, open uint8) {
	c = blocked
	for i := range s.steps {
		step := &s.steps[i]
		if step.to&p.Kings != 0 {
			continue
		}
		var next cell
		if step.next != nil {
			next = step.next[swapped]
		} else {
			next = resolve(rules.Position{Own: p.Foe, Foe: p.Own ^ step.from ^ step.to, Kings: p.Kings | step.to, Turn: rules.Light}, s.stored)
		}
		switch next.outcome() {
		case endgame.Loss:
			return wonIn(1), 0
		case endgame.Draw:
			open = never
		case endgame.Win:
			c = lostIn(1)
		}
	}
	if open == 0 {
		kings, empty := p.Own&p.Kings, p.Empty()
		open = uint8((kings << 4 & empty).Count() + (kings << 5 & empty).Count() + (kings >> 4 & empty).Count() + (kings >> 5 & empty).Count())
	}
	if open == 0 {
		return c, 0
	}
	return drawn, open
}

// spread passes the values of the positions of this progress to those one king's step before.
func (s *side) spread(before *side, progress int) {
	part, open, next := before.part, before.open, before.settled[(progress+1)&1]
	columns, rows := len(s.foeKings.dark), len(s.ownKings.dark)
	for _, at := range s.settled[progress&1] {
		lost := s.part[int(at.own)*columns+int(at.foe)].outcome() == endgame.Loss
		for _, from := range s.foeKings.steps[at.foe] {
			i := int(from)*rows + int(at.own)
			switch left := open[i]; {
			case left == 0:
				continue
			case lost:
				part[i] = wonIn(progress + 1)
			case left == 1:
				part[i] = lostIn(progress + 1)
			default:
				open[i]--
				continue
			}
			open[i] = 0
			next = append(next, kingRanks{from, at.own})
		}
	}
	before.settled[(progress+1)&1] = next
	s.settled[progress&1] = s.settled[progress&1][:0]
}
