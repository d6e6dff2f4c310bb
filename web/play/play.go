// Package play is the section in which a game is played at this device.
package play

import (
	"cmp"

	"checkers/internal/engine"
	"checkers/internal/engine/master"
	"checkers/internal/match"
	"checkers/internal/words"
	"checkers/web/app"
	"checkers/web/ui"

	"golang.org/x/time/rate"
)

type section struct {
	master *master.Pool
	// accuracies keeps them to about a twentieth of a core, however many games end.
	accuracies *rate.Limiter
	anyone     bool
}

// New returns the section. Master's moves and the hints take their turns in pool.
// With anyone, the screen leads to games between strangers.
func New(pool *master.Pool, anyone bool) app.Section {
	s := section{pool, rate.NewLimiter(4, 16), anyone}
	return app.Section{
		Link:  ui.Link{Path: "/", Name: words.Of("nav.play"), Icon: ui.IconBoard},
		Pages: []app.Page{{Path: "/", Render: s.page}},
		Requests: []app.Handler{
			app.Handle("play", app.LanePlay, s.play),
			app.Handle("look", app.LaneView, look),
			app.Handle("hint", app.LaneHint, s.hint),
			app.Handle("accuracy", "review", s.accuracy),
			app.Handle("explain", "explain", explain),
			app.Handle("handicap", app.LanePlay, handicap),
			app.Handle("ballot", app.LanePlay, ballot),
		},
	}
}

func (s section) page(visit app.Visit) (ui.Screen, error) {
	start, err := match.ParseStart(visit.Query)
	if err != nil {
		return ui.Screen{}, app.Because(app.BadRequest, err)
	}
	home := Home{Drawn: start, Anyone: s.anyone}
	home.Drawn.Vs = cmp.Or(start.Vs, engine.Easy.String())
	if visit.Query.Get("vs")+visit.Query.Get("side")+visit.Query.Get("fen")+visit.Query.Get("rules")+start.Terms != "" || start.Clock.Timed() {
		home.Asked = &start
	}
	m, err := match.Record{Vs: home.Drawn.Vs, Side: start.Side, Rules: start.Rules, FEN: start.FEN}.Replay()
	if err != nil {
		return ui.Screen{}, err
	}
	home.Table = ui.MatchTable(m)
	return Screen(home), nil
}
