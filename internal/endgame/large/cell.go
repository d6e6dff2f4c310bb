package large

import (
	"checkers/internal/endgame"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// A cell is a position's value in one byte. Files hold only those from drawn up:
// a position with a jump is quick to work out, and would break up their runs.
type cell uint8

const (
	void cell = iota // no position, or none known
	jumpLoses
	jumpDraws
	jumpWins
	drawn
	_
	blocked // lost now; the cells above it are a win and a loss for each further ply
)

func lostIn(progress int) cell { return blocked + cell(2*progress) }
func wonIn(progress int) cell  { return lostIn(progress) + 1 }

var outcomes = func() (outcomes [256]endgame.Outcome) {
	outcomes[jumpLoses], outcomes[jumpWins] = endgame.Loss, endgame.Win
	for progress := range game.DrawPlies + 1 {
		outcomes[lostIn(progress)], outcomes[wonIn(progress)] = endgame.Loss, endgame.Win
	}
	return outcomes
}()

func (c cell) outcome() endgame.Outcome { return outcomes[c] }

// progress is as in endgame.Value.
func (c cell) progress() int {
	switch {
	case c >= blocked:
		return int(c-blocked) / 2
	case c == jumpLoses, c == jumpWins:
		return 1
	}
	return 0
}

// resolve returns p's cell by playing out its jumps, and asks stored for the
// quiet positions that follow. It is void if it depends on one that is.
func resolve(p rules.Position, stored func(rules.Position) cell) cell {
	if p.Own == 0 {
		return blocked
	}
	if p.Jumpers() == 0 {
		return stored(p)
	}
	var room [4]rules.Move
	best := jumpLoses
	for _, m := range p.Moves(room[:0]) {
		switch next := resolve(p.Play(m), stored); {
		case next.outcome() == endgame.Loss:
			return jumpWins
		case next == void:
			best = void
		case next.outcome() == endgame.Draw && best != void:
			best = jumpDraws
		}
	}
	return best
}
