package eval

import "checkers/internal/rules"

// safeSteps returns, for each direction, the squares to which a side can step
// without being jumped at once. Up and down are its pieces by heading, and
// foeUp and foeDown the other side's.
func safeSteps(up, down, foeUp, foeDown, empty rules.Set) (up4, up5, down4, down5 rules.Set) {
	calm4 := empty &^ (foeDown>>5&(empty<<5) | foeUp<<5&(empty>>5))
	calm5 := empty &^ (foeDown>>4&(empty<<4) | foeUp<<4&(empty>>4))
	return up << 4 & calm4 &^ (foeDown >> 4), up << 5 & calm5 &^ (foeDown >> 5),
		down >> 4 & calm4 &^ (foeUp << 4), down >> 5 & calm5 &^ (foeUp << 5)
}

// freedom returns the number of squares that a side can safely step to, and of its kings with none.
func freedom(up, down, foeUp, foeDown, empty rules.Set) (steps, trapped int) {
	up4, up5, down4, down5 := safeSteps(up, down, foeUp, foeDown, empty)
	stuck := up & down &^ (up4>>4 | up5>>5 | down4<<4 | down5<<5)
	steps = (up4 | up5).Count() + (down4 | down5).Count()
	return min(steps, countedSteps-1), min(stuck.Count(), countedFew-1)
}

// wholeBoard returns the features that depend on the whole board, with Dark to move.
func wholeBoard(own, foe, kings rules.Set) (material, mobility, trapped, threat, tempo int) {
	empty := rules.Board &^ (own | foe)
	ownKings, foeKings := own&kings, foe&kings
	ownSteps, ownTrapped := freedom(own, ownKings, foeKings, foe, empty)
	foeSteps, foeTrapped := freedom(foeKings, foe, own, ownKings, empty)
	jumpers := rules.Position{Own: foe, Foe: own, Kings: kings, Turn: rules.Light}.Jumpers()
	ownCount, foeCount := own.Count(), foe.Count()
	tempo = tempoAt
	if ownCount == foeCount {
		tempo += 2*ownCount + ((own|foe)&evenRows).Count()&1
	}
	return materialAt + army(ownCount, ownKings.Count())*armies + army(foeCount, foeKings.Count()),
		mobilityAt + ownSteps*countedSteps + foeSteps,
		trappedAt + ownTrapped*countedFew + foeTrapped,
		threatAt + min(jumpers.Count(), countedFew-1)*countedSteps + ownSteps,
		tempo
}

func army(pieces, kings int) int { return pieces*countedKings + min(kings, countedKings-1) }
