package match

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"checkers/internal/book"
	"checkers/internal/endgame"
	"checkers/internal/engine"
	"checkers/internal/engine/master"
	"checkers/internal/engine/master/eval"
	"checkers/internal/game"
	"checkers/internal/rules"
)

// Random names the entrant that plays any legal move.
const Random = "random"

// parse reads an entrant, as Play describes it.
func parse(text string, think time.Duration, tables *endgame.Lazy) (Entrant, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return nil, errors.New("a player is a level or a command, and cannot be empty")
	}
	settings := strings.Split(text, ",")
	level, err := engine.ParseLevel(settings[0])
	switch {
	case text == Random:
		return func(context.Context) (Player, error) { return randomPlayer{}, nil }, nil
	case text == Material:
		return func(context.Context) (Player, error) { return new(materialPlayer), nil }, nil
	case err != nil:
		return func(ctx context.Context) (Player, error) { return startProgram(ctx, words, think) }, nil
	case level == engine.Master:
		return parseMaster(settings[1:], think, tables)
	case len(settings) > 1:
		return nil, fmt.Errorf("%s takes no settings", level.Name())
	}
	return func(context.Context) (Player, error) { return plainPlayer(level), nil }, nil
}

func parseMaster(settings []string, think time.Duration, tables *endgame.Lazy) (Entrant, error) {
	limits, weights, openings := master.Limits{Time: max(think, 1)}, eval.Fitted(), book.Ours()
	for _, setting := range settings {
		switch name, value, _ := strings.Cut(setting, "="); name {
		case "nodes":
			nodes, err := strconv.ParseUint(value, 10, 64)
			if err != nil || nodes == 0 {
				return nil, fmt.Errorf("nodes must be a positive number, not %q", value)
			}
			limits = master.Limits{Nodes: nodes}
		case "weights":
			file, err := os.ReadFile(value)
			if err != nil {
				return nil, err
			}
			list, err := eval.Decode(file)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", value, err)
			}
			weights = eval.New(list)
		case "no-book":
			openings = nil
		default:
			return nil, fmt.Errorf("the settings of Master are nodes, weights and no-book, not %q", name)
		}
	}
	return func(ctx context.Context) (Player, error) {
		ready, err := tables.Wait(ctx)
		return masterPlayer{&master.Searcher{Tables: ready, Weights: weights}, limits, openings}, err
	}, nil
}

type plainPlayer engine.Level

func (plainPlayer) NewGame()     {}
func (plainPlayer) Close() error { return nil }

func (p plainPlayer) Move(ctx context.Context, g *game.Game, seed uint64) (rules.Move, error) {
	return engine.Choose(ctx, engine.Level(p), g, seed)
}

type randomPlayer struct{}

func (randomPlayer) NewGame()     {}
func (randomPlayer) Close() error { return nil }

func (randomPlayer) Move(_ context.Context, g *game.Game, seed uint64) (rules.Move, error) {
	moves := g.Legal()
	return moves[rand.New(rand.NewPCG(seed, uint64(g.Plies()))).IntN(len(moves))], nil
}

type masterPlayer struct {
	searcher *master.Searcher
	limits   master.Limits
	book     *book.Book
}

func (p masterPlayer) NewGame()   { p.searcher.Clear() }
func (masterPlayer) Close() error { return nil }

func (p masterPlayer) Move(ctx context.Context, g *game.Game, seed uint64) (rules.Move, error) {
	if move, ok := master.BookMove(p.book, g, p.limits.Time, seed); ok {
		return move, nil
	}
	return p.searcher.PlayWithin(ctx, g, p.limits, seed), nil
}

// A program is another build, or any engine that speaks the protocol.
type program struct {
	cmd   *exec.Cmd
	in    io.WriteCloser
	out   *bufio.Scanner
	think time.Duration
}

func startProgram(ctx context.Context, words []string, think time.Duration) (Player, error) {
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Stderr = os.Stderr
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return nil, fmt.Errorf("%q is not a level, and does not run as a command: %w", words[0], err)
	}
	return &program{cmd, in, bufio.NewScanner(out), think}, nil
}

func (*program) NewGame() {}

func (p *program) Close() error { return errors.Join(p.in.Close(), p.cmd.Wait()) }

func (p *program) Move(_ context.Context, g *game.Game, _ uint64) (rules.Move, error) {
	// No draw count reaches back past a capture.
	from := g.Plies()
	for from > 0 && !g.Moves()[from-1].IsJump() {
		from--
	}
	request := append([]string{"go", g.Until(from).FEN(), strconv.FormatInt(p.think.Milliseconds(), 10)}, g.Written()[from:]...)
	if _, err := fmt.Fprintln(p.in, strings.Join(request, " ")); err != nil {
		return 0, fmt.Errorf("%s has stopped: %w", p.cmd.Args[0], err)
	}
	for p.out.Scan() {
		if strings.HasPrefix(p.out.Text(), "info") {
			continue
		}
		m, err := g.ParseMove(strings.TrimPrefix(p.out.Text(), "bestmove "))
		if err != nil {
			return 0, fmt.Errorf("%s answered %q in %s: %w", p.cmd.Args[0], p.out.Text(), g.FEN(), err)
		}
		return m, nil
	}
	return 0, fmt.Errorf("%s has stopped without an answer", p.cmd.Args[0])
}
