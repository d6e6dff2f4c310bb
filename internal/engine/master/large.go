package master

import (
	"cmp"
	"slices"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// The large tables know the way to the next capture or man's move, not to the end,
// and the shortest way there is often to give a piece away. So they only rule moves
// out, and a short search without them chooses among the rest.
const (
	provenNodes = 400_000

	// For the first patientPlies of the draw count, a winner may put off progress
	// that stays within nearPlies, where the search can see it. Otherwise each
	// move must bring progress nearer, so the win always comes.
	patientPlies = 20
	nearPlies    = 12
)

// SetLarge gives the pool the large tables, which its first job sets opening. Call it before then.
func (p *Pool) SetLarge(files *endgame.LazyOf[large.Files]) { p.large = files }

// Probe returns the value of a position, if any tables that are ready hold it.
func (p *Pool) Probe(position rules.Position) (endgame.Value, bool) {
	return probe(p.Tables(), p.readyLarge(), position)
}

// Probe returns the value of p under English rules, if any of the searcher's tables hold it.
func (s *Searcher) Probe(p rules.Position) (endgame.Value, bool) { return probe(s.Tables, s.Large, p) }

func probe(tables *endgame.Tables, files *large.Files, p rules.Position) (endgame.Value, bool) {
	if v, ok := tables.Probe(p); ok {
		return v, true
	}
	return files.Probe(p)
}

// tableScore scores a position within the search, if the tables hold it.
func (s *Searcher) tableScore(p rules.Position, quiet, ply int) (score int, ok bool) {
	if s.rules != rules.English {
		v, ok := s.other.hunts.Probe(p)
		return solvedScore(v, ply), ok
	}
	if v, ok := s.Tables.Probe(p); ok {
		return solvedScore(v.After(quiet), ply), true
	}
	v, ok := s.Large.Probe(p)
	return provenScore(p, v.After(quiet).Outcome, ply), ok
}

// searchProven answers a search of a position that the large tables hold.
func (s *Searcher) searchProven(p rules.Position, quiet, lastDepth int) (result Result, ok bool) {
	if _, held := s.Large.Probe(p); !held {
		return result, false
	}
	patience := 0
	if quiet < patientPlies && !s.repeated(quiet) {
		patience = nearPlies
	}
	sound, outcome := s.soundMoves(p, quiet, s.rootMoves(), patience)
	if len(sound) == 0 {
		return result, false
	}
	s.roots = slices.DeleteFunc(s.roots, func(root rootMove) bool { return !slices.Contains(sound, root.move) })
	s.nodeLimit = min(s.nodeLimit, provenNodes)
	s.deepen(p, quiet, lastDepth, func(finished Result) { result = finished })
	// The search may have seen the end of the game, which says more.
	if _, ends := result.Solved(); !ends || result.Score*int(outcome) <= 0 {
		result.Score = provenScore(p, outcome, 0)
	}
	result.PV, result.Nodes, result.Proven = s.soundLine(p, quiet, result.PV), s.nodes, true
	return result, true
}

// repeated reports whether any position has stood twice since the draw count began.
func (s *Searcher) repeated(quiet int) bool {
	hashes := slices.Sorted(slices.Values(s.path[game.DrawPlies-quiet : game.DrawPlies+1]))
	return len(slices.Compact(hashes)) <= quiet
}

// soundMoves returns those of moves that have the best outcome under the draw
// count, or none if the large tables lack one. Of wins it keeps the nearest to
// progress, and any within patience plies of it. Of losses it keeps those that put
// progress off longest, or all if it is near whatever is played.
func (s *Searcher) soundMoves(p rules.Position, quiet int, moves []rules.Move, patience int) (sound []rules.Move, outcome endgame.Outcome) {
	values, best := make([]endgame.Value, len(moves)), endgame.Value{Outcome: endgame.Loss}
	for i, m := range moves {
		next, ok := s.Large.Probe(p.Play(m))
		if !ok {
			return nil, endgame.Draw
		}
		values[i] = valueBefore(next, p, quiet, m)
		if v := values[i]; cmp.Or(int(v.Outcome-best.Outcome), int(v.Outcome)*(best.Progress-v.Progress)) > 0 {
			best = v
		}
	}
	for i, v := range values {
		nearEnough := v.Progress <= patience
		if v.Outcome == endgame.Loss {
			nearEnough = best.Progress <= max(patience, nearPlies)
		}
		if v == best || v.Outcome == best.Outcome && nearEnough {
			sound = append(sound, moves[i])
		}
	}
	return sound, best.Outcome
}

// soundLine follows the search's line as far as neither side errs in it, and goes on from the tables.
func (s *Searcher) soundLine(p rules.Position, quiet int, searched []rules.Move) []rules.Move {
	line := searched[:1:1]
	for {
		last := line[len(line)-1]
		p, quiet = p.Play(last), quietAfter(p, last, quiet)
		sound, _ := s.soundMoves(p, quiet, p.Moves(nil), game.DrawPlies)
		if len(line) < len(searched) && slices.Contains(sound, searched[len(line)]) {
			line = append(line, searched[len(line)])
			continue
		}
		searched = nil
		sound, _ = s.soundMoves(p, quiet, sound, 0)
		if len(sound) == 0 || len(line) >= shownPlies || quiet >= game.DrawPlies {
			return line
		}
		line = append(line, slices.MinFunc(sound, func(a, b rules.Move) int {
			return s.Weights.Evaluate(p.Play(a)) - s.Weights.Evaluate(p.Play(b))
		}))
	}
}
