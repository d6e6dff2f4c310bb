// A position that is played out against Master: sends each move, and shows what the server makes of it.

import { Table } from "../../board/table.js";
import { find, onActions, wait } from "../../lib/dom.js";
import { notify } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { lineFragment } from "../../lib/rule-sets.js";
import { request } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { say, sentences } from "../../lib/words.js";
import { keepForTab, keptForTab } from "../../store/storage.js";

/** @typedef {{fen: string, aim?: string, code?: string, index?: number}} Task a position with its aim, or a puzzle of a set */

/**
 * @typedef {object} State
 * @property {string[]} moves on the board
 * @property {boolean} [busy] a reply is awaited
 * @property {"found" | "missed"} [verdict]
 * @property {number} [back] how many of the moves a second try keeps
 * @property {string} [point] a hint's square or move
 */

const PAUSE_MS = 550;

export class PlayOut {
  /** @type {Task} */
  #task = { fen: "" };
  /** @type {State} */
  #state = { moves: [], busy: true };
  /** Under this key the tab keeps the moves, so that a reload goes on from them. */
  #place;
  #onEvent;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {(event: "hinted" | "found" | "missed") => string | undefined} onEvent may return a sentence for the status
   */
  constructor(root, signal, onEvent) {
    this.root = root;
    this.#place = `place.${root.id}`;
    this.#onEvent = onEvent;
    this.table = new Table(root, signal, (move) => this.#send([...this.#state.moves, move]));
    onActions(root, {
      hint: () => this.#send(this.#state.moves, this.#state.point ? 2 : 1),
      undo: () => this.#send(this.#state.moves.slice(0, this.#state.back ?? 0)),
      restart: () => this.#send([]),
      analyse: () => go(`/analysis#${lineFragment("", this.#task.fen, this.#state.moves)}`),
    });
  }

  /** @returns {Task | undefined} the one that this tab was playing last */
  get kept() {
    return keptForTab(this.#place)?.task;
  }

  /**
   * @param {Task} task
   * @param {boolean} resume it goes on from where this tab left it, if it was the last
   */
  open(task, resume = false) {
    const place = keptForTab(this.#place);
    this.#task = task;
    this.#send(resume && JSON.stringify(place?.task) === JSON.stringify(task) ? place.moves : []);
  }

  /** Takes no moves until a task is opened. */
  wait() {
    this.table.expect(say("js.board.look-waits"));
    this.#draw({ moves: [], busy: true });
  }

  /** @param {string[]} moves */
  #send(moves, hint = 0) {
    const task = this.#task;
    keepForTab(this.#place, { task, moves });
    this.table.expect(say("js.playout.thinking"));
    this.#draw({ moves, busy: true });
    request("play", { type: "playout", ...task, moves, hint }, async ({ table: view, state, more, error }, still) => {
      if (error) return this.#refused(error.message, moves);
      if (!more && !state.verdict) keepForTab(this.#place, { task, moves: state.moves });
      const event = state.verdict ?? (state.point && "hinted");
      if (event) view.status.detail = sentences(view.status.detail, this.#onEvent(event));
      await still(this.table.show(view, { bottom: view.board.bottom, silent: more }));
      this.root.dataset.shown = "";
      this.#draw({ ...state, busy: more });
      if (state.verdict) sound(state.verdict === "found" ? "win" : "refuse");
      if (more) await wait(PAUSE_MS);
    });
  }

  /** @type {(why: string, moves: string[]) => void} */
  #refused(why, moves) {
    if (moves.length) {
      notify(why, 8000);
      return this.#send([]);
    }
    delete this.root.dataset.shown;
    this.table.show({ status: { title: say("js.playout.unplayable"), detail: why, tone: "urgent" } });
  }

  /** @param {State} state */
  #draw(state) {
    this.#state = state;
    const [found, missed] = [state.verdict === "found", state.verdict === "missed"];
    this.table.board.point(state.point);
    this.table.controls(
      { undo: missed, next: found, hint: !found, skip: !found, analyse: found },
      { hint: state.busy || missed, restart: !state.moves.length },
    );
    if (state.verdict && this.table.board.grid.contains(document.activeElement))
      find(".status .primary:not([hidden])", this.root).focus({ preventScroll: true });
  }
}
