package online

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"time"
)

const (
	rollCallInterval = 3 * time.Second
	// presenceLease is how long a seat stays present after its instance last named it.
	presenceLease = 10 * time.Second
	// gamesPerNotice keeps a notice near 150 kB, well under a store's usual limit of 1 MB.
	gamesPerNotice = 5000
)

// A seatSet has a bit for each rules.Side.
type seatSet uint8

// A notice tells other instances which seats are connected to this one. An empty set says that they left.
type notice struct {
	Instance string             `json:"instance"`
	Games    map[string]seatSet `json:"games,omitempty"`
	Hello    bool               `json:"hello,omitempty"` // asks the others for their seats at once
	Said     *saying            `json:"said,omitempty"`  // comes in a notice of its own
}

type lease struct {
	seats seatSet
	until time.Time
}

// A roster says which seats are connected, by game. The hub's lock guards it.
type roster struct {
	local  map[string]seatSet
	news   map[string]seatSet          // changes to local that are yet to be sent
	remote map[string]map[string]lease // by instance, then by game
}

func newRoster() roster {
	return roster{map[string]seatSet{}, map[string]seatSet{}, map[string]map[string]lease{}}
}

// setLocal reports whether the seats differ from before.
func (r roster) setLocal(id string, seats seatSet) bool {
	if r.local[id] == seats {
		return false
	}
	r.local[id], r.news[id] = seats, seats
	if seats == 0 {
		delete(r.local, id)
	}
	return true
}

func (r roster) present(id string) [2]bool {
	seats := r.local[id]
	for _, games := range r.remote {
		seats |= games[id].seats
	}
	return [2]bool{seats&1 != 0, seats&2 != 0}
}

// note takes in another instance's notice and returns the games that it changes.
func (r roster) note(n notice, now time.Time) (changed []string) {
	if r.remote[n.Instance] == nil {
		r.remote[n.Instance] = map[string]lease{}
	}
	games := r.remote[n.Instance]
	for id, seats := range n.Games {
		if games[id].seats != seats {
			changed = append(changed, id)
		}
		games[id] = lease{seats, now.Add(presenceLease)}
	}
	return changed
}

// expire drops the leases that have run out and returns their games.
func (r roster) expire(now time.Time) (changed []string) {
	for instance, games := range r.remote {
		for id, l := range games {
			if now.After(l.until) {
				delete(games, id)
				changed = append(changed, id)
			}
		}
		if len(games) == 0 {
			delete(r.remote, instance)
		}
	}
	return changed
}

func (h *hub) Heard(data []byte) {
	var n notice
	if json.Unmarshal(data, &n) != nil {
		return
	}
	if n.Said != nil {
		h.say(*n.Said)
		return
	}
	if n.Hello {
		signal(h.greeted)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.publishAll(h.roster.note(n, h.now()))
}

// herald trades presence with the other instances: each change as it happens,
// and every connected seat in a periodic roll call, which makes up for lost notices.
func (s *Service) herald(ctx context.Context) {
	instance, rollCall := rand.Text(), time.Tick(rollCallInterval)
	send := func(n notice) {
		n.Instance = instance
		if data, err := json.Marshal(n); err == nil {
			s.store.Tell(data)
		}
	}
	for ended := false; !ended; {
		everySeat := true
		select {
		case <-s.hub.rosterWanted:
			everySeat = false
		case <-s.hub.arrived:
			send(notice{Hello: true})
		case <-s.hub.greeted:
		case <-rollCall:
		case <-ctx.Done():
			ended = true
		}
		games := s.hub.takeNews(everySeat)
		for ids := range slices.Chunk(slices.Collect(maps.Keys(games)), gamesPerNotice) {
			n := notice{Games: make(map[string]seatSet, len(ids))}
			for _, id := range ids {
				n.Games[id] = games[id]
			}
			send(n)
		}
	}
}

func (h *hub) takeNews(everySeat bool) map[string]seatSet {
	h.mu.Lock()
	defer h.mu.Unlock()
	games := h.roster.news
	h.roster.news = map[string]seatSet{}
	if everySeat {
		maps.Copy(games, h.roster.local)
	}
	return games
}

// noteAbsence returns the strangers who have been away for ClaimWait. An outage starts the wait again.
func (t *topic) noteAbsence(u Update, now time.Time) (deserted [2]bool) {
	for side, present := range u.Present {
		switch {
		case present || u.Err != nil || !u.Game.Anyone || u.Game.Over():
			t.away[side] = time.Time{}
		case t.away[side].IsZero():
			t.away[side] = now
		default:
			deserted[side] = now.Sub(t.away[side]) >= ClaimWait
		}
	}
	return deserted
}

// present returns the seats of a game that are connected to any instance.
func (h *hub) present(id string) [2]bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.roster.present(id)
}
