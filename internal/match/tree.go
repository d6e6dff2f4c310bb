package match

import (
	"cmp"
	"fmt"
	"strings"

	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/rules"
)

// Tree returns the record with its PDN tags, which are English in every language.
// The moves are not checked. The date is written as 2026.03.09.
func (r Record) Tree(date string, result game.Result) *game.Tree {
	event, own, other := "Game with a friend", "?", "?"
	if level, err := engine.ParseLevel(r.Vs); err == nil {
		event, own, other = "Game against "+level.Name().String(), "Player", level.Name().String()
	} else if r.Anyone {
		event, own, other = "Online game", "Player", "Opponent"
	} else if r.Vs == Online {
		event, own, other = "Online game", "Player", "Friend"
	}
	names := map[string][2]string{rules.Dark.Word(): {own, other}, rules.Light.Word(): {other, own}, "": {"Dark", "Light"}}[r.Side]
	for side, name := range r.Names[:min(len(r.Names), len(names))] {
		names[side] = cmp.Or(name, names[side])
	}
	v, _ := rules.ParseVariant(r.Rules) // Writing the tree will refuse an unknown name.
	v = cmp.Or(v, rules.English)
	tree := &game.Tree{Rules: r.Rules, FEN: r.FEN, Tags: game.Tags{
		{Name: "Event", Value: event},
		{Name: "Date", Value: date},
		{Name: "Black", Value: names[rules.Dark]},
		{Name: "White", Value: names[rules.Light]},
		{Name: "Result", Value: pdn.Result(v, result)},
	}}
	if ballot, err := game.Replay("", r.Moves[:max(min(r.Given, len(r.Moves)), 0)]); err == nil && ballot.IsBallot() {
		tree.Tags = append(tree.Tags, game.Tag{Name: "Opening", Value: ballot.Opening() + ", ballot " + strings.Join(ballot.Written(), " ")})
	}
	if r.Clock.Timed() {
		tree.Tags = append(tree.Tags, game.Tag{Name: "TimeControl", Value: r.Clock.Tag()})
	}
	if r.End != nil && terminations[r.End.Reason] != "" {
		tree.Tags = append(tree.Tags, game.Tag{Name: "Termination", Value: terminations[r.End.Reason]})
	}
	for ply, move := range r.Moves {
		node := game.Node{Move: move}
		if i := ply - r.Given; 0 <= i && i < len(r.Times) {
			seconds := max(r.Times[i], 0) / 1000
			node.Comment = fmt.Sprintf("[%%clk %d:%02d:%02d]", seconds/3600, seconds/60%60, seconds%60)
		}
		tree.Moves = append(tree.Moves, node)
	}
	return tree
}

// terminations holds the Termination tag of the ends that the moves do not explain.
var terminations = map[game.Reason]string{game.OutOfTime: "time forfeit", game.Abandoned: "abandoned"}
