package online

import (
	"slices"
	"strings"

	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// names returns the players' names, Dark's first, or nil if neither gave one.
func (at seat) names() []string {
	if at.game.Names == [2]string{} {
		return nil
	}
	return at.game.Names[:]
}

// title adds who is playing to what a tab's title says.
func (at seat) title(news words.Phrase) words.Phrase {
	switch g, who := at.game, at.players(); {
	case at.names() == nil:
		return news
	case !g.Joined():
		return words.Of("join.facts", news, who[g.Host].Name)
	default:
		return words.Of("join.facts", news, words.Of("online.versus", who[rules.Dark].Name, who[rules.Light].Name))
	}
}

// terms tells what the game is played under, and the pair's score once there has been a rematch.
func (at seat) terms() words.Phrase {
	g := at.game
	var place, variant, clock, score words.Phrase
	if g.Tournament != "" {
		place = words.Of("tournament.place", g.Round, g.Board)
	}
	if g.Rules != "" && !g.Joined() {
		variant = at.history.Rules().Title()
	}
	if g.Clock.Timed() {
		clock = g.Clock.Name()
	} else if !g.Joined() {
		clock = words.Of("clock.none")
	}
	if s, who := g.Score(), at.players(); g.IsRematch() {
		score = words.Of("js.play.score", who[rules.Dark].Name, s.Dark, who[rules.Light].Name, s.Light)
		if s.Draws > 0 {
			score = words.Of("join.facts", score, words.Of("js.play.draws", s.Draws))
		}
	}
	return words.Chain("join.facts", []words.Phrase{place, score, variant, clock, startOf(g)})
}

func startOf(g online.Game) words.Phrase {
	if g.Given > 0 {
		return words.Of("online.drawn", strings.Join(g.Moves[:g.Given], " "))
	}
	if side, men := g.History().Handicap(); men > 0 {
		return words.Of("new.handicap", men, side.Name())
	}
	if g.FEN != "" {
		return words.Of("online.set-up")
	}
	return words.Phrase{}
}

// premoves lists every move that some answer of the opponent's would leave open, for a player who waits on the clock.
func (at seat) premoves() string {
	if !at.held || !at.game.Clock.Timed() || !at.game.Joined() || at.game.Over() || at.toMove() {
		return ""
	}
	var (
		v, position     = at.history.Rules(), at.history.Position()
		answers, theirs [rules.MaxMoves]rules.Move
		paths           []string
	)
	for _, move := range v.Moves(position, theirs[:0]) {
		for _, answer := range v.Moves(position.Play(move), answers[:0]) {
			paths = append(paths, v.Write(answer))
		}
	}
	slices.Sort(paths)
	return strings.Join(slices.Compact(paths), " ")
}
