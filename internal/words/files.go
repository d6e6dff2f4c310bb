//go:build !js

package words

import "embed"

// Catalogues holds the files of words.
//
//go:embed *.json
var Catalogues embed.FS

func open(name string) ([]byte, error) { return Catalogues.ReadFile(name) }
