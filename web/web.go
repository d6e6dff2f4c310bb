// Package web holds a folder of templ components for each section, ui for what
// they share, and the tests of the browser's code.
package web

import "embed"

//go:generate go tool templ generate -log-level warn

// Templates holds the components' sources, for the build's hash.
//
//go:embed */*.templ
var Templates embed.FS
