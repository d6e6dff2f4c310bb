package online

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"checkers/internal/rules"
	"checkers/internal/words"
)

// A Remark is one of the few things that a player can say. Like presence, it passes between instances and is never stored.
type Remark string

// The remarks.
const (
	GoodLuck    Remark = "good-luck"
	WellPlayed  Remark = "well-played"
	Thanks      Remark = "thanks"
	BeRightBack Remark = "be-right-back"
)

// Remarks lists them all.
var Remarks = []Remark{GoodLuck, WellPlayed, Thanks, BeRightBack}

const (
	// remarkLife is how long a remark stands. BeRightBack stands for absenceLife, or until its player moves.
	remarkLife, absenceLife = 30 * time.Second, 10 * time.Minute
	// remarkGap is the least time between two of one player's remarks.
	remarkGap = 2 * time.Second
)

// A saying is a remark on its way to whoever watches its game.
type saying struct {
	Game   string     `json:"game"`
	By     rules.Side `json:"by"`
	Remark Remark     `json:"remark"`
	at     time.Time  // when this instance heard it
}

// Say shows a player's remark to the game's watchers. Repeating the one that stands changes nothing.
func (s *Service) Say(ctx context.Context, id string, secret Secret, remark Remark) error {
	g, err := s.seatedAt(ctx, id, secret)
	switch {
	case err != nil:
		return err
	case !g.Joined():
		return ErrNotStarted
	case !slices.Contains(Remarks, remark):
		return notAllowed(words.Error("store.no-such-action"))
	}
	side, _ := g.SeatOf(secret)
	said := saying{Game: id, By: side, Remark: remark}
	if !s.hub.say(said) {
		return notAllowed(words.Error("store.remark-soon"))
	}
	data, err := json.Marshal(notice{Said: &said})
	s.store.Tell(data)
	return err
}

// say reports false for a remark that follows too hard on another.
func (h *hub) say(said saying) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[said.Game]
	if t == nil || int(said.By) >= len(t.said) || t.said[said.By].Remark == said.Remark {
		return true
	}
	if said.at = h.now(); said.at.Sub(t.said[said.By].at) < remarkGap {
		return false
	}
	t.said[said.By] = said
	h.publish(t)
	return true
}

// remarks forgets those that have lapsed, and returns the rest by side.
func (t *topic) remarks(now time.Time) (standing [2]Remark) {
	for _, side := range rules.Sides {
		said := t.said[side]
		lapsed := now.Sub(said.at) >= remarkLife
		if said.Remark == BeRightBack {
			back := t.game.Last.Action == Move && t.game.Last.By == side && t.game.Moved.After(said.at)
			lapsed = back || now.Sub(said.at) >= absenceLife
		}
		if lapsed {
			t.said[side] = saying{}
		}
		standing[side] = t.said[side].Remark
	}
	return standing
}
