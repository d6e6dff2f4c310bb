package online

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"fmt"
	"io"
	"log/slog"
	"regexp"
)

// A Secret holds a seat: 22 to 128 characters from A-Z, a-z, 0-9, "-" and "_",
// standing for at least 128 random bits. It prints and logs as a placeholder.
type Secret string

const hiddenSecret = "[secret]"

var (
	secretShape = regexp.MustCompile(`^[A-Za-z0-9_-]{22,128}$`)
	idShape     = regexp.MustCompile(`^[a-z2-7]{24}$`)
	idEncoding  = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567")
)

// Format keeps the secret out of formatted text.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, hiddenSecret) }

// LogValue keeps the secret out of logs.
func (Secret) LogValue() slog.Value { return slog.StringValue(hiddenSecret) }

func (s Secret) valid() bool { return secretShape.MatchString(string(s)) }

// hash is what the store keeps. A random secret needs no salt and no slow hash.
func (s Secret) hash() string {
	sum := sha256.Sum256([]byte("seat:" + s))
	return hex.EncodeToString(sum[:])
}

// ValidID reports whether id has the shape of a game's id.
func ValidID(id string) bool { return idShape.MatchString(id) }

// deriveID makes a 120-bit id from something that no outsider knows. Deriving it,
// rather than drawing it, lets a repeated request find its game without an index.
func deriveID(private string) string {
	sum := sha256.Sum256([]byte("id:" + private))
	return idEncoding.EncodeToString(sum[:15])
}
