package online

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	presenceSubject = Bucket + ".presence.v1"

	rollCallInterval = 3 * time.Second
	// presenceLease is how long a seat stays present after its instance last named it.
	presenceLease = 10 * time.Second
	// gamesPerNotice keeps a notice near 150 kB, well under NATS's default limit of 1 MB.
	gamesPerNotice = 5000
)

// A seatSet has a bit for each rules.Side.
type seatSet uint8

// A notice tells other instances which seats are connected to this one. An empty set says that they left.
type notice struct {
	Instance string             `json:"instance"`
	Games    map[string]seatSet `json:"games,omitempty"`
	Hello    bool               `json:"hello,omitempty"` // asks the others for their seats at once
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

// A herald trades presence with the other instances: each change as it happens,
// and every connected seat in a periodic roll call, which makes up for lost notices.
type herald struct {
	conn     *nats.Conn
	hub      *hub
	instance string
	greeted  chan struct{}
}

func newHerald(conn *nats.Conn, h *hub) (*herald, error) {
	p := &herald{conn, h, rand.Text(), make(chan struct{}, 1)}
	_, err := conn.Subscribe(presenceSubject, p.hear)
	return p, err
}

func (p *herald) hear(msg *nats.Msg) {
	var n notice
	if json.Unmarshal(msg.Data, &n) != nil {
		return
	}
	if n.Hello {
		signal(p.greeted)
	}
	p.hub.mu.Lock()
	defer p.hub.mu.Unlock()
	p.hub.publishAll(p.hub.roster.note(n, p.hub.now()))
}

func (p *herald) run(ctx context.Context) {
	rollCall := time.NewTicker(rollCallInterval)
	defer rollCall.Stop()
	p.send(notice{Hello: true})
	for everySeat := true; ; {
		p.tell(everySeat)
		select {
		case <-p.hub.rosterWanted:
			everySeat = false
		case <-rollCall.C:
			everySeat = true
		case <-p.greeted:
			everySeat = true
		case <-ctx.Done():
			p.tell(false)
			_ = p.conn.FlushTimeout(farewell) // failing that, the leases run out
			return
		}
	}
}

func (p *herald) tell(everySeat bool) {
	p.hub.mu.Lock()
	games := p.hub.roster.news
	p.hub.roster.news = map[string]seatSet{}
	if everySeat {
		maps.Copy(games, p.hub.roster.local)
	}
	p.hub.mu.Unlock()

	for ids := range slices.Chunk(slices.Collect(maps.Keys(games)), gamesPerNotice) {
		n := notice{Games: make(map[string]seatSet, len(ids))}
		for _, id := range ids {
			n.Games[id] = games[id]
		}
		p.send(n)
	}
}

// send drops a notice that cannot go now; the next roll call or the end of a lease stands in for it.
func (p *herald) send(n notice) {
	n.Instance = p.instance
	if data, err := json.Marshal(n); err == nil {
		_ = p.conn.Publish(presenceSubject, data)
	}
}
