package hugepage

import "syscall"

// advise is only a request: the memory works as well if it is refused.
func advise(memory []byte) { _ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
