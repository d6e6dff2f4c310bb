package engine

import "checkers/internal/rules"

const (
	manValue  = 100
	kingValue = 130
)

var (
	centre  = rules.SetOf(10, 11, 14, 15, 18, 19, 22, 23)
	farHalf = [2]rules.Set{rules.Board &^ (1<<18 - 1), rules.Board & (1<<18 - 1)}
)

// evaluate returns the worth of p to its mover, in hundredths of a man.
func evaluate(p rules.Position) int {
	score := standing(p.Own, p.Kings, p.Turn) - standing(p.Foe, p.Kings, p.Turn.Other())
	lead := p.Own.Count() - p.Foe.Count()
	score += 200 * lead / p.Count()
	switch {
	case lead > 0:
		score -= distance(p.Own&p.Kings, p.Foe)
	case lead < 0:
		score += distance(p.Foe&p.Kings, p.Own)
	}
	return score
}

func standing(pieces, kings rules.Set, side rules.Side) int {
	men := pieces &^ kings
	return manValue*men.Count() + kingValue*(pieces&kings).Count() +
		8*(men&side.Other().CrownRow()).Count() + 4*(pieces&centre).Count() + 3*(men&farHalf[side]).Count()
}

// distance sums the steps from each hunter to the nearest prey.
func distance(hunters, prey rules.Set) (steps int) {
	for ; hunters != 0 && prey != 0; hunters &^= prey {
		steps += hunters.Count()
		prey |= prey.Neighbours()
	}
	return steps
}
