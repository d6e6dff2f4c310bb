package rules_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"checkers/internal/rules"
)

// TestRuleCases runs testdata/rules.txt, which explains its own format.
func TestRuleCases(t *testing.T) {
	text, err := os.ReadFile("testdata/rules.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases := strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n== ")[1:]
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range cases {
		lines := strings.Split(strings.TrimSpace(c), "\n")
		t.Run(lines[0], func(t *testing.T) {
			const heading = 10 // the name, eight rows and the turn
			if len(lines) <= heading {
				t.Fatal("the case checks nothing")
			}
			p := readDiagram(t, strings.Join(lines[1:heading], "\n")+"\n")
			for _, check := range lines[heading:] {
				question, want, _ := strings.Cut(check, ":")
				if got := ask(p, question); got != strings.TrimSpace(want) {
					t.Errorf("%s%s: %s\nwant%s", diagram(p), question, got, want)
				}
			}
		})
	}
}

func ask(p rules.Position, question string) string {
	switch verb, text, _ := strings.Cut(question, " "); verb {
	case "moves":
		return strings.Join(written(p.Moves(nil)), " ")
	case "jumpers":
		return strings.Trim(fmt.Sprintf("%d", slices.Collect(p.Jumpers().All())), "[]")
	case "play":
		path, err := rules.ParsePath(text)
		if err != nil {
			return err.Error()
		}
		m, err := p.Resolve(path)
		if err != nil {
			return err.Error()
		}
		return fmt.Sprintf("%s leaves %s", m, p.Play(m))
	}
	return "an unknown question"
}

var letters = map[slowPiece]byte{
	{}:                         '.',
	{true, false, rules.Dark}:  'd',
	{true, true, rules.Dark}:   'D',
	{true, false, rules.Light}: 'l',
	{true, true, rules.Light}:  'L',
}

func diagram(p rules.Position) string {
	var text strings.Builder
	b := slowBoardOf(p)
	for row := range 8 {
		line := []byte(strings.Repeat(" ", 16))
		for _, c := range darkCells[4*row:][:4] {
			line[2*c.column] = letters[*b.at(c)]
		}
		fmt.Fprintf(&text, "%s %d-%d\n", line, 4*row+1, 4*row+4)
	}
	return text.String() + p.Turn.String() + " to move\n"
}

func readDiagram(t *testing.T, text string) rules.Position {
	t.Helper()
	sets := map[byte]rules.Set{}
	lines := strings.Split(text, "\n")
	for i, c := range darkCells {
		sets[lines[c.row][2*c.column]] |= rules.Square(i + 1).Set()
	}
	turn := rules.Dark
	if strings.Contains(text, "Light") {
		turn = rules.Light
	}
	p := rules.NewPosition(sets['d']|sets['D'], sets['l']|sets['L'], sets['D']|sets['L'], turn)
	if diagram(p) != text {
		t.Fatalf("the diagram\n%sreads as\n%s", text, diagram(p))
	}
	return p
}
