// Package static owns the files that the browser loads: styles, JavaScript
// modules, icons and the worker. They are embedded in the binary and served under
// a hash of the whole build, so that a browser can keep them for good.
package static

// URL returns the address of a file.
func URL(name string) string { return "/static/" + Hash() + "/" + name }
