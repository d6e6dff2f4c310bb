package static

import "os"

// Hash returns the name of the build. The worker is part of what is hashed, so it has to be told.
func Hash() string { return os.Getenv("CHECKERS_BUILD") }
