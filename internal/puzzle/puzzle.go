// Package puzzle owns the embedded set of puzzles: what a puzzle is, its id, the
// files that hold the set, and which puzzle to offer. Every answer was worked
// out when the set was mined, so nothing here searches.
package puzzle

import (
	"slices"

	"checkers/internal/game"
	"checkers/internal/rules"
)

// MaxMoves is the most moves that a puzzle asks of the solver.
const MaxMoves = 5

// A Kind is a puzzle's theme. These words are stored.
type Kind string

// The kinds.
const (
	Shot         Kind = "shot"         // wins material
	Breakthrough Kind = "breakthrough" // gives something up to crown a first king
	Ending       Kind = "ending"       // has few pieces
)

// Kinds lists every kind.
var Kinds = []Kind{Shot, Breakthrough, Ending}

// A Grade says how far ahead the solver must see. These words are stored.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
)

// Grades lists every grade, easiest first.
var Grades = []Grade{Easy, Medium, Hard}

// A Puzzle is a position in which exactly one move wins, at each of the solver's turns.
type Puzzle struct {
	Kind  Kind
	Grade Grade

	// Setup is the opponent's mistake, played from Before.
	Before rules.Position
	Setup  rules.Move

	// Line is the solution with the best defence. The solver's moves begin and end it.
	Line []rules.Move
	// Finish shows the gain if Line stops short of it, because from there on
	// more than one move wins.
	Finish []rules.Move
	// Refutations holds, for each of the solver's turns, a line for every wrong
	// move, starting with that move.
	Refutations [][][]rules.Move
}

// Position returns what the solver sees first.
func (p *Puzzle) Position() rules.Position { return p.Before.Play(p.Setup) }

// ID names the puzzle by its position.
func (p *Puzzle) ID() string { return IDOf(p.Position()) }

// Solver returns the side that wins.
func (p *Puzzle) Solver() rules.Side { return p.Before.Turn.Other() }

// Moves returns the number of moves that the solver makes.
func (p *Puzzle) Moves() int { return (len(p.Line) + 1) / 2 }

// Answer returns the winning move at one of the solver's turns, counted from 0.
func (p *Puzzle) Answer(turn int) rules.Move { return p.Line[2*turn] }

// Whole returns the line and its finish.
func (p *Puzzle) Whole() []rules.Move { return slices.Concat(p.Line, p.Finish) }

// Game returns the setup move and the solution up to one of the solver's turns.
func (p *Puzzle) Game(turn int) *game.Game {
	g := game.New(p.Before)
	g.Play(p.Setup)
	for _, m := range p.Line[:2*turn] {
		g.Play(m)
	}
	return g
}

// Refutation returns the line that shows why a legal move fails, or nil for the answer.
func (p *Puzzle) Refutation(turn int, try rules.Move) []rules.Move {
	for _, line := range p.Refutations[turn] {
		if line[0] == try {
			return line
		}
	}
	return nil
}
