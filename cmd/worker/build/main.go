// Build compiles the worker into static/worker, for a build with the tag "offline"
// to embed. Run it in the project's root.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"checkers/static/squeeze"
	"checkers/static/worker"
)

// work keeps the last program, so that an unchanged one is not compressed again.
const work = ".cache/worker"

var out = filepath.Join("static", "worker", worker.Folder)

// inlined are the packages in which a search spends its time. Inlining the rest only makes the download larger.
var inlined = []string{"runtime", "internal/...", "math/...", "checkers/internal/rules", "checkers/internal/game", "checkers/internal/endgame", "checkers/internal/engine/..."}

func main() {
	if err := build(); err != nil {
		fmt.Fprintln(os.Stderr, "building the worker:", err)
		os.Exit(1)
	}
}

func build() error {
	if err := errors.Join(os.MkdirAll(work, 0o755), os.MkdirAll(out, 0o755)); err != nil {
		return err
	}
	program, err := compile()
	if err != nil {
		return err
	}
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	if err := copyFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"), filepath.Join(out, worker.Runtime), nil); err != nil {
		return err
	}
	for _, encoding := range squeeze.Encodings {
		name := filepath.Join(out, worker.Program+"."+encoding)
		if !holds(name, encoding, program) {
			err = errors.Join(err, os.WriteFile(name, squeeze.Pack(program, encoding), 0o644))
		}
	}
	return err
}

func compile() ([]byte, error) {
	modules, err := withLeanTempl()
	if err != nil {
		return nil, err
	}
	name := filepath.Join(work, worker.Program)
	args := []string{"build", "-modfile", modules, "-o", name, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goCommand(append(args, "./cmd/worker")...); err != nil {
		return nil, err
	}
	return os.ReadFile(name)
}

// holds reports whether a file is the program, compressed.
func holds(name, encoding string, program []byte) bool {
	packed, _ := os.ReadFile(name) // nothing holds no program
	plain, err := squeeze.Unpack(packed, encoding)
	return err == nil && bytes.Equal(plain, program)
}

// goCommand runs the go command for the browser, and returns what it prints.
func goCommand(args ...string) (string, error) {
	var printed strings.Builder
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	command.Stdout, command.Stderr = &printed, os.Stderr
	err := command.Run()
	return strings.TrimSpace(printed.String()), err
}

// copyFile passes the content through edit, if there is one.
func copyFile(from, to string, edit func([]byte) []byte) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if edit != nil {
		content = edit(content)
	}
	return os.WriteFile(to, content, 0o644)
}
