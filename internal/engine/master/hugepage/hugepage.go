// Package hugepage allocates tables that are read at random. On large pages the
// processor spends far less time translating their addresses.
package hugepage

import "unsafe"

const pageSize = 2 << 20

// Make returns count zero values of a type that holds no pointers, on large pages
// where the system has them.
func Make[T any](count int) []T {
	var zero T
	size := count * int(unsafe.Sizeof(zero))
	if size < pageSize/4 {
		return make([]T, count)
	}
	size = (size + pageSize - 1) / pageSize * pageSize
	room := make([]byte, size+pageSize)
	room = room[-uintptr(unsafe.Pointer(&room[0]))%pageSize:][:size]
	advise(room)
	return unsafe.Slice((*T)(unsafe.Pointer(&room[0])), count)
}
