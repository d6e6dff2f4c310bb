// Package static owns the files that the browser loads: styles, JavaScript
// modules and icons. They are embedded in the binary and served under a hash of
// them all, so that a browser can keep them for good.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"sync"

	"checkers/internal/words"
)

// Sources holds the files as they are written.
//
//go:embed css icons js manifest.webmanifest
var Sources embed.FS

// Hash returns a short hash of all the files, and of the words that their code says.
var Hash = sync.OnceValue(func() string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%s", words.Groups("js"))
	err := fs.WalkDir(Sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := Sources.ReadFile(name)
		fmt.Fprintf(sum, "%s %x\n", name, sha256.Sum256(content))
		return err
	})
	if err != nil {
		panic(err) // the binary cannot fail to read itself
	}
	return hex.EncodeToString(sum.Sum(nil)[:5])
})

// URL returns the address of a file.
func URL(name string) string { return "/static/" + Hash() + "/" + name }
