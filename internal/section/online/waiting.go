package online

import "checkers/internal/app"

// Waiting returns the section for where there is no store: only its pages, which then wait for a server.
func Waiting() app.Section {
	return app.Section{Pages: []app.Page{{Path: "/", Render: newGamePage}, {Path: "/g/{id}", Render: gamePage}}}
}
