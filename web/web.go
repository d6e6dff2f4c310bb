// Package web holds a folder of templ components for each section, ui for what
// they share, and the tests of the browser's code.
package web

//go:generate go tool templ generate -log-level warn
