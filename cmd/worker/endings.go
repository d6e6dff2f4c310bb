//go:build js

package main

import (
	"context"
	"syscall/js"

	"checkers/internal/endgame"
)

// endings returns the tables that the browser has kept, or else solves them and asks it to keep them.
func endings(ctx context.Context, host js.Value) (*endgame.Tables, error) {
	kept := make(chan js.Value, 1)
	found := js.FuncOf(func(_ js.Value, args []js.Value) any {
		kept <- args[0]
		return nil
	})
	defer found.Release()
	host.Call("keptEndings").Call("then", found)
	if file := <-kept; file.Truthy() {
		if tables, err := endgame.Read(&reader{file}, endgame.MaxPieces); err == nil {
			return tables, nil
		}
	}
	tables, err := endgame.Build(ctx, endgame.MaxPieces)
	if err != nil {
		return nil, err
	}
	file, err := collect(tables.Write)
	host.Call("keepEndings", file)
	return tables, err
}
