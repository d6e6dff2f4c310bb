package pdn

import (
	"slices"
	"strings"

	"checkers/internal/words"
)

// ballotPlies is the length of the openings by which games are drawn and headed.
const ballotPlies = 3

// clauseMark stands as the word before moves that only punctuation parts from the game.
const clauseMark = ";"

// A verdict says what a run of moves is to the game.
type verdict uint8

const (
	played verdict = iota
	spoken         // of, in a heading or a remark
	unsure
)

// weighRun plays the coming run, keeps it as a comment, or refuses the game.
func (p *passage) weighRun() {
	r := p.runAt(0, p.room[:0])
	first, after := p.at(0), p.wordAfter(r)
	if after != "" {
		if cut := p.clause(r, after); cut.to < r.to {
			p.play(cut)
			p.here.word = clauseMark
			return
		}
	}
	judge := p.weighLater
	if p.game.moves == 0 {
		judge = p.weighFirst
	}
	switch {
	case len(r.moves) == 0 && p.isFigure(r, after):
		p.remark(r.to)
	case len(r.moves) == 0, p.here.word == "" && after == "":
		// Numbers that run backward are a note's, or those of columns read across.
		if !p.game.tagged && first.kind == numberToken && first.lineEnds > 0 && first.number > 1 && first.number < p.number {
			p.game.fail(first, words.Error("pdn.order", first.number, p.number))
		}
		p.play(r)
	default:
		p.follow(judge(r, after), r)
	}
}

func (p *passage) follow(v verdict, r run) {
	switch v {
	case played:
		if p.game.moves == 0 {
			p.labelled = len(r.moves) == 1 && strings.HasSuffix(p.here.word, ":")
		}
		p.play(r)
	case spoken:
		p.here.spoken, p.here.word = true, spelling(r.moves[0])
		p.remark(r.to)
		// Such talk is left out of the game's bytes, which must read the same alone.
		p.closed = !p.game.begun() && len(p.headers) == 0 && (p.game.Index > 1 || p.game.previous != endToken)
	case unsure:
		p.game.fail(r.moves[0], doubt(r))
		p.play(r)
	}
}

func (p *passage) play(r run) {
	p.playedTo = p.at(r.to - 1).end
	if len(r.moves) > 0 {
		p.here.opened = p.here.opened || !p.here.played && p.here.word == ""
		p.here.played = true
	}
	p.here.word, p.here.supposed = "", false
}

// hedges reports whether the words so far introduce a move that was not played.
func (l lineState) hedges() bool {
	return l.word != "" && (speaksBefore.MatchString(l.word) || l.supposed && plainVerb.MatchString(l.word))
}

// isFigure tells the "1999." of a sentence or title from a move number whose move is missing or mistyped.
func (p *passage) isFigure(r run, after string) bool {
	switch {
	case chessMove.MatchString(after):
		return false
	case p.game.begun():
		return p.here.word != "" && !p.here.played
	}
	return p.here.word != "" || after != "" || p.at(0).number != 1 || r.to == 1 && p.at(1).kind != moveToken
}

// clause cuts a run short where its last moves open a sentence: "23-19; 9-14 is my choice".
func (p *passage) clause(r run, after string) run {
	paused := func(t *token) bool { return t.pause != 0 }
	i := 1 + slices.IndexFunc(r.moves[min(len(r.moves), 1):], paused)
	if i < 2 || p.here.word != "" && (p.game.moves > 0 || !strings.HasSuffix(p.here.word, ":")) || slices.ContainsFunc(r.moves[i+1:], paused) || r.moves[i].pause == ',' && !speaksAfter.MatchString(after) {
		return r
	}
	for r.to = 1; p.at(r.to).start < r.moves[i].start; {
		r.to++
	}
	r.moves = r.moves[:i]
	return r
}

// weighFirst weighs moves among words, before any has been played. They start
// the game unless they head it.
func (p *passage) weighFirst(r run, after string) verdict {
	g, next := p.game, p.nextRun(r.to)
	start, ending := g.top().now, p.at(next.from).kind
	if len(next.moves) == 0 && ending == resultToken && !p.at(next.from).breaks() && g.fits(start, r.moves) {
		return played
	}
	short := len(r.moves) <= ballotPlies && (p.at(0).kind == moveToken || p.here.word != "")
	inSentence := after != "" && p.here.word != "" || p.here.hedges() || speaksAfter.MatchString(after)
	restarts := len(next.moves) > 0 && g.fits(start, next.moves[:1]) && !g.fits(start, slices.Concat(r.moves, next.moves[:1]))
	// A lone move that cannot be played is a score or a page, unless it is all that there is.
	score := len(r.moves) == 1 && !g.fits(start, r.moves) && (p.here.word != "" || restarts) && (len(next.moves) > 0 || after != "" && !g.begun())
	between := !g.begun() && (ending == tagToken || g.Index > 1 && (inSentence || len(r.moves) == 1))
	switch {
	case next.startsWith(r) && p.at(next.from).lineEnds > 0, short && (score || between || inSentence && restarts):
		return spoken
	case short && inSentence && p.standsAlone(next) && g.fits(start, next.moves):
		return unsure
	}
	return played
}

// weighLater weighs moves among words, once the game is under way. The board
// decides where it can, and the words next to the moves where it cannot.
func (p *passage) weighLater(r run, after string) verdict {
	g, here, first := p.game, p.here, p.at(0)
	numbered := first.kind == numberToken && first.number >= p.number && p.number > 0
	hedged := here.hedges() || speaksAfter.MatchString(after) && (here.word != "" || !numbered)
	stale := first.kind == numberToken && first.number < p.number
	if !hedged && !stale && !here.spoken && p.readsOn(r, after, numbered) {
		return played
	}
	now, next := g.top().now, p.nextRun(r.to)
	inProse := hedged || stale || here.spoken || len(r.moves) <= ballotPlies && (!here.played || after != "") && here.word != ""
	// Moves that run to the end of a line of play may be the remark's, the game's, or some of each.
	mixed := here.played && after == "" && len(r.moves) > 1 || here.wrapped && g.fits(now, r.moves[:1])
	switch {
	case g.Err != nil:
		return spoken
	case !g.fits(now, r.moves[:1]) && !inProse:
		return played // for the record to name its fault
	case p.standsAlone(next):
		with, without := g.fits(now, slices.Concat(r.moves, next.moves)), g.fits(now, next.moves)
		if with && !without {
			return played
		} else if without && !with {
			return spoken
		}
	}
	switch {
	case mixed:
	case stale, !g.fits(now, r.moves[:1]), hedged && here.word != "":
		return spoken
	case !hedged && after == "" && p.at(r.to).kind == resultToken && (here.played || p.at(r.to).text != unfinished):
		return played
	}
	return unsure
}

// readsOn reports whether a run is laid out as the game's next moves, whatever words stand by it.
func (p *passage) readsOn(r run, after string, numbered bool) bool {
	word, long := p.here.word, len(r.moves) > ballotPlies
	next := p.nextRun(r.to)
	resumes := len(next.moves) > 0 && !p.at(next.from).breaks() && (p.at(next.from).glued || p.numbers(next))
	switch {
	case numbered, goesOn.MatchString(word):
		return true
	case word == "":
		return long || resumes || p.annotated || p.at(0).lineEnds < 2 && (len(r.moves) > 1 || after == "and" || p.here.played)
	case !p.here.played:
		return p.labelled && len(r.moves) == 1 && strings.HasSuffix(word, ":") && after == ""
	}
	return word != clauseMark && (long || p.at(0).glued || p.numbers(r) || resumes)
}

// numbers reports whether a run holds the game's next move number.
func (p *passage) numbers(r run) bool {
	for i := r.from; i < r.to; i++ {
		if t := p.at(i); t.kind == numberToken && t.number == p.number+1 {
			return true
		}
	}
	return false
}

// standsAlone reports whether a run opens its line and is not what a sentence speaks of.
func (p *passage) standsAlone(r run) bool {
	return len(r.moves) > 0 && p.at(r.from).lineEnds > 0 && !speaksAfter.MatchString(p.wordAfter(r))
}
