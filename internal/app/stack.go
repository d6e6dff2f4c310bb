package app

// requestStack is about as deep as decoding, searching and rendering go.
const requestStack = 10 << 10

// growStack enlarges a new goroutine's stack while it is nearly empty. Left to itself, Go
// doubles it several times and moves every frame each time, which is a tenth of BenchmarkTurn.
//
//go:noinline
func growStack() {
	var room [requestStack]byte
	occupy(&room)
}

// occupy keeps the compiler from leaving the room out.
//
//go:noinline
func occupy(*[requestStack]byte) {}
