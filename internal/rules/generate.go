package rules

// MaxMoves is the room that a move list needs for Moves not to allocate in any
// position that play can be expected to reach. Past it the list simply grows.
const MaxMoves = 64

// headings returns the mover's pieces that may go toward square 32, and toward square 1.
func (p Position) headings() (up, down Set) {
	if p.Turn == Dark {
		return p.Own, p.Own & p.Kings
	}
	return p.Own & p.Kings, p.Own
}

// Jumpers returns the mover's pieces that can jump.
func (p Position) Jumpers() Set {
	up, down := p.headings()
	return jumpers(up, down, p.Foe, Board&^(p.Own|p.Foe)) // not p.Empty(), so that Jumpers inlines
}

func jumpers(up, down, foe, empty Set) Set {
	return up&(foe>>4&(empty>>8)|foe>>5&(empty>>10)) | down&(foe<<4&(empty<<8)|foe<<5&(empty<<10))
}

// Movers returns the pieces that have a legal move.
func (p Position) Movers() Set {
	if forced := p.Jumpers(); forced != 0 {
		return forced
	}
	return p.Steppers()
}

// Steppers returns the mover's pieces that could step if no jump were due.
func (p Position) Steppers() Set {
	up, down := p.headings()
	empty := p.Empty()
	return up&(empty>>4|empty>>5) | down&(empty<<4|empty<<5)
}

// Moves appends the legal moves to list, in a fixed order.
func (p Position) Moves(list []Move) []Move {
	up, down := p.headings()
	empty := p.Empty()
	// Jumps are compulsory.
	if forced := jumpers(up, down, p.Foe, empty); forced != 0 {
		for ; forced != 0; forced &= forced - 1 {
			at := forced & -forced
			// The piece's own square is free to land on: a king may go round in a ring.
			list = appendJumps(list, Move(at.lowest())<<fromShift, at&up, at&down, p.Foe, empty|at)
		}
		return list
	}
	list = appendSteps(list, up&(empty>>4), 4)
	list = appendSteps(list, up&(empty>>5), 5)
	list = appendSteps(list, down&(empty<<4), -4)
	return appendSteps(list, down&(empty<<5), -5)
}

func appendSteps(list []Move, from Set, stride int) []Move {
	for ; from != 0; from &= from - 1 {
		list = append(list, Move(from.lowest())*(1<<fromShift|1<<toShift)+Move(stride<<toShift))
	}
	return list
}

// appendJumps follows a jump to each of its ends. The piece's square is in up,
// in down, or for a king in both. A man that reaches the far row keeps its one
// heading, so crowning ends the turn even if the new king could jump.
func appendJumps(list []Move, m Move, up, down, foe, empty Set) []Move {
	ended := len(list)
	if over := up << 4 & foe & (empty >> 4); over != 0 {
		list = appendJumps(list, m.hop(over, 0), up<<8, down<<8, foe^over, empty)
	}
	if over := up << 5 & foe & (empty >> 5); over != 0 {
		list = appendJumps(list, m.hop(over, 1), up<<10, down<<10, foe^over, empty)
	}
	if over := down >> 4 & foe & (empty << 4); over != 0 {
		list = appendJumps(list, m.hop(over, 2), up>>8, down>>8, foe^over, empty)
	}
	if over := down >> 5 & foe & (empty << 5); over != 0 {
		list = appendJumps(list, m.hop(over, 3), up>>10, down>>10, foe^over, empty)
	}
	// A jumping piece must go on while it can.
	if len(list) == ended {
		list = append(list, m|Move((up|down).lowest())<<toShift)
	}
	return list
}

func (m Move) hop(over Set, direction Move) Move {
	return m&(1<<routeShift-1) | Move(over) | (m>>routeShift<<2|direction)<<routeShift
}

// MoveCount returns the number of legal moves without listing them.
func (p Position) MoveCount() (count int) {
	up, down := p.headings()
	empty := p.Empty()
	if forced := jumpers(up, down, p.Foe, empty); forced != 0 {
		for ; forced != 0; forced &= forced - 1 {
			at := forced & -forced
			count += countJumps(at&up, at&down, p.Foe, empty|at)
		}
		return count
	}
	return (up << 4 & empty).Count() + (up << 5 & empty).Count() +
		(down >> 4 & empty).Count() + (down >> 5 & empty).Count()
}

// countJumps counts the moves that appendJumps would list.
func countJumps(up, down, foe, empty Set) (count int) {
	if over := up << 4 & foe & (empty >> 4); over != 0 {
		count += countJumps(up<<8, down<<8, foe^over, empty)
	}
	if over := up << 5 & foe & (empty >> 5); over != 0 {
		count += countJumps(up<<10, down<<10, foe^over, empty)
	}
	if over := down >> 4 & foe & (empty << 4); over != 0 {
		count += countJumps(up>>8, down>>8, foe^over, empty)
	}
	if over := down >> 5 & foe & (empty << 5); over != 0 {
		count += countJumps(up>>10, down>>10, foe^over, empty)
	}
	return max(count, 1)
}

// Perft counts the move sequences of the given length.
func Perft(p Position, depth int) uint64 {
	switch {
	case depth < 1:
		return 1
	case depth == 1:
		return uint64(p.MoveCount())
	}
	return perft(p, depth, make([]Move, 0, MaxMoves*depth))
}

func perft(p Position, depth int, room []Move) (count uint64) {
	moves := p.Moves(room)
	for _, m := range moves {
		if depth == 2 {
			count += uint64(p.Play(m).MoveCount())
		} else {
			count += perft(p.Play(m), depth-1, moves[len(moves):])
		}
	}
	return count
}
