package words

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Pseudo is English with every letter accented, and 40% longer. In it, a sentence that
// bypasses the catalogue stands out, as does a control with no room for a translation.
var Pseudo = &Language{Tag: "en-XA", catalogue: sync.OnceValue(func() *catalogue {
	entries := map[string]Entry{}
	for key, entry := range English.catalogue().entries {
		forms := formsOf(entry)
		for form, format := range forms {
			forms[form] = disguise(format)
		}
		var err error
		if format, single := forms[""]; single {
			entries[key], err = json.Marshal(format)
		} else {
			entries[key], err = json.Marshal(forms)
		}
		must(err)
	}
	return compile("en-XA", entries)
})}

// verbs matches what a format fills in: its flags, the number of any argument that it names, and its letter.
const verbs = `%([#+.\d]*)(?:\[(\d)\])?([a-z%])`

func disguise(format string) string {
	const growth = 0.4
	accented, letters, added := []rune("áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"), 0, 0
	return verbOrWord().ReplaceAllStringFunc(format, func(word string) string {
		if word[0] == '%' {
			return word
		}
		letters += len(word)
		more := int(growth*float64(letters)+0.5) - added
		added += more
		return strings.Map(func(r rune) rune {
			if unicode.IsUpper(r) {
				return accented[26+r-'A']
			}
			return accented[r-'a']
		}, word+strings.ToLower(word[len(word)-more:]))
	})
}

var verbOrWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(verbs + `|[A-Za-z]+`) })
