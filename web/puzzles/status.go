package puzzles

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/motif"
	"checkers/internal/puzzle"
	"checkers/internal/rules"
	"checkers/internal/words"
	"checkers/web/tell"
	"checkers/web/ui"
)

func pieces(n int) words.Phrase { return words.Counted("count.pieces", n) }

func task(p *puzzle.Puzzle, turn int) ui.Status {
	if turn == 0 && p.HasTwoAnswers() {
		return ui.Status{Title: words.Of("puzzle.to-win", p.Solver().Name()), Tone: ui.Ready}
	}
	if turn == 0 {
		return ui.Status{Title: words.Of("puzzle.to-win", p.Solver().Name()), Detail: words.Of("puzzle.only-one"), Tone: ui.Ready}
	}
	next := words.Of("puzzle.choose-jump")
	if position := p.Game(turn).Position(); position.Jumpers() == 0 {
		next = words.Of("puzzle.only-again")
	} else if position.MoveCount() == 1 {
		next = words.Of("puzzle.take-jump")
	}
	detail := words.Sentences(words.Of("puzzle.move-of", turn+1, p.Moves()), next)
	return ui.Status{Title: words.Of("puzzle.keep-going"), Detail: detail, Tone: ui.Ready}
}

func themeName(theme puzzle.Theme) words.Phrase {
	if slices.Contains(puzzle.Kinds, puzzle.Kind(theme)) {
		return words.Of("puzzles.theme." + string(theme))
	}
	return tell.MotifName(motif.Motif(theme))
}

func themeStatus(p *puzzle.Puzzle) ui.Status {
	about := words.Of("puzzle.kind."+string(p.Kind), words.Counted("count.moves", p.Moves()))
	if motifs := p.Motifs(); len(motifs) > 0 && puzzle.Kind(motifs[0]) != p.Kind {
		about = words.Sentences(about, words.Of("puzzle.look-for", tell.AMotif(motifs[0])))
	}
	return ui.Status{Title: words.Of("puzzle.to-win", p.Solver().Name()), Detail: about, Tone: ui.Ready}
}

func hintStatus(path rules.Path) ui.Status {
	detail := words.Of("puzzle.hint-piece", path[0])
	if len(path) > 1 {
		detail = words.Of("puzzle.hint-move", path.Name())
	}
	return ui.Status{Title: words.Of("puzzle.hint"), Detail: detail, Tone: ui.Ready}
}

// solvedStatus sums up a whole solution.
func solvedStatus(t game.Tally) ui.Status {
	var deed, end words.Phrase
	switch {
	case t.Gave.Count() > 0 && t.Crowned > 0:
		deed = words.Of("puzzle.traded-crowned", words.Number(t.Gave.Count()), words.Number(t.Took.Count()))
	case t.Gave.Count() > 0:
		deed = words.Of("puzzle.traded", words.Number(t.Gave.Count()), words.Number(t.Took.Count()))
	case t.Took.Count() > 0 && t.Crowned > 0:
		deed = words.Of("puzzle.won-crowned", pieces(t.Took.Count()))
	case t.Took.Count() > 0:
		deed = words.Of("puzzle.won", pieces(t.Took.Count()))
	case t.Crowned > 0:
		deed = words.Of("puzzle.crowned")
	}
	if t.End.Own == 0 {
		end = words.Of("reason.captured", t.End.Turn.Name())
	} else if t.Over() {
		end = words.Of("puzzle.blocked", t.End.Turn.Name())
	}
	return ui.Status{Title: words.Of("puzzle.solved"), Detail: words.Sentences(deed, end), Tone: ui.Good}
}

// whyNot says what a refutation shows, and no more.
func whyNot(start rules.Position, line []rules.Move) words.Phrase {
	t, other := game.TallyOf(start, line), start.Turn.Other()
	behind := t.End.Pieces(other).Count() - t.End.Pieces(start.Turn).Count()
	switch {
	case t.Over():
		return words.Of("puzzle.loses-game", other.Name())
	case t.Gave.Count() > 0 && t.Took.Count() == 0:
		return words.Of("puzzle.loses-free", other.Name(), pieces(t.Gave.Count()))
	case t.Gave.Count() > t.Took.Count():
		return words.Of("puzzle.loses-trade", other.Name(), words.Number(t.Gave.Count()), words.Number(t.Took.Count()))
	case t.Took.Count() > t.Gave.Count():
		return words.Of("puzzle.not-enough", pieces(t.Net()))
	case t.Took.Count() > 0:
		return words.Of("puzzle.only-trades", words.Number(t.Took.Count()))
	case behind > 0:
		return words.Of("puzzle.stays-ahead", other.Name(), line[1].From(), line[1].To(), pieces(behind))
	}
	return words.Of("puzzle.escapes", other.Name(), line[1].From(), line[1].To())
}
