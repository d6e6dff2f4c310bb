// One puzzle: sends each try, and plays out what the server makes of it.

import { Table } from "../../board/table.js";
import { find, mark, onActions, wait } from "../../lib/dom.js";
import { announce, notify, openDialog } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { offer, wireSharing } from "../../lib/share.js";
import { request } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { noteSolved, noteTried } from "../../store/puzzles.js";
import { wireShelf } from "./shelf.js";

/** @import { Reply } from "../../lib/types.js" */

/**
 * @typedef {object} PuzzleState
 * @property {"solving" | "right" | "wrong" | "refuted" | "finished"} phase
 * @property {number} turn how many moves the solver has found
 * @property {number[]} [point] the squares of a hint
 * @property {string} [playOn] an address
 * @property {string} [analyse] an address
 */

/** How long each position stands before the next move. A refutation is news, so it goes slower. */
const PAUSE_MS = { right: 450, wrong: 800 };

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#puzzles", main);
  const id = root.dataset.id ?? "";
  new Attempt(root, id, signal, document.activeElement === main);
  wireShelf(root, id, signal);
  wireSharing(root);
  onActions(root, {
    share() {
      offer(root, { link: `${location.origin}/puzzles/${id}` });
      openDialog(find("#puzzle-link", root));
    },
  });
}

class Attempt {
  /** @type {PuzzleState} */
  #state = { phase: "solving", turn: 0 };
  #hints = 0;
  #requests = 0;
  /** A move has been made, and its consequences are not yet all on the board. */
  #busy = false;

  /**
   * @param {HTMLElement} root
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {boolean} followedLink no page load has told a screen reader where it is
   */
  constructor(root, id, signal, followedLink) {
    this.root = root;
    this.id = id;
    this.signal = signal;
    const drawn = /** @type {HTMLElement} */ (root.cloneNode(true));
    this.table = new Table(root, signal, (move) => this.#play({ move }));
    this.table.show(drawn, { silent: !followedLink });
    onActions(root, {
      hint: () => this.#send({ hint: Math.min(++this.#hints, 2) }),
      undo: () => this.#play({}),
      restart: () => this.#play({ turn: 0 }),
      playOn: () => go(this.#state.playOn ?? ""),
      analyse: () => go(this.#state.analyse ?? ""),
    });
  }

  /** @param {{move?: string, turn?: number}} fields of a request that changes the position */
  #play(fields) {
    this.#hints = 0;
    this.#busy = true;
    this.table.board.lock();
    this.#refresh();
    this.#send(fields);
  }

  /** @param {object} fields */
  #send(fields) {
    const number = ++this.#requests;
    /** @type {Reply[]} */
    const frames = [];
    request("play", { type: "puzzle", puzzle: this.id, turn: this.#state.turn, ...fields }, (reply) => {
      if (reply.error) return notify(`${reply.error.message} Please reload the page.`);
      frames[reply.state.frame] = reply; // a reconnect sends them again
      if (reply.more) return;
      const { phase, point } = reply.state;
      if (phase === "finished") noteSolved(this.id);
      else if (phase === "refuted" || point) noteTried(this.id);
      this.#playOut(frames, () => number !== this.#requests || this.signal.aborted);
    });
  }

  /**
   * @param {Reply[]} frames
   * @param {() => boolean} overtaken
   */
  async #playOut(frames, overtaken) {
    for (const { html = "", state, more } of frames) {
      // Between the first frame and the last, only the move is news.
      const between = more && state.frame > 0;
      await this.table.show(html, { silent: between });
      if (overtaken()) return;
      if (between) announce(this.table.board.grid.dataset.said ?? "");
      this.#state = state;
      if (state.frame === 0 && state.phase === "wrong") sound("refuse");
      if (more) await wait(state.phase === "wrong" ? PAUSE_MS.wrong : PAUSE_MS.right);
      if (overtaken()) return;
    }
    this.#busy = false;
    this.table.board.point(this.#state.point ? [this.#state.point] : []);
    if (this.#state.phase === "finished") sound("win");
    this.#refresh();
  }

  /** Shows only the controls that apply, and takes focus from the board to the one that comes next. */
  #refresh() {
    const { phase, playOn } = this.#state;
    const { board } = this.table;
    const finished = phase === "finished" && !this.#busy;
    const undo = phase === "refuted" && !this.#busy;
    const shown = { undo, next: finished, hint: !finished, playOn: finished, skip: !finished, analyse: finished };
    for (const [name, applies] of Object.entries(shown)) {
      const button = this.#button(name);
      if (!applies && button === document.activeElement) board.focus(board.cursor);
      button.hidden = !applies;
    }
    mark(this.#button("hint"), "aria-disabled", (this.#busy || phase !== "solving") && "true");
    mark(this.#button("playOn"), "aria-disabled", !playOn && "true");
    if ((undo || finished) && board.grid.contains(document.activeElement)) {
      this.#button(undo ? "undo" : "next").focus({ preventScroll: true });
    }
  }

  /** @param {string} name */
  #button(name) {
    return find(`[data-do=${name}]`, this.root);
  }
}
