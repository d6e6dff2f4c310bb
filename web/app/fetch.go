package app

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"slices"
	"strings"

	"checkers/internal/words"
	"checkers/web/ui"
)

// Fetch writes the page at an address or, if there is a body, the result of the conversion there.
// It is how a worker answers the addresses that a page would otherwise fetch from the server.
func (a *App) Fetch(ctx context.Context, address string, body io.Reader, out io.Writer) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = Recovered(cause)
		}
	}()
	at, err := url.Parse(address)
	if err != nil {
		return err
	}
	ctx = words.With(ctx, words.From(ctx).Coloured(at.Query().Get("set")))
	for _, c := range a.Conversions {
		if body != nil && c.Path == at.Path {
			return c.Convert(ctx, at.Query(), body, json.NewEncoder(out))
		}
	}
	path, id := a.route(at.Path)
	screen, err := a.Screen(path, Visit{ID: id, Query: at.Query()})
	if errors.Is(err, ErrNoPage) {
		screen, err = ui.NotFound(), nil
	}
	if err != nil {
		return err
	}
	return ui.Document(ui.Site{Links: a.Links}, screen).Render(ctx, out)
}

// route returns the path of the app's that fits an address's, as the server's router would.
func (a *App) route(asked string) (path, id string) {
	asked = "/" + strings.Trim(asked, "/")
	if _, found := a.Pages[asked]; found {
		return asked, ""
	}
	parts := strings.Split(asked, "/")
	for i, part := range slices.Backward(parts) {
		path = strings.Join(slices.Concat(parts[:i], []string{"{id}"}, parts[i+1:]), "/")
		if _, found := a.Pages[path]; found {
			return path, part
		}
	}
	return asked, ""
}
