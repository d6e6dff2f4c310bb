// Package web renders views as HTML, for whole pages and for socket replies
// alike. Its e2e folder holds the browser tests.
package web

import (
	"context"
	"fmt"
	"io"
	"reflect"

	"github.com/a-h/templ"
)

//go:generate go tool templ generate -log-level warn

// renderers holds the component for each type of view that a reply can carry.
var renderers = map[reflect.Type]func(any) templ.Component{}

func register[V any](component func(V) templ.Component) {
	renderers[reflect.TypeFor[V]()] = func(v any) templ.Component { return component(v.(V)) }
}

// Render writes a reply's views. Each outermost element has a data-part
// attribute, which names the element of the page that it replaces.
func Render(ctx context.Context, w io.Writer, views []any) error {
	for _, v := range views {
		component, known := renderers[reflect.TypeOf(v)]
		if !known {
			return fmt.Errorf("nothing renders a %T", v)
		}
		if err := component(v).Render(ctx, w); err != nil {
			return err
		}
	}
	return nil
}
