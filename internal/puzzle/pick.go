package puzzle

// nearEnough is how far from a rating a difficulty may be and count as a perfect fit.
// Within it the shuffled order decides, so that neighbours are not all of one shape.
const nearEnough = 60

// A Wish says what a player wants next.
type Wish struct {
	Rating int
	Theme  Theme    // any, if empty
	Again  []string // the ids of failed puzzles that are due, most pressing first
	Seen   []string // the ids of those already met, longest ago first
}

// Pick returns a puzzle of the wished theme: one that is due again, or else an unseen one
// near the rating, or else the one seen longest ago. It is nil if the set has none of the theme.
func (s *Set) Pick(w Wish) *Puzzle {
	fits := func(p *Puzzle) bool { return p != nil && !p.HasTwoAnswers() && (w.Theme == "" || s.Has(p, w.Theme)) }
	first := func(ids []string) *Puzzle {
		for _, id := range ids {
			if p := s.Find(id); fits(p) {
				return p
			}
		}
		return nil
	}
	if due := first(w.Again); due != nil {
		return due
	}
	seen := map[*Puzzle]bool{}
	for _, id := range w.Seen {
		seen[s.Find(id)] = true
	}
	var nearest *Puzzle
	least := 0
	for _, p := range s.shuffled {
		if seen[p] || !fits(p) {
			continue
		}
		gap := s.difficulty[p] - w.Rating
		if gap = max(gap, -gap, nearEnough); nearest == nil || gap < least {
			nearest, least = p, gap
		}
	}
	if nearest == nil {
		return first(w.Seen)
	}
	return nearest
}
