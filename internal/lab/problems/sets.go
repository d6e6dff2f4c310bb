package problems

import (
	"errors"
	"fmt"
	"io"

	"checkers/internal/endgame"
	"checkers/internal/endgame/large"
	"checkers/internal/game"
	"checkers/internal/pdn"
	"checkers/internal/playout"
	"checkers/internal/rules"
)

// A Trial counts what came of setting problems as puzzles, and playing each by its hints.
type Trial struct {
	Set, Solved, Missed int
	Doubts              map[playout.DoubtKind]int
	// These count first moves in the puzzles that the large tables hold, by what the tables say of them.
	Sound, SoundRefused, Wrong, WrongAccepted int
}

// TrySet tries one in so many of a file's problems, up to a count. The large tables may be nil, and only audit the referee.
func TrySet(in io.Reader, every, count int, referee func() *playout.Referee, files *large.Files, note func(string)) (Trial, error) {
	trial := Trial{Doubts: map[playout.DoubtKind]int{}}
	results := map[string]game.Result{"1-0": game.DarkWins, "1/2-1/2": game.Draw, "0-1": game.LightWins}
	for reader := pdn.NewReader(in, pdn.Options{Summary: true}); trial.Set < count; {
		problem, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return trial, err
		}
		if problem.Err != nil || (problem.Index-1)%every != 0 {
			continue
		}
		r := referee()
		p, doubts, err := r.Check(game.New(problem.Start), results[problem.Tags.Get("Result")])
		if err != nil {
			return trial, fmt.Errorf("problem %d: %w", problem.Index, err)
		}
		for _, d := range doubts {
			trial.Doubts[d.Kind]++
		}
		g, ruling := playByHints(r, p)
		if trial.Set++; ruling.Verdict == playout.Found {
			trial.Solved++
		} else {
			trial.Missed++
			note(fmt.Sprintf("problem %d, %v, ends as %s after %d plies; the setter was told %v", problem.Index, p.Start, ruling.Why, g.Plies(), doubts))
		}
		if trial.audit(r, p, files); r.Err() != nil {
			return trial, r.Err()
		}
	}
	return trial, nil
}

func playByHints(r *playout.Referee, p playout.Puzzle) (*game.Game, playout.Ruling) {
	for g := game.New(p.Start); ; {
		switch ruling := r.Judge(p.Task(), g); {
		case ruling.Verdict != "" || r.Err() != nil:
			return g, ruling
		case len(ruling.Reply) > 0:
			g.Play(ruling.Reply[0])
		default:
			g.Play(r.Hint(p.Task(), g))
		}
	}
}

// audit sets the verdict on each first move against the tables.
func (t *Trial) audit(r *playout.Referee, p playout.Puzzle, files *large.Files) {
	v, held := files.Probe(p.Start)
	if !held || p.Start.Count() <= endgame.MaxPieces || playout.AimFor(v.Outcome) != p.Aim {
		return
	}
	for _, m := range rules.English.Choices(p.Start) {
		g := game.New(p.Start)
		g.Play(m)
		next, _ := files.Probe(g.Position())
		refused := r.Judge(p.Task(), g).Verdict == playout.Missed
		if -next.Outcome == v.Outcome {
			if t.Sound++; refused {
				t.SoundRefused++
			}
		} else if t.Wrong++; !refused {
			t.WrongAccepted++
		}
	}
}
