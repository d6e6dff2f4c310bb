package match

import (
	"cmp"

	"checkers/internal/engine"
	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/rules"
)

// Tree returns the record with its PDN tags, which are English in every language.
// The moves are not checked. The date is written as 2026.03.09.
func (r Record) Tree(date string, result game.Result) *game.Tree {
	event, own, other := "Pass-and-play game", "?", "?"
	if level, err := engine.ParseLevel(r.Vs); err == nil {
		event, own, other = "Game against "+level.Name().String(), "Player", level.Name().String()
	} else if r.Vs == Online {
		event, own, other = "Online game", "Player", "Friend"
	}
	names := map[string][2]string{rules.Dark.Word(): {own, other}, rules.Light.Word(): {other, own}, "": {"Dark", "Light"}}[r.Side]
	for side, name := range r.Names[:min(len(r.Names), len(names))] {
		names[side] = cmp.Or(name, names[side])
	}
	tree := &game.Tree{FEN: r.FEN, Tags: game.Tags{
		{Name: "Event", Value: event},
		{Name: "Date", Value: date},
		{Name: "Black", Value: names[rules.Dark]},
		{Name: "White", Value: names[rules.Light]},
		{Name: "Result", Value: pdn.Result(result)},
	}}
	for _, move := range r.Moves {
		tree.Moves = append(tree.Moves, game.Node{Move: move})
	}
	return tree
}
