package online

import (
	"time"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// The catalogue and the manual state these in words.
const (
	// MaxLag is the most of a move's time that is put down to the network.
	MaxLag = time.Second
	// FirstMoveWait is how long a stranger has for a first move, before the game is called off.
	FirstMoveWait = 30 * time.Second
	// ClaimWait is how long a stranger must have been away before the other can claim the game.
	ClaimWait = 30 * time.Second
)

// Begun reports whether each side has made its first move.
func (g Game) Begun() bool { return len(g.Moves)-g.Given >= game.FreePlies }

// allowance returns how long the turn may last, not counting outages, or 0 if there is no limit.
func (g Game) allowance() time.Duration {
	switch {
	case !g.Clock.Timed() || g.Over() || len(g.Moves) >= game.MaxPlies:
		return 0
	case g.Begun():
		return g.Clock.Before(g.Times, len(g.Times)) + MaxLag
	case g.Anyone:
		return FirstMoveWait
	}
	return 0
}

// ticking reports whether time alone can end the game.
func (g Game) ticking() bool { return g.allowance() > 0 }

// timeUp returns the game as it ends when the side to move has taken too long.
func (g Game) timeUp() Game {
	side := g.Turn()
	if g.Offer = (Offer{}); g.Begun() {
		g.Outcome, g.Last = g.History().TimeOut(), Event{TimeOut, side, 0}
		g.used = g.Clock.Before(g.Times, len(g.Times))
	} else {
		g.CalledOff, g.Last = true, Event{CallOff, side, 0}
	}
	return g
}

// charge returns what a move costs that reached the server so long into its turn,
// and whether the mover had that much. The mover's page is believed, within MaxLag.
func (g Game) charge(elapsed time.Duration, shown *time.Duration) (took time.Duration, inTime bool) {
	if !g.Begun() {
		return 0, true
	}
	had := g.Clock.Before(g.Times, len(g.Times))
	if shown != nil {
		took = had - min(max(*shown, 0), had)
	}
	took = min(max(took, elapsed-MaxLag), elapsed)
	return took, took < had
}

// A Reading is what a game's clocks show at one moment.
type Reading struct {
	Left    [2]time.Duration // by rules.Side
	Running bool             // the clock of the side to move
	Paused  time.Duration    // how much longer it stands still, after an outage
}

func (g Game) reading(down outages, now time.Time) (r Reading) {
	mover, used := g.Turn(), g.used
	if r.Running = g.ticking() && g.Begun(); r.Running {
		used, r.Paused = down.uptime(g.since, now), down.remaining(now)
	}
	for i, side := range []rules.Side{mover, mover.Other()} {
		r.Left[side] = g.Clock.Before(g.Times, len(g.Times)+i)
	}
	r.Left[mover] = max(r.Left[mover]-used, 0)
	return r
}

// Clocks reads a timed game's clocks now. A watch repeats its update when an outage changes them.
func (s *Service) Clocks(g Game) Reading { return g.reading(s.umpire.outages(), s.config.Now()) }
