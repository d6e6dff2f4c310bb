package pdn

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"checkers/internal/words"
)

// The little English that the reader knows. A sentence that it does not fit may
// get a game refused, but is not taken for anything else.
const (
	darkWords = `black|red|dark`
	sideWords = darkWords + `|white|light`
	person    = `\p{Lu}\S*(?: \p{Lu}\S*)*`
)

var (
	// A move after one of these words, or before one of those, is spoken of.
	speaksBefore = regexp.MustCompile(`(?i)^(or|if|not|of|threatening|intending|than|instead|prefer\w*|tr(y|ied)|suggest\w*|recommend\w*|consider\w*|about|maybe|perhaps|//|#)[,:]?$`)
	speaksAfter  = regexp.MustCompile(`(?i)^(is|was|would|will|could|should|might|may|can|seems|looks|instead|also)\b`)
	goesOn       = regexp.MustCompile(`(?i)^(then|continue[ds]?|continuing|` + sideWords + `)[,:]?$`)

	// So is a move after such a verb, in a sentence that supposes: "better was", "should have played".
	plainVerb = regexp.MustCompile(`(?i)^(is|was|be|been|play|played)[,:]?$`)
	supposes  = regexp.MustCompile(`(?i)^(better|stronger|safer|alternative|would|could|should|might)$`)

	gameHeading  = regexp.MustCompile(`^\W*(?:(?i:game|problem|round|no\.?) ?#?\d+\b|` + person + ` (?:v|vs|versus)\.? ` + person + `(?: ?[,(:].*| \d.*)?$|(?i:` + sideWords + `|event): \pL)`)
	notesHeading = regexp.MustCompile(`(?i)^\W*(?:notes?|var(?:iations?)?|analysis)(?:\W*$|:|\W+\w{1,2}(?:[).:]|$))`)
	noteLabel    = regexp.MustCompile(`^(?:[(\[](\w{1,2})[)\]]|(\pL) ?[-).:])`)
	header       = regexp.MustCompile(`(?i)\b(` + sideWords + `|event|site|result) ?: `)

	resultWords = regexp.MustCompile(`(?i)^\W*(?:and |result:? )?(?:(?:(` + sideWords + `|[bw]\.?) (?:(wins|won|win)|resign(?:s|ed)|lost))|(?:game )?(drawn?)(?: game| agreed| by \w+)?|resign(?:s|ed))(?:[.!]|\W*$)`)
	darkWord    = regexp.MustCompile(`(?i)^(?:` + darkWords + `|b\.?)$`)

	damagedMove = regexp.MustCompile(`^[\w|]{0,3}(?:[-x][\w|]{0,3})+\W*$`)
	noteMark    = regexp.MustCompile(`^--+\w{1,2}\W*$`)
	harmless    = regexp.MustCompile(`^\d+(?:st|nd|rd|th)\b|://|@|^[+#]`) // an ordinal, an address or an engine's score
	figures     = regexp.MustCompile(`^\d[\d\W_]*$`)
	dateOrTime  = regexp.MustCompile(`^(?:\d+[-./]\d+[-./]\d{4}|\d{4}[-./]\d|\d+/\d+/\d|\d+:\d\d|(?:1[6-9]|20)[3-9]\d\W*$)`)
)

func folded(text string) string { return strings.Map(fold, text) }

// isProse tells a word from a sign or the mark of a note, which may stand among moves.
func (t *token) isProse() bool {
	if t.kind != wordToken {
		return false
	}
	letters := 0
	for _, c := range t.text {
		if unicode.IsLetter(c) {
			letters++
		}
	}
	return letters > 1 || letters == 1 && !t.glued || t.text == "//" || t.text == "#"
}

// resultIn returns the result that text opens with, in words, and the bytes that they take.
func resultIn(text string) (result string, length int) {
	found := resultWords.FindStringSubmatch(text)
	switch {
	case found == nil:
		return "", 0
	case found[3] != "":
		result = drawn
	case found[1] == "":
		result = unfinished
	case darkWord.MatchString(found[1]) == (found[2] != ""):
		result = darkWon
	default:
		result = lightWon
	}
	return result, len(found[0])
}

// headersIn returns the tags that a line such as "Black: Ann  White: Bob" stands for.
func headersIn(line string, place *token) (tags []token) {
	found := header.FindAllStringSubmatchIndex(line, -1)
	for i, at := range found {
		end := len(line)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		tag := token{kind: tagToken, start: place.start, end: place.end, line: place.line, text: strings.Trim(line[at[1]:end], " ,;-")}
		switch tag.name, _ = standardName(strings.ToLower(line[at[2]:at[3]])); tag.name {
		case "Dark":
			tag.name = darkTag
		case "Light":
			tag.name = lightTag
		}
		if found[0][0] == 0 && tag.text != "" {
			tags = append(tags, tag)
		}
	}
	return tags
}

// slip returns the fault of a word that may be a mistyped move, or the rest of a
// comment or a position. A sentence around it makes a number harmless.
func slip(t *token, wordBefore, wordAfter bool) error {
	text := folded(t.text)
	switch {
	case errors.Is(t.err, errLink):
		return nil
	case t.err != nil && !wordBefore:
		return t.err
	case strings.Contains(text, "}"), fenStart.MatchString(text) && !strings.Contains(text, "://"):
	case !strings.ContainsFunc(text, isDigit), noteMark.MatchString(text), dateOrTime.MatchString(text):
		return nil
	case damagedMove.MatchString(text) && (!wordBefore || !wordAfter):
	case figures.MatchString(text) && !wordBefore && (t.lineEnds == 0 || !wordAfter):
	case !wordBefore && !wordAfter && !harmless.MatchString(text):
	default:
		return nil
	}
	return words.Error("pdn.not-move", quote(t.text))
}
