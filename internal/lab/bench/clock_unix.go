//go:build unix

package bench

import (
	"syscall"
	"time"
)

// processorTime returns what the process has used, so that a busy machine does not skew the speed.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
