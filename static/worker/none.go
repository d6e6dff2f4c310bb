//go:build !offline

package worker

import "embed"

// Files is empty, so that a worker left over from another build is never served.
var Files embed.FS
