package game

import (
	"fmt"
	"strconv"
	"time"

	"checkers/internal/words"
)

// The bounds of a Clock. The first three are in seconds.
const (
	Day          = 24 * 60 * 60
	MaxSeconds   = 3 * 60 * 60
	MaxIncrement = 180
	MaxDays      = 7
)

// FreePlies is the number of plies before any time is counted: each side's first move.
const FreePlies = 2

// A Clock is a time control: Seconds for each side's whole game, with Increment
// more after each move, or else whole days for every move. The zero Clock is none.
type Clock struct {
	Seconds   int `json:"seconds"`
	Increment int `json:"increment,omitempty"`
}

// ErrClock refuses a Clock that is out of bounds.
var ErrClock = words.Error("clock.bounds", MaxSeconds, MaxIncrement, MaxDays, Day)

// Timed reports whether there is a clock at all.
func (c Clock) Timed() bool { return c != Clock{} }

// Days returns the days for each move, or 0 if the time is for the whole game.
func (c Clock) Days() int { return c.Seconds / Day }

// Check returns ErrClock or nil.
func (c Clock) Check() error {
	wholeGame := 0 < c.Seconds && c.Seconds <= MaxSeconds && 0 <= c.Increment && c.Increment <= MaxIncrement
	eachMove := 0 < c.Days() && c.Days() <= MaxDays && c.Seconds%Day == 0 && c.Increment == 0
	if c.Timed() && !wholeGame && !eachMove {
		return ErrClock
	}
	return nil
}

// Times holds the milliseconds on the mover's clock after each ply that the
// players chose. The plies of a drawn opening have none.
type Times []int64

// Before returns the time with which the mover begins the ply of an index in
// times. That may be either of the next two plies.
func (c Clock) Before(times Times, ply int) time.Duration {
	if ply < FreePlies || c.Days() > 0 {
		return time.Duration(c.Seconds) * time.Second
	}
	return time.Duration(times[ply-2]) * time.Millisecond
}

// Punch returns times with one more ply, which took so long.
func (c Clock) Punch(times Times, took time.Duration) Times {
	ply := len(times)
	left := c.Before(times, ply)
	if ply >= FreePlies {
		left += time.Duration(c.Increment)*time.Second - took
	}
	return append(times[:ply:ply], left.Milliseconds())
}

// Tag returns the value of PDN's TimeControl tag.
func (c Clock) Tag() string {
	switch {
	case c.Days() > 0:
		return fmt.Sprint("1/", c.Seconds)
	case c.Increment > 0:
		return fmt.Sprint(c.Seconds, "+", c.Increment)
	}
	return strconv.Itoa(c.Seconds)
}

// Name says the clock as players do: "5+3", or "2 days a move".
func (c Clock) Name() words.Phrase {
	switch {
	case c.Days() > 0:
		return words.Of("clock.days", c.Days())
	case c.Seconds%60 == 0:
		return words.Of("clock.minutes", c.Seconds/60, c.Increment)
	}
	return words.Of("clock.seconds", c.Seconds, c.Increment)
}
