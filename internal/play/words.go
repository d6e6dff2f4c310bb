package play

import (
	"fmt"
	"strconv"
	"strings"

	"checkers/internal/game"
	"checkers/internal/rules"
	"checkers/internal/view"
)

// drawCountFrom is the draw count, in plies, past which it is shown.
const drawCountFrom = 40

var refusals = map[rules.Fault]string{
	rules.ErrNoPiece:     "That square is empty. Pick up a piece first.",
	rules.ErrWrongSide:   "That is your opponent's piece.",
	rules.ErrMustJump:    "A jump is compulsory. You must take the marked jump.",
	rules.ErrBlocked:     "That piece is blocked. It has no free square.",
	rules.ErrOccupied:    "That square is occupied.",
	rules.ErrBackward:    "Men go forward only. A king can go back.",
	rules.ErrNotDiagonal: "Pieces move diagonally.",
	rules.ErrTooFar:      "Too far. A piece moves one square unless it jumps.",
	rules.ErrOwnPiece:    "You cannot jump your own piece.",
	rules.ErrUnfinished:  "That piece must go on jumping.",
	rules.ErrCrowned:     "Crowning ends the turn.",
	rules.ErrNoRoute:     "No jump takes that route.",
}

// faultKey is the letter that stands for a fault on the board.
func faultKey(fault rules.Fault) byte { return 'a' + byte(fault) }

// Refusals returns the sentences for refused taps, under the keys that
// view.Cell uses.
func Refusals() map[string]string {
	keyed := make(map[string]string, len(refusals))
	for fault, sentence := range refusals {
		keyed[string(faultKey(fault))] = sentence
	}
	return keyed
}

// tellMove puts a move into a sentence: "Dark jumps 9 to 18 to 27, taking 14 and 23."
func tellMove(before rules.Position, move rules.Move) string {
	var landings, taken []string
	path := move.Path()
	for i, s := range path {
		landings = append(landings, strconv.Itoa(int(s)))
		if move.IsJump() && i > 0 {
			taken = append(taken, strconv.Itoa(int(rules.Between(path[i-1], s))))
		}
	}
	route := strings.Join(landings, " to ")
	sentence := before.Turn.String() + " moves " + route
	if move.IsJump() {
		sentence = before.Turn.String() + " jumps " + route + ", taking " + listOf(taken)
	}
	if before.Crowns(move) {
		sentence += ", and is crowned"
	}
	return sentence + "."
}

// listOf joins words as "a, b and c".
func listOf(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// turnStatus asks for a move under a title such as "Your move".
func turnStatus(g *game.Game, title string) view.Status {
	position := g.Position()
	if jumpers := position.Jumpers(); jumpers != 0 {
		detail := "Jumps are compulsory. Choose a marked piece."
		if jumpers.Count() == 1 {
			detail = fmt.Sprintf("Jumps are compulsory. Use the marked piece on %d.", jumpers.First())
		}
		return view.Status{Title: title + ": you must jump", Detail: detail, Tone: view.Urgent}
	}
	return view.Status{Title: title, Detail: progress(g), Tone: view.Ready}
}

// progress tells what matters most about a game that goes on.
func progress(g *game.Game) string {
	switch {
	case g.QuietPlies() > drawCountFrom && g.CanClaimDraw():
		return fmt.Sprintf("Third repetition. Draw count: %d of %d.", g.QuietPlies()/2, game.DrawPlies/2)
	case g.QuietPlies() > drawCountFrom:
		return fmt.Sprintf("Draw count: %d of %d moves with no capture and no man moved.", g.QuietPlies()/2, game.DrawPlies/2)
	case g.CanClaimDraw():
		return "This position stands for the third time."
	case g.Plies() == 0:
		return "Pick up a piece, then choose its square."
	}
	return tellMove(g.At(g.Plies()-1), g.Moves()[g.Plies()-1])
}

// endStatus names the winner and the reason.
func endStatus(outcome game.Outcome) view.Status {
	status := view.Status{Title: "Draw", Tone: view.Over}
	winner, won := outcome.Result.Winner()
	if won {
		status.Title = winner.String() + " wins"
	}
	loser := winner.Other().String()
	switch outcome.Reason {
	case game.Captured:
		status.Detail = loser + " has no pieces left."
	case game.Blocked:
		status.Detail = loser + " is blocked and cannot move."
	case game.Resigned:
		status.Detail = loser + " resigned."
	case game.FortyMoves:
		status.Detail = "Forty moves each with no capture and no man moved."
	case game.Agreed:
		status.Detail = "Both sides agreed to a draw."
	case game.Repetition:
		status.Detail = "The same position stood three times."
	}
	return status
}

// endStatusFor is endStatus told to the player of side, whose opponent has a name.
func endStatusFor(outcome game.Outcome, side rules.Side, opponent string) view.Status {
	status := endStatus(outcome)
	switch winner, won := outcome.Result.Winner(); {
	case won && winner == side:
		status.Title, status.Detail, status.Tone = "You win!", status.Title+": "+status.Detail, view.Good
	case won:
		status.Title, status.Detail = opponent+" wins", status.Title+": "+status.Detail
	}
	return status
}

func fullStatus() view.Status {
	return view.Status{
		Title:  "This game is full",
		Detail: fmt.Sprintf("A game holds %d plies. You can undo, resign or export it.", game.MaxPlies),
		Tone:   view.Urgent,
	}
}
