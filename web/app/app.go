// Package app joins sections into one application: it finds the page for an
// address, and answers a page's messages. It knows no feature and no transport.
// The browser sends all that a request needs, so nothing is kept between them.
package app

import (
	"context"
	"encoding/json"
	"io"
	"net/url"

	"checkers/internal/fair"
	"checkers/web/ui"

	"github.com/a-h/templ"
)

// crowdPerCore is how many requests may wait for each core before the greediest are refused.
const crowdPerCore = 256

// A Section is one feature of the site.
type Section struct {
	Link        ui.Link // its place in the navigation, if it has one
	Pages       []Page
	Frames      []Frame
	Downloads   []Download
	Conversions []Conversion
	Requests    []Handler
}

// A Frame is a whole document that any site may frame. It is drawn without the player's cookies.
type Frame struct {
	Path     string
	Document templ.Component
}

// A Download is a text file to save.
type Download struct {
	Path, Name string
	Write      func(context.Context, Visit) ([]byte, error)
}

// A Conversion reads an uploaded file and writes lines of JSON.
type Conversion struct {
	Path    string
	Convert func(ctx context.Context, query url.Values, in io.Reader, out *json.Encoder) error
}

// An App is all the sections together. It is safe for many goroutines.
type App struct {
	Links       []ui.Link
	Pages       map[string][]Page // by path, in the order of their sections
	Frames      []Frame
	Downloads   []Download
	Conversions []Conversion
	Requests    map[string]Handler // by type

	cores *fair.Queue
}

// New returns an App that works on so many requests at a time.
func New(cores int, sections ...Section) *App {
	a := &App{
		Pages: map[string][]Page{}, Requests: map[string]Handler{},
		cores: fair.NewQueue(cores, cores*crowdPerCore, 2*cores*crowdPerCore),
	}
	for _, section := range sections {
		if section.Link.Path != "" {
			a.Links = append(a.Links, section.Link)
		}
		for _, page := range section.Pages {
			a.Pages[page.Path] = append(a.Pages[page.Path], page)
		}
		for _, handler := range section.Requests {
			a.Requests[handler.name] = handler
		}
		a.Frames = append(a.Frames, section.Frames...)
		a.Downloads = append(a.Downloads, section.Downloads...)
		a.Conversions = append(a.Conversions, section.Conversions...)
	}
	return a
}
