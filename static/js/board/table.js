// A board with its panels: shows the server's views, and says each change once.

import { closest, find, findAll, mark, morph, onActions, parse } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { say, sentences } from "../lib/words.js";
import { Board } from "./board.js";
import { unfoldMoves } from "./unfold.js";

/** @typedef {{title: string, detail: string, tone: string}} Status */
/** @typedef {{board?: HTMLElement, panels: HTMLElement[], status?: Status}} View what is left out stays as it is */

/** @type {Record<string, string>} The button that each key presses. */
const BOARD_KEYS = { ",": "back", ".": "forward", f: "flip", h: "hint", u: "undo" };
/** @type {Record<string, string>} */
const OFF_BOARD_KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

/** A wait for the server is shown once it has lasted this long. */
const OVERDUE_MS = 700;

/**
 * @param {string | HTMLElement} drawn by the server, in a reply or with the page
 * @returns {Required<View>}
 */
export function viewOf(drawn) {
  const root = typeof drawn === "string" ? parse(drawn) : /** @type {HTMLElement} */ (drawn.cloneNode(true));
  const [title, detail] = findAll("#status > *", root).map((line) => line.textContent ?? "");
  const status = { title, detail, tone: find("#status", root).dataset.tone ?? "" };
  findAll("[data-list]", root).forEach(unfoldMoves);
  const panels = findAll("[data-part]:not([data-part=board], #status)", root);
  return { board: find("[data-part=board]", root), panels, status };
}

export class Table {
  /** @type {Status} */
  #status = { title: "", detail: "", tone: "" };
  #spoken = "";
  #overdue = 0;

  /**
   * @param {HTMLElement} root holds a board and #status
   * @param {AbortSignal} signal
   * @param {(move: string) => void} onMove
   */
  constructor(root, signal, onMove) {
    this.root = root;
    signal.addEventListener("abort", () => clearTimeout(this.#overdue));
    const move = (/** @type {string} */ made) => {
      this.expect(say("js.board.move-waits"));
      onMove(made);
    };
    this.board = new Board(find("[role=grid]", root), { move, say: (text) => this.say(text) });
    onActions(root, { flip: () => this.flip() });
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || closest(event, "dialog, input, textarea, select")) return;
    const onBoard = closest(event, "[role=grid]");
    const name = onBoard ? BOARD_KEYS[event.key.toLowerCase()] : !event.defaultPrevented && OFF_BOARD_KEYS[event.key];
    const button = name && findAll(`[data-do=${name}]:not([hidden])`, this.root)[0];
    if (!button) return;
    event.preventDefault();
    button.click();
  }

  /**
   * Takes no more moves until the next view. If that is slow to come, the status stops describing a position that has gone.
   * @param {string} detail what is waiting
   */
  expect(detail) {
    this.board.lock();
    clearTimeout(this.#overdue);
    const status = { title: say("js.board.waiting"), detail, tone: "calm" };
    this.#overdue = setTimeout(() => this.show({ panels: [], status }), OVERDUE_MS);
  }

  flip() {
    const bottom = this.board.facing === "dark" ? "light" : "dark";
    announce(say(`js.board.bottom.${bottom}`));
    return this.board.face(bottom);
  }

  /**
   * Puts each part of a view in its place, once the board has played any move.
   * @param {View} view
   * @param {{bottom?: string, silent?: boolean}} options if silent, only a move is announced
   */
  async show({ board, panels, status }, { bottom, silent } = {}) {
    if (status) clearTimeout(this.#overdue);
    const moved = board && (await this.board.show(board, bottom));
    for (const panel of panels)
      for (const slot of findAll(`[data-part=${panel.dataset.part}]`, this.root)) morph(slot, panel);
    if (board) delete document.documentElement.dataset.veil;
    this.#followMove();
    if (!status) return;
    this.#status = status;
    this.say("");

    const said = (moved && board.dataset.said) || "";
    const title = /[\p{L}\d]$/u.test(status.title) ? say("join.stop", status.title) : status.title;
    const whole = sentences(title, status.detail);
    if (silent && said) announce(said);
    else if (!silent && (said || whole !== this.#spoken)) announce(sentences(said, whole.replace(said, "").trim()));
    this.#spoken = whole;
  }

  /** Keeps the current move in view, and focus on it if the list has focus. */
  #followMove() {
    const list = findAll(".moves .scroll", this.root)[0];
    if (!list) return;
    const current = findAll("[aria-current]", list)[0];
    if (current && list.contains(document.activeElement)) current.focus({ preventScroll: true });
    const top = current?.offsetTop ?? 0;
    const bottom = top + (current?.offsetHeight ?? 0) - list.clientHeight;
    list.scrollTop = Math.max(Math.min(list.scrollTop, top), bottom);
  }

  /** @param {string} remark to stand under the status's title; empty brings back the status's own */
  say(remark) {
    const { title, detail, tone } = this.#status;
    mark(find("#status", this.root), "data-tone", tone);
    if (title) find("#status strong", this.root).textContent = title;
    find("#status span", this.root).textContent = remark || detail;
    this.board.name(remark || detail);
    if (remark) announce(remark);
  }

  /**
   * Shows only the controls that apply. Focus goes to the board from one that is hidden.
   * @param {Record<string, unknown>} shown by a button's name, or else by selector
   * @param {Record<string, unknown>} idle likewise, those that cannot be used just now
   */
  controls(shown, idle = {}) {
    const all = (/** @type {string} */ name) => findAll(/^[\w-]+$/.test(name) ? `[data-do=${name}]` : name, this.root);
    for (const [name, applies] of Object.entries(shown)) {
      for (const control of all(name)) {
        if (!applies && control.contains(document.activeElement)) this.board.focus();
        control.hidden = !applies;
      }
    }
    for (const [name, off] of Object.entries(idle))
      for (const control of all(name)) mark(control, "aria-disabled", !!off && "true");
  }
}
