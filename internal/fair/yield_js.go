package fair

import (
	"runtime"
	"sync"
	"syscall/js"
	"time"
)

// stretch is how long a worker computes before it looks for messages.
const stretch = 15 * time.Millisecond

// One thread runs everything here, and never preempts, so these need no lock.
var (
	resumed time.Time
	pause   chan struct{} // while not nil, all who yield wait on it
)

// Yield lets other work run. A long computation calls it every few milliseconds. Go returns
// to the browser's event loop only when every goroutine is blocked, so now and then all must wait at once.
func Yield() {
	if pause == nil && time.Since(resumed) < stretch {
		runtime.Gosched()
		return
	}
	if pause == nil {
		pause = make(chan struct{})
		alarm().Call("postMessage", nil)
	}
	<-pause
}

// alarm is a port whose messages end the pause. A timer would add some milliseconds to each.
var alarm = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(pause)
		pause, resumed = nil, time.Now()
		return nil
	}))
	return channel.Get("port2")
})
