//go:build !js

package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"sync"

	"checkers/internal/words"
	"checkers/static/worker"
	"checkers/web"
)

// Sources holds the files as they are written.
//
//go:embed css icons js manifest.webmanifest
var Sources embed.FS

// Hash returns a short hash of all that must match between a page and whatever
// answers it: the files, the worker, the templates and the words.
var Hash = sync.OnceValue(func() string {
	sum := sha256.New()
	for _, files := range []embed.FS{Sources, worker.Files, web.Templates, words.Catalogues} {
		err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := files.ReadFile(name)
			fmt.Fprintf(sum, "%s %x\n", name, sha256.Sum256(content))
			return err
		})
		if err != nil {
			panic(err) // the binary cannot fail to read itself
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:5])
})
