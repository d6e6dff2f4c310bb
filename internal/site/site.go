// Package site is the one list of the site's sections.
package site

import (
	"checkers/internal/app"
	"checkers/internal/engine/master"
	store "checkers/internal/online"
	"checkers/internal/section/analysis"
	"checkers/internal/section/games"
	"checkers/internal/section/learn"
	"checkers/internal/section/online"
	"checkers/internal/section/play"
	"checkers/internal/section/puzzles"
	"checkers/internal/section/record"
	"checkers/internal/section/review"
)

// New returns the site, to run on so many cores. The navigation follows the order of the list.
func New(cores int, pool *master.Pool, shared *store.Service) *app.App {
	return app.New(cores,
		online.New(shared), // before play, from which it takes /?vs=online
		play.New(pool),
		puzzles.New(),
		learn.New(pool),
		games.New(),
		analysis.New(pool),
		review.New(pool),
		record.New(),
	)
}
