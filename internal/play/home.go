package play

import (
	"cmp"
	"strings"

	"checkers/internal/engine"
	"checkers/internal/rules"
	"checkers/internal/view"
)

// Home returns the play screen for an address's vs, side and fen, any of which
// may be empty. If they cannot be played, it returns the plain screen and a *Refusal.
func Home(vs, side, fen string) (view.Home, error) {
	var home view.Home
	for _, level := range engine.Levels {
		home.Opponents = append(home.Opponents, view.Opponent{Key: level.String(), Name: level.Word()})
	}
	home.Drawn = view.Start{Vs: engine.Easy.String(), Side: rules.Dark.Word()}
	asked, problem := parseStart(vs, side, fen)
	if problem == nil && vs+side+fen != "" {
		home.Asked = &asked
		home.Drawn = view.Start{Vs: cmp.Or(asked.Vs, home.Drawn.Vs), Side: asked.Side, FEN: asked.FEN}
	}
	m, err := Record{Vs: home.Drawn.Vs, Side: home.Drawn.Side, FEN: home.Drawn.FEN}.replay()
	if err != nil {
		return home, err
	}
	home.Table = m.table()
	return home, problem
}

func parseStart(vs, side, fen string) (view.Start, error) {
	start := view.Start{Vs: strings.ToLower(vs), Side: cmp.Or(strings.ToLower(side), rules.Dark.Word())}
	if _, err := engine.ParseLevel(start.Vs); err != nil && start.Vs != "" && start.Vs != vsFriend {
		return start, badAddress("there is no opponent called %.20q. Try easy, medium, hard, master, friend or online", vs)
	}
	if _, known := rules.ParseSide(start.Side); !known {
		return start, badAddress("the side is %.20q, not dark or light", side)
	}
	if fen != "" {
		position, err := rules.ParseFEN(fen)
		if err != nil {
			return start, badAddress("%.200v", err)
		}
		if position != rules.Start() {
			start.FEN = position.FEN()
		}
	}
	return start, nil
}

func badAddress(format string, args ...any) error {
	return Refuse(CodeBadRequest, "That address starts no game: "+format+".", args...)
}
