package coach

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// Browsers keep a Review in the JSON form of these types, so its names and words never change.

// A Kind is a kind of tactic.
type Kind string

// The kinds. Each notes the fields of a Tactic that it uses besides Turns.
const (
	Wins      Kind = "wins"       // the game
	Blocks    Kind = "blocks"     // wins by leaving pieces with no move
	Takes     Kind = "takes"      // Took, or Piece, and gives nothing
	Shot      Kind = "shot"       // Gave first, and then Took more
	Outtrades Kind = "outtrades"  // Took first, and Gave less
	Gains     Kind = "gains"      // Took less Gave, by whatever trades
	Crowns    Kind = "crowns"     // a man
	BuysKing  Kind = "buys-king"  // crowns a man at the price of another
	TakesFree Kind = "takes-free" // as Takes, from a move that got nothing for it
	HitsBack  Kind = "hits-back"  // Took, in answer to a jump that took what it Gave

	Trades    Kind = "trades" // Gave for Took
	Saves     Kind = "saves"  // Piece
	Stops     Kind = "stops"  // a crowning
	OnlyLegal Kind = "only-legal"
	OnlyDraw  Kind = "only-draw"
	OnlyWin   Kind = "only-win"
	KeepsWin  Kind = "keeps-win"
	KeepsDraw Kind = "keeps-draw"
	FarBest   Kind = "far-best" // in Master's opinion
)

// A Piece is a man or a king on a square, which is stored by its English number under any rules.
type Piece struct {
	Square rules.Square `json:"square"`
	King   bool         `json:"king,omitzero"`
}

func pieceOn(p rules.Position, s rules.Square) Piece { return Piece{s, p.Kings.Has(s)} }

// A Tactic is something that one side can force against every defence. Took is the least
// that it takes and Gave the most that it gives, counted when no jump is due. The zero
// Tactic is nothing concrete.
type Tactic struct {
	Kind  Kind      `json:"kind"`
	Turns int       `json:"turns,omitzero"` // the side's own moves; 1 or 0 needs no word of time
	Took  game.Haul `json:"took,omitzero"`
	Gave  game.Haul `json:"gave,omitzero"`
	Piece Piece     `json:"piece,omitzero"`
}

// A Merit is the point of a move.
type Merit struct {
	Tactic   Tactic   `json:"deed,omitzero"`
	Sign     Sign     `json:"sign,omitzero"`     // where there is no tactic
	Sequel   Sequel   `json:"sequel,omitzero"`   // the mover's, where the move that it betters has nothing to show
	Standing Standing `json:"standing,omitzero"` // the mover's, after it
	Line     []string `json:"line"`              // starts with the move, and shows the tactic
}

// A Flaw is what was wrong with a move.
type Flaw struct {
	Tactic     Tactic   `json:"deed,omitzero"`       // the opponent's, unless Missed
	Sign       Sign     `json:"sign,omitzero"`       // where nothing is proved
	Sequel     Sequel   `json:"sequel,omitzero"`     // the opponent's, where nothing is proved
	Missed     bool     `json:"missed,omitzero"`     // the tactic is the better move's
	NoLoss     bool     `json:"noLoss,omitzero"`     // there is no tactic, and no piece goes at once
	Unpunished bool     `json:"unpunished,omitzero"` // in the game, the opponent missed the tactic
	Before     Standing `json:"before,omitzero"`     // the mover's
	After      Standing `json:"after,omitzero"`
	Exact      bool     `json:"exact,omitzero"` // the ending tables gave both standings
	Line       []string `json:"line"`           // starts with the move
}

// proved reports whether f has a reason that holds against every defence.
func (f Flaw) proved() bool { return f.Tactic.Kind != "" || f.Exact && f.Before != f.After }

// A Mark is a move with a grade.
type Mark struct {
	Ply    int   `json:"ply"` // counted from 1
	Grade  Grade `json:"grade"`
	Why    Flaw  `json:"why"`
	Better Merit `json:"better"`

	lines comparison
}

// Version numbers the JSON form of a Review.
const Version = 1

// A Review is what the coach makes of a game.
type Review struct {
	Version  int    `json:"v"`
	Chances  []int  `json:"chances"`  // Dark's expected result, from 0 to 100, at the start and after each move
	Marks    []Mark `json:"marks"`    // in order
	Progress int    `json:"progress"` // from 0 to 100
	Moments  []int  `json:"moments"`  // at the end, the plies of up to three marks, the turning point first unless there is a Turn
	Turn     Turn   `json:"turn,omitzero"`
	Practice Topic  `json:"topic,omitzero"` // at the end
}

// Fits reports whether r has the form of a finished review of g.
func (r Review) Fits(g *game.Game) bool {
	fits := r.Version == Version && r.Progress == 100 && len(r.Chances) == g.Plies()+1 && upTo(100, r.Chances...) && len(r.Moments) <= maxMoments
	fits = fits && r.Turn.fits(g) && (r.Practice == "" || slices.Contains(Topics(), r.Practice))
	plies := []int{0}
	for _, m := range r.Marks {
		fits = fits && m.Ply > plies[len(plies)-1] && m.Ply <= g.Plies() && m.fits(g.Until(m.Ply))
		plies = append(plies, m.Ply)
	}
	return fits && !slices.ContainsFunc(r.Moments, func(ply int) bool { return !slices.Contains(plies[1:], ply) })
}

// fits checks a mark of g's last move.
func (m Mark) fits(g *game.Game) bool {
	chances := []Kind{"", Wins, Blocks, Takes, Shot, Outtrades, Gains, Crowns, BuysKing}
	faults := chances
	if !m.Why.Missed {
		faults = append(faults, TakesFree, HitsBack)
	}
	before := g.Until(m.Ply - 1)
	return slices.Contains([]Grade{Drift, Slip, Mistake}, m.Grade) && upTo(4, int(m.Why.Before+2), int(m.Why.After+2), int(m.Better.Standing+2)) &&
		m.Why.Tactic.fits(faults) && m.Better.Tactic.fits(slices.Concat(chances, []Kind{Trades, Saves, Stops})) &&
		m.Why.Sign.fits(faultSigns) && m.Better.Sign.fits(slices.Concat(meritSigns, retiredSigns)) && m.Why.Sequel.fits(m.Why.Line) && m.Better.Sequel.fits(m.Better.Line) &&
		playable(before, m.Why.Line) && playable(before, m.Better.Line) && m.Why.Line[0] == g.Rules().Write(g.Moves()[m.Ply-1])
}

func (d Tactic) fits(kinds []Kind) bool {
	return slices.Contains(kinds, d.Kind) && upTo(rules.Squares, int(d.Piece.Square)) &&
		upTo(rules.MaxPieces, d.Turns, d.Took.Men, d.Took.Kings, d.Gave.Men, d.Gave.Kings, d.Took.Count()-d.Gave.Count())
}

func (s Sign) fits(kinds []SignKind) bool {
	return slices.Contains(kinds, s.Kind) && upTo(rules.Squares, int(s.Piece.Square)) && upTo(rules.MaxMoves, s.Was, s.Now)
}

func (s Sequel) fits(line []string) bool {
	return s.Kind == "" || slices.Contains(sequelKinds, s.Kind) && s.Moves == len(line)/2 && upTo(rules.MaxPieces, s.Pieces)
}

func upTo(most int, numbers ...int) bool {
	return slices.Min(numbers) >= 0 && slices.Max(numbers) <= most
}

func playable(after *game.Game, line []string) bool {
	g, err := game.ReplayUnder(after.Rules().Name, after.FEN(), line)
	return err == nil && len(line) > 0 && slices.Equal(g.Written(), line)
}
