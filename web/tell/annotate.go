package tell

import (
	"context"
	"slices"
	"strings"

	"checkers/internal/coach"
	"checkers/internal/game"
)

// gradeNAGs gives each grade's number in PDN: ??, ? and ?!.
var gradeNAGs = map[coach.Grade]int{coach.Mistake: 4, coach.Slip: 2, coach.Drift: 6}

// Annotate writes a finished review of g into tree, whose main line is g: the marks, the remarks
// as comments, and the lines as variations. All that the tree had stays, a move keeps
// any mark of its own, and annotating twice adds nothing.
func Annotate(ctx context.Context, tree *game.Tree, g *game.Game, review coach.Review) {
	told := Review(ctx, g, review)
	remark := func(ply int, text string) {
		if ply == 0 {
			addComment(&tree.Comment, text)
		} else {
			addComment(&tree.Moves[ply-1].Comment, text)
		}
	}
	remark(0, told.Story)
	if told.Practice != nil {
		remark(0, told.Practice.Text)
	}
	if told.Book != nil {
		remark(told.Book.Ply, told.Book.Text)
	}
	if told.Turn != nil {
		remark(told.Turn.Ply, told.Turn.Text)
	}
	for _, m := range told.Marks {
		remark(m.Ply, m.Why.Text)
		node := &tree.Moves[m.Ply-1]
		if !slices.ContainsFunc(node.NAGs, func(nag int) bool { return 1 <= nag && nag <= 6 }) {
			node.NAGs = slices.Insert(node.NAGs, 0, gradeNAGs[m.Grade])
		}
		addComment(&graft(&tree.Line, m.Ply-1, m.Better.Line, true).Comment, m.Better.Text)
		if !m.Missed {
			graft(&tree.Line, m.Ply-1, m.Why.Line, true)
		}
	}
}

func addComment(comment *string, text string) {
	if !strings.Contains(*comment, text) {
		*comment = strings.TrimPrefix(*comment+" "+text, " ")
	}
}

// graft plays moves in place of line.Moves[at], following whatever of them the line and its variations
// have, and adds the rest. It returns the node of the first move. The game's own line is never made longer.
func graft(line *game.Line, at int, moves []string, ofGame bool) *game.Node {
	switch {
	case len(moves) == 0:
		return nil
	case at == len(line.Moves) && ofGame:
		// Play past the game's end is a variation that repeats its last move.
		last := &line.Moves[at-1]
		return graft(variation(last, last.Move), 1, moves, false)
	case at == len(line.Moves):
		line.Moves = append(line.Moves, game.Node{Move: moves[0]})
	case line.Moves[at].Move != moves[0]:
		return graft(variation(&line.Moves[at], moves[0]), 0, moves, false)
	}
	graft(line, at+1, moves[1:], ofGame)
	return &line.Moves[at]
}

// variation returns the node's variation that begins with a move, which it adds if there is none.
func variation(node *game.Node, move string) *game.Line {
	i := slices.IndexFunc(node.Variations, func(l game.Line) bool { return len(l.Moves) > 0 && l.Moves[0].Move == move })
	if i < 0 {
		i, node.Variations = len(node.Variations), append(node.Variations, game.Line{Moves: []game.Node{{Move: move}}})
	}
	return &node.Variations[i]
}
