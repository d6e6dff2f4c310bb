package ui

import (
	"context"
	"strings"

	"github.com/a-h/templ"
)

// HTML renders a component for a reply.
func HTML(ctx context.Context, c templ.Component) (string, error) {
	var html strings.Builder
	err := c.Render(ctx, &html)
	return html.String(), err
}
