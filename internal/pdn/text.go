package pdn

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// PDN has no way to put a closing brace in a comment or a line end in a tag.
// Such characters are written as in HTML, &#125;, which is plain text to every
// other program and comes back whole here.
var reference = regexp.MustCompile(`&#[0-9]{1,7};`)

func unescape(text string) string {
	if !strings.Contains(text, "&#") {
		return text
	}
	return reference.ReplaceAllStringFunc(text, func(found string) string {
		if n, err := strconv.ParseInt(found[2:len(found)-1], 10, 32); err == nil && utf8.ValidRune(rune(n)) {
			return string(rune(n))
		}
		return found
	})
}

// escape writes as references the characters for which unsafe, given their
// byte index, says so, and those that would read as a reference.
func escape(text string, unsafe func(i int, c rune) bool) string {
	var out strings.Builder
	for i, c := range text {
		if unsafe(i, c) || strings.HasPrefix(text[i:], "&#") {
			fmt.Fprintf(&out, "&#%d;", c)
		} else {
			out.WriteRune(c)
		}
	}
	return out.String()
}

// escapeValue also guards against CheckerBoard, which knows no \" and takes the
// bytes 0x93 and 0x94 for quotes, even inside a dash or a Cyrillic letter.
func escapeValue(value string) string {
	return strings.ReplaceAll(escape(value, func(i int, c rune) bool {
		encoded := string(c)
		return unicode.IsControl(c) || c == '"' || c == '\\' && i == len(value)-1 ||
			strings.Contains(encoded, "\x93") || strings.Contains(encoded, "\x94")
	}), `\`, `\\`)
}

// escapeComment also guards the spaces at either end, which readers trim, and
// the start of each line, where % hides the line and [ begins a game. In a
// variation CheckerBoard counts round brackets, those of comments included.
func escapeComment(comment string, inVariation bool) string {
	lineStart := false
	return escape(comment, func(i int, c rune) bool {
		first := lineStart
		lineStart = c == '\n' || lineStart && fold(c) == ' '
		atEdge := i == 0 || i+utf8.RuneLen(c) == len(comment)
		return c == '{' || c == '}' || inVariation && (c == '(' || c == ')') || unicode.IsControl(c) && c != '\n' ||
			first && (c == '%' || c == '[') || atEdge && unicode.IsSpace(c)
	})
}

// quote shows a bounded piece of somebody's input, on one line, in a message.
func quote(text string) string { return fmt.Sprintf("%.40q", text) }
