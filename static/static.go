// Package static owns the files that the browser loads as they are written:
// styles, JavaScript modules and icons. They are embedded in the binary and
// served under a hash of them all, so that a browser can keep them for good.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"sync"
)

//go:embed css icons js manifest.webmanifest
var embedded embed.FS

// Files returns every file's content by its name, such as "js/main.js".
var Files = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{}
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = embedded.ReadFile(name)
		}
		return err
	})
	if err != nil {
		panic(err) // the binary cannot fail to read itself
	}
	return files
})

// Hash returns a short hash of all the files.
var Hash = sync.OnceValue(func() string {
	var names []string
	for name := range Files() {
		names = append(names, name)
	}
	slices.Sort(names)
	var listing []byte
	for _, name := range names {
		listing = fmt.Appendf(listing, "%s %x\n", name, sha256.Sum256(Files()[name]))
	}
	sum := sha256.Sum256(listing)
	return hex.EncodeToString(sum[:5])
})

// URL returns the address of a file.
func URL(name string) string { return "/static/" + Hash() + "/" + name }

var importLine = regexp.MustCompile(`(?m)^(?:import .*|\}) from "(\.[^"]+)";$`)

// imports lists the modules that each module needs before it can run.
var imports = sync.OnceValue(func() map[string][]string {
	needs := map[string][]string{}
	for name, content := range Files() {
		for _, match := range importLine.FindAllSubmatch(content, -1) {
			needs[name] = append(needs[name], path.Join(path.Dir(name), string(match[1])))
		}
	}
	return needs
})

// Modules returns the given modules and all that they import, so that a page
// can ask for them at once rather than one level at a time.
func Modules(entries ...string) []string {
	names := slices.Clone(entries)
	for i := 0; i < len(names); i++ {
		for _, needed := range imports()[names[i]] {
			if !slices.Contains(names, needed) {
				names = append(names, needed)
			}
		}
	}
	return names
}
