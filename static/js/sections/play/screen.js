// The play screen: shows a match, and keeps the controls true to it.

import { showPast, wireLooking } from "../../board/look.js";
import { celebrate } from "../../board/motion.js";
import { OVERDUE_MS, Table } from "../../board/table.js";
import { find, onActions, wait } from "../../lib/dom.js";
import { firstOf } from "../../lib/first-mover.js";
import { notify, withdrawQuestion } from "../../lib/messages.js";
import { extras, loadStyle, rename } from "../../lib/router.js";
import { request, stop } from "../../lib/socket.js";
import { say, sentences } from "../../lib/words.js";
import { currentGame, deleteGame, findGame, hasMoved, isPlayed, newGame, recordOf } from "../../store/games.js";
import { askToKeep } from "../../store/keeping.js";
import { changeSettings, LEVELS, rememberRules, settings } from "../../store/settings.js";
import { onSettled, onStored } from "../../store/storage.js";
import { wireControls } from "./controls.js";
import { Match } from "./match.js";
import { drawOpponent, drawResult, drawScore, drawWins } from "./standing.js";
import { isOfPair, pointAtAnyone } from "./start.js";

/** @import { View } from "../../board/types.js" */
/** @import { Action, Game, GameState, Reply, Start } from "../../lib/types.js" */
/** @typedef {{move: string, piece: string, advice: string, idea?: import("../../board/idea.js").Idea}} Hint */

/**
 * @typedef {object} State
 * @property {View} [view] of the game as the server last confirmed it
 * @property {GameState} [facts] likewise
 * @property {number | null} ply the earlier position on show
 * @property {number} presses of Hint in this position: the first shows which piece, and the second the move
 * @property {Hint} [hint]
 * @property {number} [accuracy] of a finished game, once it is known
 * @property {string} remark a refusal
 * @property {number} undos further presses of Undo, made while one was on its way
 * @property {number} askedAt when that was sent
 */

/** The computer's answer is held back this long, so that it reads as a move of its own. */
const PAUSE_MS = 400;

/** What a change to the game leaves of the state. */
const CHANGED = { ply: null, presses: 0, hint: undefined, accuracy: undefined, remark: "", undos: 0, askedAt: 0 };

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const screen = new PlayScreen(find("#play", main), signal);
  wireControls(screen);
  onSettled(/^(result|reset|archive|summary)/, () => drawWins(screen.root, screen.match.game.rules), signal);
}

export class PlayScreen {
  /** @type {State} */
  state = CHANGED;
  /** @type {import("./clock.js").DeviceClock | undefined} */
  #clock;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.table = new Table(root, signal, (move) => this.#change(() => (this.#clock ?? this.match).play(move)));
    const now = () => ({ ply: this.state.ply, length: this.match.game.moves.length });
    onActions(root, { flip: () => this.noteFlip(), pause: () => this.#clock?.togglePause() });
    wireLooking(root, now, (ply) => ply === this.state.ply || this.#update({ ply }));

    const [asked, drawn] = [root.dataset.asked, root.dataset.drawn].map((start) => JSON.parse(start ?? ""));
    const stored = currentGame();
    const { rules, vs, side } = settings();
    const start = asked
      ? { ...asked, vs: asked.vs || vs }
      : { rules, vs, side: vs === "friend" ? firstOf(rules) : side, fen: "" };
    if (asked && stored && hasMoved(stored) && !stored.outcome) notify(say("js.play.kept"), 8000);
    if (location.search) rename("/");
    this.match = this.#open(!asked && stored ? stored : this.#replace(stored, start));
    let { turnBoard } = settings();
    onStored((key, elsewhere) => {
      if (elsewhere && key === `game.${this.match.game.id}`) this.#follow();
      if (key !== "settings" || turnBoard === settings().turnBoard) return;
      turnBoard = !turnBoard;
      this.table.board.face(this.#facing);
    }, signal);
    // A result that found no room may be stored a moment later.
    onSettled(/^(game|result|reset|summary)/, () => root.hasAttribute("data-over") && this.#drawSheet(), signal);
    const { game } = this.match;
    if (
      game.rev === 1 &&
      !game.terms &&
      !game.names &&
      !game.clock &&
      !game.moves.length &&
      ["rules", "vs", "side", "fen"].every((k) => drawn[k] === Object(game)[k])
    ) {
      this.#update({ view: this.table.firstView }, true);
    } else {
      document.documentElement.dataset.veil = "";
      this.table.board.forget();
    }
  }

  /** The side at the bottom: the player's own, or each mover's in turn, unless the board is flipped. */
  get #facing() {
    const { vs, side, flipped } = this.match.game;
    const usual = (vs === "friend" && settings().turnBoard && this.state.facts?.turn) || side;
    return (usual === "dark") === !flipped ? "dark" : "light";
  }

  noteFlip() {
    this.match.save({ flipped: !this.match.game.flipped });
  }

  /** Takes up what another tab has done to the game. */
  async #follow() {
    const { id, rules, vs, side } = this.match.game;
    const stored = await findGame(id);
    if (this.signal.aborted || id !== this.match.game.id) return;
    if (stored || !isPlayed(this.match.game)) return this.match.follow();
    notify(say("js.play.deleted"), 8000);
    this.start({ rules, vs: vs === "online" ? settings().vs : vs, side, fen: "" });
  }

  /** @param {Start} start */
  start(start) {
    this.#clock?.stop();
    this.table.expect(say("js.play.waits.new"));
    this.match = this.#open(this.#replace(this.match.game, start));
  }

  /**
   * @param {Game | null} old is kept, unless nothing happened in it
   * @param {Start} start
   */
  #replace(old, start) {
    if (old && !isPlayed(old)) deleteGame(old.id);
    if (!start.fen || start.terms) {
      rememberRules(start.rules);
      changeSettings(start.vs === "friend" ? { vs: start.vs } : { vs: start.vs, side: start.side });
    }
    return newGame(start);
  }

  /** @param {Game} game */
  #open(game) {
    stop("hint");
    stop("review");
    this.state = CHANGED;
    this.table.controls({ ".result": false });
    drawWins(this.root, game.rules);
    pointAtAnyone(this.root, game.rules);
    if (game.clock) this.#loadClock().catch(() => notify(say("js.lib.unreachable"), 8000));
    return new Match(game, (reply) => this.#receive(reply));
  }

  async #loadClock() {
    const [module] = await Promise.all([extras(), loadStyle("clock.css")]);
    if (!this.signal.aborted) this.#clock ??= new module.DeviceClock(this, this.signal);
  }

  /** @param {Action} action */
  act(action) {
    if (action === "undo" && this.table.board.midJump) return this.table.board.cancel();
    const { asked, outcome } = this.match.game;
    if (outcome && action !== "undo") return;
    if (asked === "undo" && action === "undo") this.state.undos++;
    if (asked) return;
    const undos = action === "undo" ? this.state.undos : 0;
    this.table.expect(say(`js.play.waits.${action.split("-")[0]}`));
    this.#change(() => this.match.act(action));
    this.state = { ...this.state, undos, askedAt: performance.now() };
  }

  /** @param {() => void} change to the game, which makes the view out of date until the server answers */
  #change(change) {
    stop("hint");
    stop("review");
    change();
    this.#update({ ...CHANGED, view: undefined });
  }

  hint() {
    const { board } = this.table;
    if (!board.ready) return this.table.say(board.idle);
    if (board.midJump) board.cancel();
    this.#update({ presses: this.state.presses + 1 });
    if (this.state.hint) return;
    request("hint", { type: "hint", game: recordOf(this.match.game) }, ({ state, error }) => {
      if (state) this.match.save({ hinted: true });
      this.#update(error ? { presses: 0, remark: error.message } : { hint: state });
    });
  }

  /** @param {Reply} reply */
  async #receive({ table, state, more, error, move }) {
    if (error) return this.#refused(error);
    if (move) this.#clock?.charge(state.thought ?? 0);
    const { facts: before, undos, askedAt } = this.state;
    // Quick presses all count, but none piles up behind an undo that was shown as waiting.
    const again = undos > 0 && state.canUndo && performance.now() - askedAt < OVERDUE_MS;
    this.state = { ...this.state, undos: again ? undos - 1 : 0 };
    if (again) return this.act("undo");
    if (before?.fen !== state.fen) stop("hint");
    // A resignation or a draw that was being asked about has nothing left to decide.
    if (state.outcome && before && !before.outcome) withdrawQuestion();
    await this.#update({
      ...(before?.fen !== state.fen && { presses: 0, hint: undefined }),
      view: table,
      facts: state,
    });
    if (state.outcome && before && !before.outcome) {
      const { vs, side } = this.match.game;
      const { result } = state.outcome;
      celebrate(this.table.board, result !== "draw" && (vs === "friend" || result === side) && result);
    }
    if (state.outcome) this.#ended();
    if (more) await wait(PAUSE_MS);
  }

  #ended() {
    const { game } = this.match;
    askToKeep();
    // A game's accuracy costs the server as much as all its moves, so the worker is asked first.
    if (LEVELS.includes(game.vs))
      request("review", { type: "accuracy", game: recordOf(game) }, ({ state }) => state && this.#update(state), {
        where: ["worker", "server"],
      });
  }

  /** @param {{code: string, message: string}} error */
  #refused({ code, message }) {
    const { rules, moves, fen, end } = this.match.game;
    if (code === "bad-record" && (rules || moves.length || fen || end)) {
      notify(sentences(message, say("js.play.set-aside")));
      // The rules may be what is wrong, if a later release stored them.
      if (!moves.length) rememberRules("");
      const { vs, side } = settings();
      this.match = this.#open(newGame({ rules: settings().rules, vs, side, fen: "" }));
    } else if (code === "not-now" || code === "bad-move") {
      this.state = { ...this.state, remark: message };
      this.match.send();
    } else notify(message, 8000);
  }

  /** @param {Partial<State>} changes */
  #update(changes, silent = false) {
    this.state = { ...this.state, ...changes };
    return this.#draw(silent);
  }

  #drawSheet() {
    const { view, facts, ply, accuracy } = this.state;
    const over = facts?.outcome && view && ply === null;
    const halfway = isOfPair(this.match.game) && !this.match.game.swapped;
    const step = over && drawResult(this.root, this.match.game, accuracy, facts.wentWell) && !halfway;
    this.root.toggleAttribute("data-over", !!over);
    const again = find("[data-do=again]", this.root);
    again.textContent = say(halfway ? "js.play.other-side" : "js.play.play-again");
    again.classList.toggle("primary", !step);
    this.table.controls({ ".result": over, step });
  }

  /** @param {boolean} silent */
  async #draw(silent) {
    const { table } = this;
    if (this.state.ply !== null)
      showPast(table, { type: "look", game: recordOf(this.match.game), ply: this.state.ply });
    else stop("view");
    if (this.state.view && this.state.ply === null) await table.show(this.state.view, { bottom: this.#facing, silent });

    this.#clock?.draw();
    const { view, facts, ply, presses, hint, remark } = this.state;
    const { outcome, canUndo, canClaim, offersToResign } = facts ?? {};
    const { asked, vs } = this.match.game;
    const past = ply !== null;
    this.#drawSheet();
    if (view) drawOpponent(this.root, vs);
    if (view) drawScore(this.root, this.match.game);
    table.controls(
      {
        claim: canClaim && !past,
        "accept-resignation": offersToResign && view && !past,
        ".status > [data-do=last]": past,
        hint: !outcome,
      },
      { undo: (asked && asked !== "undo") || (!canUndo && (view || !hasMoved(this.match.game))), claim: asked },
    );
    if (past || !view) return;
    if (remark && !outcome) table.say(remark);
    else if (presses && !hint) table.say(say("js.play.hinting"));
    else if (hint) table.say(presses > 1 ? hint.advice : hint.piece);
    table.board.point(hint?.move, presses === 1);
    const idea = presses > 1 && !remark && hint?.idea;
    // Without the code for it, the sentence still says all that the drawing would.
    if (idea) extras().then(({ showIdea }) => this.state.hint === hint && showIdea(table, idea), Boolean);
  }
}
