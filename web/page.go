package web

import (
	"cmp"

	"checkers/static"

	"github.com/a-h/templ"
)

// A Page is one section of the site. The browser loads its code and style when
// it is opened, and swaps its body in without a full page load.
type Page struct {
	Title   string // before the site's name; empty on the play screen
	Section string // the address of the link to mark in the header
	Module  string // under static/js; it exports mount(main)
	Style   string // under static/css, if the section has a sheet of its own
	Notice  string // a message for the player on arrival
	Body    templ.Component
}

// A Site is what every page needs to know of the server.
type Site struct {
	Origin   string            // such as "https://example.org", for link previews
	Refusals map[string]string // the sentences for refused taps
}

const description = "Play English checkers (draughts) against the computer or a friend. No account, no ads."

var sections = []struct{ name, address string }{
	{"Play", "/"},
	{"Puzzles", "/puzzles"},
	{"Games", "/games"},
	{"Learn", "/learn"},
}

func (p Page) title() string {
	if p.Title == "" {
		return "Checkers: play the computer or a friend"
	}
	return p.Title + " · Checkers"
}

func (p Page) modules() []string {
	return static.Modules("js/main.js", "js/"+cmp.Or(p.Module, "router.js"))
}
