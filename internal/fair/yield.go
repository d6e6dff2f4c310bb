//go:build !js

package fair

import "runtime"

// Yield lets other work run. A long computation calls it every few milliseconds.
func Yield() { runtime.Gosched() }
