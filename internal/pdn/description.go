package pdn

import (
	"regexp"
	"slices"
	"strings"
)

var (
	sideList  = regexp.MustCompile(`(?i)\b(` + sideWords + `)\b(?:[^\d\n]{0,20}(?:\d\d? )?\b(?:m[ae]n|kings?|pieces?)\b[^\d\n]{0,8}\d|[^\d\n]{0,12}\d\d?K?(?:, ?| )K?\d\d?(?:[^-x\d]|$))`)
	turnWords = regexp.MustCompile(`(?i)^(` + sideWords + `)(?:'s (?:move|turn)| (?:is )?to (?:play|move)| (?:plays|moves)(?: first)?)(?:,? (?:and |` + strings.ReplaceAll(sideWords, "|", " |") + ` )(?:to )?(?:win|draw)s?)?`)
	listWord  = regexp.MustCompile(`(?i)^(?:k?\d\d?(?:-\d\d?)?k?|[a-z]+)\b`)
)

// described reads "Black men on 1, 2, king on 9. White 21, 22. White to play"
// from the start of text. The length is 0 if no position is described there.
func described(text string) (fen string, length int, err error) {
	var d description
	for {
		start := len(text) - len(strings.TrimLeft(text[length:], " \n,;:.-()>"))
		n := d.take(text[length:start], text[start:])
		if n == 0 {
			break
		}
		length = start + n
	}
	whole := len(d.pieces[0]) > 0 && len(d.pieces[1]) > 0
	tail, _, _ := strings.Cut(text[length:], "\n")
	ends := d.side == nil || strings.TrimSpace(tail) == "" || tail[0] == '.'
	if whole && d.turn != "" && !d.muddled && !d.waiting && ends {
		return d.turn + ":B" + strings.Join(d.pieces[0], ",") + ":W" + strings.Join(d.pieces[1], ","), length, nil
	}
	if whole && (d.turn != "" || len(d.pieces[0])+len(d.pieces[1]) > 2) {
		return "", length, errDescription
	}
	if line, _, _ := strings.Cut(text, "\n"); !sideList.MatchString(line) {
		return "", 0, nil
	}
	lists := sideList.FindAllStringSubmatchIndex(text, 2)
	isDark := func(at []int) bool { return darkWord.MatchString(text[at[2]:at[3]]) }
	if len(lists) < 2 || isDark(lists[0]) == isDark(lists[1]) || anyMove.MatchString(text[:lists[1][0]]) {
		return "", 0, nil
	}
	tail, _, _ = strings.Cut(text[lists[1][1]-1:], "\n")
	return "", max(length, lists[1][1]-1+len(tail)), errDescription
}

// A description is a position in words, as far as it has been read.
type description struct {
	pieces  [2][]string // Dark's and Light's, as in a FEN
	side    *[]string   // that is being listed
	turn    string
	rank    string // the latest word for a kind of piece
	listed  int    // squares since that word
	waiting bool   // for the square of a king
	muddled bool   // it could be read in two ways
}

// take reads the word that starts text after gap, and returns its length: 0 if it is no part of a position.
func (d *description) take(gap, text string) int {
	if turn := turnWords.FindStringSubmatch(text); turn != nil && d.turn == "" {
		if d.turn, d.side = "W", nil; darkWord.MatchString(turn[1]) {
			d.turn = "B"
		}
		return len(turn[0])
	}
	word := strings.ToLower(listWord.FindString(text))
	switch {
	case word == "":
		return 0
	case sideWord.MatchString(word):
		side := &d.pieces[1]
		if darkWord.MatchString(word) {
			side = &d.pieces[0]
		}
		if d.side != nil && len(*d.side) == 0 || len(*side) > 0 && !strings.HasPrefix(strings.ToLower(text[len(word):]), " king") {
			return 0
		}
		d.side, d.rank, d.listed, d.muddled = side, "", 0, d.muddled || d.waiting
	case d.side == nil:
		return 0
	case strings.ContainsFunc(word, isDigit):
		return d.takeSquare(gap, word)
	case slices.Contains([]string{"man", "men", "piece", "pieces", "king", "kings", "k"}, word):
		// In "2 kings on 9, 10" the number is a count.
		d.muddled = d.muddled || d.waiting || d.listed == 1 && gap == " "
		d.rank, d.listed, d.waiting = word, 0, word[0] == 'k'
	case !slices.Contains([]string{"on", "at", "and", "has", "a", "square", "squares"}, word):
		return 0
	}
	return len(word)
}

func (d *description) takeSquare(gap, word string) int {
	if d.listed > 0 && (strings.ContainsAny(gap, ".\n") && !strings.HasPrefix(gap, ",") || strings.Contains(word, "-") && gap != ", " && gap != ",") {
		return 0 // the moves have begun
	}
	king := strings.HasPrefix(d.rank, "k")
	d.muddled = d.muddled || d.waiting && strings.ContainsAny(gap, ",;)") || king && d.rank != "kings" && d.listed > 0 || d.listed > 0 && strings.ContainsAny(gap, "-:)")
	square := word
	if king {
		square = "k" + strings.Trim(word, "k")
	}
	*d.side = append(*d.side, square)
	d.listed, d.waiting = d.listed+1, false
	return len(word)
}
