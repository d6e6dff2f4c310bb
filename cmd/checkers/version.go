package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"checkers/static"
)

// release is set by the linker in the archives that .ci/dist makes.
var release string

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("checkers %s (page %s, %s, %s/%s)\n", version(), static.Hash(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// version falls back on what the go command recorded of the checkout.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
