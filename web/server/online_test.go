package server

import (
	"context"
	"encoding/json"
	"html"
	"image"
	"image/color"
	"image/draw"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"checkers/internal/online"
	"checkers/web/app"
	section "checkers/web/online"

	qr "github.com/piglig/go-qr"
)

const (
	onlineHost  = "host-secret-0123456789abcdef"
	onlineGuest = "guest-secret-0123456789abcdef"
)

func onlineStateOf(t *testing.T, reply received) (state section.State) {
	t.Helper()
	if reply.Error != nil {
		t.Fatalf("refused: %+v", reply.Error)
	}
	if err := json.Unmarshal(reply.State, &state); err != nil {
		t.Fatal(err)
	}
	return state
}

// An onlineTable is a joined game whose host is Dark, played over one socket.
type onlineTable struct {
	t     *testing.T
	site  *site
	page  *visitor
	state section.State
}

func sitOnline(t *testing.T, adjust ...func(*Config, *online.Config)) *onlineTable {
	t.Helper()
	s := start(t, adjust...)
	page := s.visit(t)
	id := onlineStateOf(t, page.ask(fields{"type": "online-create", "secret": onlineHost, "side": "dark"})[0]).ID
	return &onlineTable{t, s, page, onlineStateOf(t, page.ask(fields{"type": "online-join", "id": id, "secret": onlineGuest})[0])}
}

func (o *onlineTable) change(secret, action, move string) fields {
	return fields{"type": "online-send", "id": o.state.ID, "secret": secret, "version": o.state.Version, "action": action, "move": move}
}

func (o *onlineTable) do(secret, action, move string) {
	o.t.Helper()
	o.state = onlineStateOf(o.t, o.page.ask(o.change(secret, action, move))[0])
}

func (o *onlineTable) play(moves ...string) {
	o.t.Helper()
	for _, move := range moves {
		o.do([]string{onlineHost, onlineGuest}[len(o.state.Moves)%2], "move", move)
	}
}

// seenBy returns a new watch's first update.
func (o *onlineTable) seenBy(secret string) received {
	watcher := o.site.visit(o.t)
	watcher.send(fields{"type": "online-watch", "id": o.state.ID, "secret": secret})
	return watcher.read()
}

func (o *onlineTable) get(path string) (status int, body string) {
	o.t.Helper()
	request, _ := http.NewRequestWithContext(o.t.Context(), http.MethodGet, o.site.url+path, nil)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		o.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		o.t.Fatal(err)
	}
	return response.StatusCode, string(text)
}

func TestOnlineRefusalsNameTheCauseAndChangeNothing(t *testing.T) {
	o := sitOnline(t, func(_ *Config, store *online.Config) { store.CreatesPerHour = 1 })
	stale := o.change(onlineHost, "move", "9-13")
	o.play("11-15", "22-18")
	id, stranger := o.state.ID, online.Secret("the-secret-of-a-stranger")
	for _, c := range []struct {
		request fields
		code    app.Code
		says    string
	}{
		{stale, "stale", "changed"},
		{o.change(onlineGuest, "move", "18x11"), app.NotNow, "not your move"},
		{o.change(onlineGuest, "move", "15x22"), app.NotNow, "not your move"},
		{o.change("", "move", "15x22"), "no-seat", "watching"},
		{o.change(string(stranger), "resign", ""), "no-seat", "watching"},
		{o.change(onlineHost, "move", "9-13"), app.BadMove, "When you can jump, you must"},
		{o.change(onlineHost, "move", strings.Repeat("<", 9000)), app.BadMove, "cannot be played"},
		{o.change(onlineHost, "accept-draw", ""), app.NotNow, "no such offer"},
		{o.change(onlineHost, "claim-draw", ""), app.NotNow, "three times"},
		{o.change(onlineHost, "join", ""), app.NotNow, "no such action"},
		{fields{"type": "online-send", "id": id, "version": -1}, app.BadRequest, "version"},
		{fields{"type": "online-join", "id": id, "secret": stranger}, "no-seat", "took the seat"},
		{fields{"type": "online-join", "id": id, "secret": "short"}, app.BadRequest, "22 to 128"},
		{fields{"type": "online-get", "id": "*"}, app.Gone, "30 days"},
		{fields{"type": "online-watch", "id": strings.Repeat("a", 999)}, app.Gone, "30 days"},
		{fields{"type": "online-look", "id": id, "ply": 3}, app.BadRequest, "no ply 3"},
		{fields{"type": "online-create", "secret": stranger, "side": "red"}, app.BadRequest, "not dark or light"},
		{fields{"type": "online-create", "secret": stranger}, "limit", "1 an hour"},
		{fields{"type": "online-qr", "link": strings.Repeat("a", 513)}, app.BadRequest, "512"},
	} {
		got := o.page.ask(c.request)[0].Error
		if got == nil || got.Code != c.code || !strings.Contains(got.Error(), c.says) || len(got.Error()) > 300 {
			t.Errorf("%.80v: got %+v, want %s saying %q", c.request, got, c.code, c.says)
		}
	}
	if now := onlineStateOf(t, o.seenBy("")); now.Version != o.state.Version {
		t.Errorf("the game became %+v", now)
	}
}

func TestOnlineRequestsCanBeRepeated(t *testing.T) {
	o := sitOnline(t)
	move := o.change(onlineHost, "move", "11-15")
	for _, request := range []fields{
		move, move,
		{"type": "online-create", "secret": onlineHost, "side": "light"},
		{"type": "online-join", "id": o.state.ID, "secret": onlineGuest},
	} {
		if got := onlineStateOf(t, o.page.ask(request)[0]); got.ID != o.state.ID || !slices.Equal(got.Moves, []string{"11-15"}) {
			t.Errorf("%v gave %+v", request, got)
		}
	}
}

func TestOnlineWatchOffersMovesToTheMoverAloneAndShowsNoSecret(t *testing.T) {
	o := sitOnline(t)
	o.play("11-15")
	o.do(onlineHost, "offer-draw", "")
	for _, c := range []struct {
		secret, side, title, says string
		can                       []online.Action
	}{
		{onlineHost, "dark", "Your friend's move", "You offered a draw.", []online.Action{"resign", "request-takeback"}},
		{onlineGuest, "light", "Your move", "Your friend offered a draw.", []online.Action{"move", "resign", "offer-draw", "accept-draw", "decline-draw"}},
		{"", "", "Watching: Light to move", "Dark offered a draw.", nil},
	} {
		update := o.seenBy(c.secret)
		state := onlineStateOf(t, update)
		if state.Side != c.side || state.Title != c.title || !slices.Equal(state.Can, c.can) || !strings.Contains(update.table().Status.Detail, c.says) {
			t.Errorf("side %q sees %+v", c.side, state)
		}
		if locked := len(update.table().Board.Paths) == 0; locked == (c.side == "light") {
			t.Errorf("side %q: the board is locked: %t", c.side, locked)
		}
		if all := string(update.Table) + string(update.State) + o.site.log.String(); strings.Contains(all, "-secret-") {
			t.Errorf("side %q: a secret shows in %s", c.side, all)
		}
	}
}

func TestOnlineWatchSaysWhenTheGameExpires(t *testing.T) {
	var ahead atomic.Int64
	o := sitOnline(t, func(_ *Config, store *online.Config) {
		store.Now = func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	})
	o.page.send(fields{"type": "online-watch", "id": o.state.ID})
	if first := onlineStateOf(t, o.page.read()); first.Problem != nil {
		t.Fatalf("the first update is %+v", first)
	}
	ahead.Store(int64(online.JoinedLife))
	update := o.page.read()
	if problem := onlineStateOf(t, update).Problem; problem == nil || problem.Code != app.Gone || !strings.Contains(string(update.Table), "has expired") {
		t.Errorf("the update is %+v", update)
	}
}

func TestOnlinePDNWaitsForTheEnd(t *testing.T) {
	o := sitOnline(t)
	o.play("11-15", "22-18")
	path := "/g/" + o.state.ID + "/pdn"
	if status, body := o.get(path); status != http.StatusConflict {
		t.Errorf("a running game gave %d %q", status, body)
	}
	o.do(onlineGuest, "resign", "")
	if status, body := o.get(path); status != http.StatusOK || !strings.Contains(body, `[Result "1-0"]`) || !strings.Contains(body, "1. 11-15 22-18 *") {
		t.Errorf("a finished game gave %d %q", status, body)
	}
}

func TestOnlineAddresses(t *testing.T) {
	o := sitOnline(t)
	for _, c := range []struct {
		path   string
		status int
		has    string
	}{
		{"/?vs=online", 200, `data-id="" data-side=""`},
		{"/?vs=Online&side=LIGHT", 200, `data-side="light"`},
		{"/?vs=online&side=red", 200, "not dark or light"},
		{"/?vs=online&fen=B:W18:B14&clock=300&increment=3", 200, `{"side":"","clock":{"seconds":300,"increment":3},"fen":"B:W18:B14"}`},
		{"/?vs=online&fen=B:W18:B", 200, "already over"},
		{"/?vs=online&fen=B:W18:B14&ballot", 200, "from the usual position"},
		{"/?vs=online&clock=soon", 200, "a clock has 1 to"},
		{"/?vs=online&clock=86400&increment=1", 200, "a clock has 1 to"},
		{"/?vs=online&increment=3", 200, "a clock has 1 to"},
		{"/?vs=hard&ballot=11-15", 200, "not one of the 156 ballots"},
		{"/?vs=anyone", 200, "data-seeks"},
		{"/g/" + o.state.ID, 200, `data-id="` + o.state.ID},
		{"/g/" + o.state.ID[:20], 404, "cut short"},
		{"/g/" + strings.Repeat("a", 24) + "/pdn", 404, "30 days"},
	} {
		if status, body := o.get(c.path); status != c.status || !strings.Contains(html.UnescapeString(body), c.has) {
			t.Errorf("%s gave %d, want %d with %q", c.path, status, c.status, c.has)
		}
	}
}

func TestOnlineQRCodeScansAsItsLink(t *testing.T) {
	const link, scale, margin = "http://192.168.1.20:8080/g/abcdefghijklmnopqrstuvwx#seat=" + onlineHost, 6, 4
	var code struct {
		Size int
		Path string
	}
	if err := json.Unmarshal(start(t).visit(t).ask(fields{"type": "online-qr", "link": link})[0].State, &code); err != nil {
		t.Fatal(err)
	}
	side := (code.Size + 2*margin) * scale
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	for _, module := range regexp.MustCompile(`M(\d+) (\d+)h1v1h-1z`).FindAllStringSubmatch(code.Path, -1) {
		x, _ := strconv.Atoi(module[1])
		y, _ := strconv.Atoi(module[2])
		square := image.Rect(0, 0, scale, scale).Add(image.Pt(x+margin, y+margin).Mul(scale))
		draw.Draw(picture, square, image.NewUniform(color.Black), image.Point{}, draw.Src)
	}
	if got, err := qr.Decode(picture); got != link {
		t.Errorf("the code reads %q, %v", got, err)
	}
}

func TestFollowingTellsOfMovesAndExpiryWithoutShowingThePlayer(t *testing.T) {
	var ahead atomic.Int64
	o := sitOnline(t, func(_ *Config, store *online.Config) {
		store.Now = func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	})
	elsewhere := o.site.visit(t)
	elsewhere.send(fields{"type": "online-follow", "seats": []fields{{"id": o.state.ID, "secret": onlineGuest}}})
	if first := onlineStateOf(t, elsewhere.read()); first.Side != "light" || first.YourTurn {
		t.Fatalf("the first update is %+v", first)
	}
	if present := onlineStateOf(t, o.seenBy("")).Present; len(present) > 0 {
		t.Errorf("%v is shown as present", present)
	}
	o.play("11-15")
	if moved := onlineStateOf(t, elsewhere.read()); !moved.YourTurn {
		t.Errorf("after the move the update is %+v", moved)
	}
	ahead.Store(int64(online.JoinedLife))
	if last := onlineStateOf(t, elsewhere.read()); last.ID != o.state.ID || last.Problem == nil || last.Problem.Code != app.Gone {
		t.Errorf("after its time the update is %+v", last)
	}
}

func TestMoveSentAgainAfterItsAnswerIsConfirmed(t *testing.T) {
	o := sitOnline(t)
	again := o.change(onlineHost, "move", "11-15")
	again["type"], again["ply"] = "online-send", 0
	o.play("11-15", "22-18")
	if state := onlineStateOf(t, o.page.ask(again)[0]); len(state.Moves) != 2 {
		t.Errorf("got %+v", state)
	}
}

// A quietPusher accepts any subscription, and sends nothing.
type quietPusher struct{}

func (quietPusher) NewKeys() (online.PushKeys, error) {
	return online.PushKeys{Public: "public", Private: "private"}, nil
}
func (quietPusher) Accepts(online.Subscription) bool { return true }
func (quietPusher) Push(context.Context, online.PushKeys, online.Subscription, online.Alert) error {
	return nil
}

func TestAPlayerTurnsAlertsOnAndOffAndASpectatorIsOfferedNone(t *testing.T) {
	table := sitOnline(t, func(_ *Config, store *online.Config) { store.Pusher = quietPusher{} })
	for _, step := range [][2]string{{"", `{"on":false}`}, {"key", `{"on":false,"key":"public"}`}, {"on", `{"on":true}`}, {"", `{"on":true}`}, {"off", `{"on":false}`}, {"", `{"on":false}`}} {
		request := fields{"type": "online-alerts", "id": table.state.ID, "secret": onlineHost, "endpoint": "here", "want": step[0]}
		if got := table.page.ask(request)[0]; string(got.State) != step[1] {
			t.Errorf("%q: got %s, %v; want %s", step[0], got.State, got.Error, step[1])
		}
	}
	for secret, want := range map[string]bool{onlineHost: true, "": false} {
		page := table.site.visit(t)
		if page.send(fields{"type": "online-watch", "id": table.state.ID, "secret": secret}); onlineStateOf(t, page.read()).Alerts != want {
			t.Errorf("with the secret %q, want %v", secret, want)
		}
	}
}
