package coach

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"checkers/internal/rules"
)

var numbers = strings.Fields("no one two three four five six seven eight nine ten eleven twelve")

func counted(n int, one, many string) string {
	if n == 1 {
		return "one " + one
	}
	return numbers[n] + " " + many
}

func (h haul) String() string {
	switch {
	case h.kings == 0:
		return counted(h.men, "man", "men")
	case h.men == 0:
		return counted(h.kings, "king", "kings")
	}
	return counted(h.count(), "piece", "pieces")
}

// after names h where first has just been named: "one man and take two".
func (h haul) after(first haul) string {
	if h.kings+first.kings == 0 || h.men+first.men == 0 {
		return numbers[h.count()]
	}
	return h.String()
}

// route reads a move aloud: "9 to 18 to 27".
func route(m rules.Move) string {
	var squares []string
	for _, s := range m.Path() {
		squares = append(squares, strconv.Itoa(int(s)))
	}
	return strings.Join(squares, " to ")
}

// pieceOn names a piece: "the man on 14".
func pieceOn(p rules.Position, s rules.Square) string {
	if p.Kings.Has(s) {
		return fmt.Sprintf("the king on %d", s)
	}
	return fmt.Sprintf("the man on %d", s)
}

// An ending fits a verb to its sentence: "to take", "it takes".
type ending string

const (
	plain ending = ""
	third ending = "s"
)

func within(turns int) string { return " within " + counted(turns, "move", "moves") }

func tellWin(t tally, s ending) string {
	text := fmt.Sprintf("force%s a win in %s", s, counted(t.turns, "move", "moves"))
	if t.turns == 1 {
		text = fmt.Sprintf("win%s the game at once", s)
	}
	if t.end.Own != 0 {
		text += fmt.Sprintf(", by leaving %s with no move", t.end.Turn)
	}
	return text
}

// promptly is the latest ply on which an exchange can begin and be told with no word of time.
const promptly = 3

func tellGain(t tally, s ending) (text string) {
	slow := t.firstJump > promptly || t.plies-t.firstJump > lasting
	switch {
	case slow && t.gave.count() > 1:
		return fmt.Sprintf("gain%s %s%s, after some trades", s, counted(t.net(), "piece", "pieces"), within(t.turns))
	case t.gave.count() == 0 && t.turns == 1:
		return fmt.Sprintf("take%s %s", s, cmp.Or(t.victim, t.took.String()))
	case t.gave.count() == 0:
		return fmt.Sprintf("win%s %s%s", s, cmp.Or(t.victim, t.took.String()), within(t.turns))
	case t.gaveFirst:
		text = fmt.Sprintf("give%s up %s and take%[1]s %[3]s", s, t.gave, t.took.after(t.gave))
	default:
		text = fmt.Sprintf("take%s %s and lose%[1]s only %[3]s", s, t.took, t.gave.after(t.took))
	}
	if slow {
		text += within(t.turns)
	}
	return text
}

func tellCrowning(t tally, s ending) string {
	text := fmt.Sprintf("make%s a king", s)
	if t.net() < 0 {
		text = fmt.Sprintf("give%s up one man to make a king", s)
	}
	if t.crowned > 1 {
		text += within(t.crowned)
	}
	return text
}

func sentence(clause string) string { return strings.ToUpper(clause[:1]) + clause[1:] + "." }

// joined puts together the sentences that are not empty.
func joined(sentences ...string) string {
	return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
}

func written(moves []rules.Move) []string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.String()
	}
	return texts
}
