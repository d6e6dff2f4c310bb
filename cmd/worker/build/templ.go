package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
)

const templ = "github.com/a-h/templ"

// forServers matches the imports and declarations by which templ serves HTTP or meets html/template.
var forServers = regexp.MustCompile(`(?ms)^\t"(net/http|html/template)"$|` +
	`^(func [^\n]*(\bhttp\.|\btemplate\.|CSSHandler)[^\n]*\{|type CSS(Handler|Middleware) struct \{)$.*?^\}$`)

// withLeanTempl returns a module file that replaces templ by a copy without its HTTP handlers.
// Merely importing net/http keeps TLS and its ciphers in a program, which is a seventh of the download.
// If templ changes so that the edits no longer fit, the copy fails to compile.
func withLeanTempl() (string, error) {
	if _, err := goCommand("mod", "download", templ); err != nil {
		return "", err
	}
	whole, err := goCommand("list", "-m", "-f", "{{.Dir}}", templ)
	if err != nil {
		return "", err
	}
	lean := filepath.Join(work, "templ")
	err = errors.Join(os.RemoveAll(lean), os.Mkdir(lean, 0o755))
	for _, folder := range []string{"internal", "runtime", "safehtml"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(lean, folder), os.DirFS(filepath.Join(whole, folder))))
	}
	files, listed := os.ReadDir(whole)
	for _, file := range files {
		if name := file.Name(); !file.IsDir() && name != "handler.go" {
			err = errors.Join(err, copyFile(filepath.Join(whole, name), filepath.Join(lean, name), nil))
		}
	}
	for _, name := range []string{"runtime.go", filepath.Join("runtime", "buffer.go")} {
		err = errors.Join(err, copyFile(filepath.Join(whole, name), filepath.Join(lean, name), func(source []byte) []byte {
			return forServers.ReplaceAll(bytes.ReplaceAll(source, []byte(".(http.Flusher)"), []byte(".(interface{ Flush() })")), nil)
		}))
	}
	modules := filepath.Join(work, "go.mod")
	return modules, errors.Join(err, listed, copyFile("go.sum", filepath.Join(work, "go.sum"), nil),
		copyFile("go.mod", modules, func(text []byte) []byte {
			return append(text, "\nreplace "+templ+" => ./"+work+"/templ\n"...)
		}))
}
