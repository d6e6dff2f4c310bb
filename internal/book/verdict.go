package book

import (
	"cmp"
	"slices"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/words"
)

// A Verdict is what the book thinks of a move.
type Verdict uint8

// The verdicts, best first.
const (
	Best Verdict = iota
	Sound
	Weak
	Losing
)

const (
	// soundDrop is the most that a sound move scores below the best: a sixth of a man.
	soundDrop = 50
	// At losingScore, Master loses three games in four against itself.
	losingScore = -165
)

// String returns the word that commands print.
func (v Verdict) String() string { return [...]string{"best", "sound", "weak", "losing"}[v] }

// Name returns the word that players read.
func (v Verdict) Name() words.Phrase { return words.Of("book." + v.String()) }

// Playable reports whether the move is best or sound.
func (v Verdict) Playable() bool { return v <= Sound }

// Judge gives the verdict on a move with a score, where the best move scores best.
func Judge(score, best int) Verdict {
	switch {
	case score >= best:
		return Best
	case score <= losingScore:
		return Losing
	case best-score <= soundDrop:
		return Sound
	}
	return Weak
}

// An Entry is a move of the book.
type Entry struct {
	Move    rules.Move
	Score   int // for its player, on Master's scale
	Verdict Verdict
	Stays   bool // the book holds the position that follows
}

// Entries returns every move of p, best first, or none if the book does not hold p.
func (b *Book) Entries(p rules.Position) (entries []Entry) {
	if !b.Holds(p) {
		return nil
	}
	scores := b.scores[p]
	for i, m := range p.Moves(nil) {
		score := int(scores[i])
		entries = append(entries, Entry{m, score, Judge(score, int(slices.Max(scores))), b.Holds(p.Play(m))})
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
	return entries
}

// MainLine returns the best moves from p, as far as the book goes but for at most so many plies.
func (b *Book) MainLine(p rules.Position, plies int) (line []rules.Move) {
	for len(line) < plies && b.Holds(p) {
		m := b.Entries(p)[0].Move
		line, p = append(line, m), p.Play(m)
	}
	return line
}

// At returns the entries of g's position, which are none unless its rules are English.
func (b *Book) At(g *game.Game) []Entry {
	if g.Rules() != rules.English {
		return nil
	}
	return b.Entries(g.Position())
}

// Last returns the entry of g's last move, if the book has one.
func (b *Book) Last(g *game.Game) (Entry, bool) {
	if last := g.Plies() - 1; last >= 0 {
		for _, e := range b.At(g.Until(last)) {
			if e.Move == g.Moves()[last] {
				return e, true
			}
		}
	}
	return Entry{}, false
}

// Departure returns g up to its first move that leads out of the book. It returns
// nil if g did not begin in the book, or has not left it.
func (b *Book) Departure(g *game.Game) *game.Game {
	if len(b.At(g.Until(0))) == 0 {
		return nil
	}
	for ply := 1; ply <= g.Plies(); ply++ {
		if !b.Holds(g.At(ply)) {
			return g.Until(ply)
		}
	}
	return nil
}
