//go:build offline

package worker

import "embed"

// Files holds what cmd/worker/build wrote.
//
//go:embed built
var Files embed.FS
