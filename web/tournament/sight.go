package tournament

import (
	"context"
	"slices"
	"strings"

	"checkers/internal/online"
	"checkers/internal/rules"
	"checkers/internal/tournament"
	"checkers/internal/words"
	"checkers/web/app"
)

// A sight is a tournament as one visitor sees it.
type sight struct {
	online.Tournament
	organiser bool
	me        tournament.Player // zero for a visitor with no seat
}

func sightOf(t online.Tournament, v visitor) sight {
	s := sight{Tournament: t, organiser: t.IsOrganiser(v.Key)}
	if p := t.PlayerOf(v.Secret); p != nil {
		s.me = *p
	}
	return s
}

// State is what a page's code is told of a tournament. It holds no secret.
type State struct {
	ID         string `json:"id"`
	Name       string `json:"name"`
	Round      int    `json:"round"` // the latest, or 0
	Finished   bool   `json:"finished,omitempty"`
	RealBoards bool   `json:"realBoards,omitempty"`
	Rules      string `json:"rules,omitempty"`
	Organiser  bool   `json:"organiser,omitempty"`
	Player     int    `json:"player,omitempty"` // the number of the seat that the request's secret holds

	Game   string `json:"game,omitempty"` // the online game that the player is to play now
	Side   string `json:"side,omitempty"`
	Second bool   `json:"second,omitempty"` // it is the second of a ballot
	Days   bool   `json:"days,omitempty"`   // its clock allows days a move
	// Notice is what to tell a player who is about to go to a second game, or who has lost their seat.
	Notice  string          `json:"notice,omitempty"`
	Problem app.ToldRefusal `json:"problem,omitzero"`
}

func stateOf(ctx context.Context, v visitor, update online.TournamentUpdate) State {
	if update.Err != nil {
		return State{ID: v.ID, Problem: *app.RefusalOf(refusal(update.Err)).In(ctx)}
	}
	return sightOf(update.Tournament, v).state(ctx)
}

func (s sight) state(ctx context.Context) State {
	state := State{
		ID: s.ID, Name: s.Name, Round: len(s.Rounds), Finished: s.Finished, RealBoards: s.RealBoards, Rules: s.Rules,
		Organiser: s.organiser, Player: s.me.Number, Days: s.Clock.Days() > 0,
	}
	if at, found := s.myGame(); found {
		if state.Game, state.Side, state.Second = s.GameID(at), s.mySide(at).Word(), at.Leg == 2; state.Second {
			state.Notice = words.Say(ctx, "tournament.second-game")
		}
	}
	if s.me.Number == 0 {
		state.Notice = words.Say(ctx, "tournament.seat-gone", s.Name)
	}
	return state
}

// myGame returns the place of the online game that awaits the visitor.
func (s sight) myGame() (tournament.Place, bool) {
	at, found := s.Awaits(s.me.Number)
	return at, found && s.Game(at).Online == tournament.Running
}

func (s sight) mySide(at tournament.Place) rules.Side {
	if s.Sides(at)[rules.Dark].Number == s.me.Number {
		return rules.Dark
	}
	return rules.Light
}

// terms tells what the tournament is played under.
func (s sight) terms() words.Phrase {
	terms := []words.Phrase{words.Of("tournament.system." + string(s.System)), s.Variant().Title()}
	if s.Ballot {
		terms = append(terms, words.Of("tournament.ballot"))
	}
	if s.RealBoards {
		terms = append(terms, words.Of("tournament.real"))
	} else if s.Clock.Timed() {
		terms = append(terms, s.Clock.Name())
	}
	return words.Chain("join.facts", terms)
}

// progress tells how the tournament stands.
func (s sight) progress() words.Phrase {
	switch round, open := len(s.Rounds), s.Unfinished(); {
	case s.Finished && round > 0:
		var winners []words.Phrase
		for _, row := range s.Standings() {
			if row.Rank == 1 {
				winners = append(winners, words.Text(row.Name))
			}
		}
		return words.Of("tournament.won", words.List(winners))
	case s.Finished:
		return words.Of("tournament.refused.finished")
	case round == 0:
		return words.Of("tournament.gathering", len(s.Players))
	case open > 0:
		return words.Of("tournament.playing", open, round)
	default:
		return words.Of("tournament.round-over", round)
	}
}

// myPart tells a player what they are to do.
func (s sight) myPart() words.Phrase {
	name := words.Of("tournament.you-are", s.me.Name)
	at, awaited := s.Awaits(s.me.Number)
	switch {
	case s.me.Number == 0 || s.Finished:
		return words.Phrase{}
	case awaited:
		side := s.mySide(at)
		return words.Sentences(name, words.Of("tournament.your-board", at.Board, side.Name(), s.Sides(at)[side.Other()].Name))
	case s.me.Out:
		return words.Sentences(name, words.Of("tournament.you-left"))
	case s.Unfinished() > 0 && slices.Contains(s.Rounds[len(s.Rounds)-1].Idle, s.me.Number):
		name = words.Sentences(name, words.Of("tournament.you-sit-out"))
	}
	if s.RealBoards {
		return name
	}
	return words.Sentences(name, words.Of("tournament.you-wait"))
}

// notes tells a round's opening, and who has no game in it.
func (s sight) notes(round int) words.Phrase {
	var opening, idle words.Phrase
	r := s.Rounds[round-1]
	if s.Ballot {
		opening = words.Of("online.drawn", strings.Join(r.Opening, " "))
	}
	var names []words.Phrase
	for _, number := range r.Idle {
		names = append(names, words.Text(s.Player(number).Name))
	}
	if len(names) > 0 {
		idle = words.Of("tournament.idle."+string(s.System), words.List(names))
	}
	return words.Chain("join.facts", []words.Phrase{opening, idle})
}

// scoreOf writes a result as a wall chart does.
func scoreOf(result tournament.Result) string {
	points := result.Points()
	return points[0].String() + "–" + points[1].String()
}

// placesOf gives each player's line in the standings, counted from 1, by their number.
func placesOf(rows []tournament.Row) map[int]int {
	places := map[int]int{}
	for i, row := range rows {
		places[row.Number] = i + 1
	}
	return places
}

// against returns a row's meeting with an opponent, or the zero one.
func against(row tournament.Row, opponent int) tournament.Meeting {
	if i := slices.IndexFunc(row.Rounds, func(m tournament.Meeting) bool { return m.Opponent == opponent }); i >= 0 {
		return row.Rounds[i]
	}
	return tournament.Meeting{}
}
