// Package site is the one list of the site's sections.
package site

import (
	"checkers/internal/engine/master"
	store "checkers/internal/online"
	"checkers/web/analysis"
	"checkers/web/app"
	"checkers/web/embed"
	"checkers/web/games"
	"checkers/web/learn"
	"checkers/web/online"
	"checkers/web/openings"
	"checkers/web/play"
	"checkers/web/playout"
	"checkers/web/puzzles"
	"checkers/web/record"
	"checkers/web/review"
	"checkers/web/tournament"
)

// New returns the site, to run on so many cores.
func New(cores int, pool *master.Pool, shared *store.Service) *app.App {
	return join(cores, pool, shared.Pairs(), online.New(shared), tournament.New(shared), embed.New())
}

// Offline returns the site as it runs in a browser, where online games can only wait.
func Offline(pool *master.Pool) *app.App {
	return join(1, pool, false, online.Waiting(), tournament.Waiting())
}

// join lists the sections, in the order of the navigation. With anyone, the play screen offers a stranger.
// Those that need a server come first, since online takes /?vs=online and /?vs=anyone from play.
func join(cores int, pool *master.Pool, anyone bool, served ...app.Section) *app.App {
	return app.New(cores, append(served,
		play.New(pool, anyone),
		puzzles.New(),
		learn.New(pool),
		openings.New(),
		playout.New(pool),
		games.New(),
		analysis.New(pool),
		review.New(pool),
		record.New(),
	)...)
}
