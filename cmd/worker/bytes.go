//go:build js

package main

import (
	"bufio"
	"io"
	"syscall/js"

	"checkers/internal/fair"
)

// Large files stay in JavaScript's memory and cross in pieces, because WebAssembly's never shrinks.
const pieceSize = 64 << 10

// A reader reads a Uint8Array.
type reader struct{ rest js.Value }

func (r *reader) Read(p []byte) (int, error) {
	fair.Yield()
	if r.rest.Length() == 0 {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(p, r.rest)
	r.rest = r.rest.Call("subarray", n)
	return n, nil
}

// A writer adds to an array of Uint8Arrays.
type writer struct{ pieces js.Value }

func (w writer) Write(p []byte) (int, error) {
	piece := js.Global().Get("Uint8Array").New(len(p))
	w.pieces.Call("push", piece)
	return js.CopyBytesToJS(piece, p), nil
}

// collect returns what write produces, in the form that a Blob is made of.
func collect(write func(io.Writer) error) (js.Value, error) {
	pieces := js.Global().Get("Array").New()
	out := bufio.NewWriterSize(writer{pieces}, pieceSize)
	if err := write(out); err != nil {
		return pieces, err
	}
	return pieces, out.Flush()
}
