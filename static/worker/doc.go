// Package worker embeds the sections compiled for the browser, if the program is
// built with the tag "offline". They are a build product, which make supplies.
package worker

import "io/fs"

// The folder within Files, and the files in it. The program is there only
// compressed, with the name of each encoding after its own.
const (
	Folder  = "built"
	Program = "sections.wasm"
	Runtime = "go.js"
)

// Embedded reports whether this build has a worker.
func Embedded() bool {
	_, err := fs.Stat(Files, Folder)
	return err == nil
}
