// Package words owns every sentence that a player reads. They stand in en.json,
// by key, as formats of x/text/message; other code names a key and its arguments.
package words

import (
	"embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Catalogues holds the files of words.
//
//go:embed *.json
var Catalogues embed.FS

// An Entry is a format, or a format for each plural form of the first argument.
type Entry = json.RawMessage

var entries = sync.OnceValue(func() (all map[string]Entry) {
	english, err := Catalogues.ReadFile("en.json")
	must(err)
	must(json.Unmarshal(english, &all))
	return all
})

var printer = sync.OnceValue(func() *message.Printer {
	built := catalog.NewBuilder()
	for key, entry := range entries() {
		var format string
		if json.Unmarshal(entry, &format) == nil {
			must(built.SetString(language.English, key, format))
			continue
		}
		var forms map[string]string
		must(json.Unmarshal(entry, &forms))
		var cases []any
		for _, form := range slices.Sorted(maps.Keys(forms)) {
			if form != "other" {
				cases = append(cases, form, forms[form])
			}
		}
		must(built.Set(language.English, key, plural.Selectf(1, "", append(cases, "other", forms["other"])...)))
	}
	return message.NewPrinter(language.English, message.Catalog(built))
})

func must(err error) {
	if err != nil {
		panic("the embedded catalogue: " + err.Error())
	}
}

// Groups returns the entries whose keys start with one of the names and a dot, for a page's scripts.
func Groups(names ...string) map[string]Entry {
	group := map[string]Entry{}
	for key, entry := range entries() {
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(key, name+".") }) {
			group[key] = entry
		}
	}
	return group
}
