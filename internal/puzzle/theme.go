package puzzle

import (
	"slices"

	"checkers/internal/motif"
)

// A Theme is what a player can ask to practise: a Kind or a motif. The breakthrough is both.
type Theme string

// Themes lists every theme once, the kinds first.
func Themes() (themes []Theme) {
	for _, kind := range Kinds {
		themes = append(themes, Theme(kind))
	}
	for _, m := range motif.All {
		if !slices.Contains(themes, Theme(m)) {
			themes = append(themes, Theme(m))
		}
	}
	return themes
}

// Motifs lists the motifs that the solver sets up, the earliest first. One that comes only in the finish is left out.
func (p *Puzzle) Motifs() (motifs []motif.Motif) {
	for _, s := range motif.Find(p.Position(), p.Whole(), p.Solver()) {
		if s.From <= len(p.Line) && !slices.Contains(motifs, s.Motif) {
			motifs = append(motifs, s.Motif)
		}
	}
	return motifs
}

// Has reports whether a puzzle of the set is of a theme.
func (s *Set) Has(p *Puzzle, theme Theme) bool {
	return Theme(p.Kind) == theme || slices.Contains(s.motifs[p], motif.Motif(theme))
}

// Count returns how many of the puzzles that may be set have a motif.
func (s *Set) Count(m motif.Motif) (count int) {
	for _, p := range s.shuffled {
		if slices.Contains(s.motifs[p], m) {
			count++
		}
	}
	return count
}
