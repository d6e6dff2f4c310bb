// The play screen: shows a match, and keeps the controls true to it.

import { LookBack } from "../../board/look.js";
import { Table } from "../../board/table.js";
import { find, findAll, mark, wait } from "../../lib/dom.js";
import { notify } from "../../lib/messages.js";
import { rename } from "../../lib/router.js";
import { stop, stopAll } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { currentGame, deleteGame, hasMoved, newGame, recordOf } from "../../store/games.js";
import { changeSettings, settings } from "../../store/settings.js";
import { onStored } from "../../store/storage.js";
import { wireControls } from "./controls.js";
import { Match } from "./match.js";
import { wireRecord } from "./record.js";

/** @import { Action, Game, GameState, Reply, Side } from "../../lib/types.js" */

/** The computer's answer is held back this long, so that it reads as a move of its own. */
const PAUSE_MS = 400;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const screen = new PlayScreen(find("#play", main), signal);
  wireControls(screen);
  wireRecord(screen.root, signal);
}

export class PlayScreen {
  /** @type {Reply | undefined} the latest one that is due on show */
  #present;
  /** @type {Promise<unknown>} ends when the computer's answer may be shown */
  #paused = Promise.resolve();
  #ofMatch = new AbortController();
  /** Counts replies and actions, so that an answer held back can tell that it is stale. */
  #turns = 0;
  /** A refusal, to be shown with the reply that follows it. */
  #remark = "";

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    const drawnParts = /** @type {HTMLElement} */ (root.cloneNode(true));
    this.table = new Table(root, signal, (move) => {
      stop("hint");
      this.match.play(move);
      find("[data-do=undo]", root).removeAttribute("aria-disabled");
    });
    this.look = new LookBack(this.table, {
      length: () => this.match.game.moves.length,
      fields: (ply) => ({ type: "look", game: recordOf(this.match.game), ply }),
      onLeave: () => this.#refresh(),
      onReturn: () => this.#show(),
    });
    signal.addEventListener("abort", () => this.#ofMatch.abort());

    const asked = JSON.parse(root.dataset.asked ?? "null");
    const drawn = JSON.parse(root.dataset.drawn ?? "");
    const stored = currentGame();
    const { vs, side } = settings();
    const start = asked ? { ...asked, vs: asked.vs || vs } : { vs, side, fen: "" };
    if (location.search) rename("/");
    this.match = this.#open(!asked && stored ? stored : this.#replace(stored, start));
    let { turnBoard } = settings();
    onStored((key) => {
      if (key !== "settings" || turnBoard === settings().turnBoard) return;
      turnBoard = !turnBoard;
      this.table.board.face(this.#turning ? (this.state?.turn ?? "") : "");
    }, signal);
    const { game } = this.match;
    if (game.rev === 1 && !game.moves.length && ["vs", "side", "fen"].every((k) => drawn[k] === Object(game)[k])) {
      this.table.show(drawnParts, { silent: true });
    } else {
      document.documentElement.dataset.veil = "";
      delete this.table.board.grid.dataset.fen;
    }
  }

  /** @returns {GameState | undefined} */
  get state() {
    return this.#present?.state;
  }

  /** Whether the board turns to face each mover. */
  get #turning() {
    return this.match.game.vs === "friend" && settings().turnBoard;
  }

  /** @param {{vs: string, side: Side, fen: string}} start */
  start(start) {
    this.table.board.lock();
    this.table.board.bottom = "";
    this.match = this.#open(this.#replace(this.match.game, start));
  }

  /**
   * @param {Game | null} old is kept, unless nothing happened in it
   * @param {{vs: string, side: Side, fen: string}} start
   */
  #replace(old, start) {
    if (old && !hasMoved(old) && !old.outcome && !old.fen) deleteGame(old.id);
    if (!start.fen) changeSettings({ vs: start.vs, side: start.side });
    return newGame(start);
  }

  /** @param {Game} game */
  #open(game) {
    this.#ofMatch.abort();
    this.#ofMatch = new AbortController();
    this.#present = undefined;
    this.#turns++;
    this.look.end();
    stopAll();
    for (const button of findAll("[data-do=level]", this.root)) {
      button.ariaPressed = String(button.getAttribute("value") === game.vs);
    }
    const match = new Match(game, this.#ofMatch.signal, (reply) => this.#receive(reply));
    match.send(game.asked);
    return match;
  }

  /** @param {Action} action */
  act(action) {
    this.#turns++;
    this.look.end();
    stop("hint");
    this.table.board.lock();
    this.match.act(action);
  }

  /** @param {Reply} reply */
  async #receive(reply) {
    if (reply.error) return this.#refused(reply.error);
    const turn = ++this.#turns;
    if (reply.move) await this.#paused;
    if (turn !== this.#turns) return;
    const ended = reply.state.outcome && this.state && !this.state.outcome;
    this.#present = reply;
    const shown = this.#show();
    this.#paused = shown.then(() => wait(PAUSE_MS));
    await shown;
    if (ended) sound(reply.state.outcome.result === this.match.game.side ? "win" : "end");
  }

  /** @param {{code: string, message: string}} error */
  #refused({ code, message }) {
    const { moves, fen, end } = this.match.game;
    if (code === "bad-record" && (moves.length || fen || end)) {
      notify(`${message} It is kept as it was, and a new game has begun.`);
      const { vs, side } = settings();
      this.match = this.#open(newGame({ vs, side, fen: "" }));
    } else if (code === "not-now" || code === "bad-move") {
      this.match.send();
      this.#remark = message;
    } else notify(message, 8000);
  }

  async #show() {
    const reply = this.#present;
    if (!reply?.html) return;
    if (this.look.ply !== null) return this.look.go(this.look.ply);
    if (reply.game ? reply.game.rev !== this.match.game.rev : reply.rev !== this.match.game.rev && !reply.more) return;
    await this.table.show(reply.html, { bottom: this.#turning ? reply.state.turn : undefined });
    this.#refresh();
    if (this.#remark) this.table.say(this.#remark);
    this.#remark = "";
  }

  /** Shows only the controls that apply. */
  #refresh() {
    const { outcome, canUndo, canClaim } = this.state ?? {};
    const past = this.look.ply !== null;
    const shown = { again: outcome && !past, claim: canClaim && !past, last: past, hint: !outcome, review: outcome };
    for (const [name, applies] of Object.entries(shown)) {
      const button = find(`:is(.status, .actions) > [data-do=${name}]`, this.root);
      if (!applies && button === document.activeElement) this.table.board.focus(this.table.board.cursor);
      button.hidden = !applies;
    }
    mark(find("[data-do=undo]", this.root), "aria-disabled", !canUndo && "true");
  }
}
