// A board with its panels: shows the server's replies, and says each change once.

import { closest, find, findAll, morph, onActions, parse } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { Board } from "./board.js";

/** @type {Record<string, string>} The button that each key presses. */
const BOARD_KEYS = { ",": "back", ".": "forward", f: "flip", h: "hint", u: "undo" };
/** @type {Record<string, string>} */
const OFF_BOARD_KEYS = { ArrowLeft: "back", ArrowRight: "forward" };

export class Table {
  #detail = "";
  #spoken = "";

  /**
   * @param {HTMLElement} root holds a board and #status
   * @param {AbortSignal} signal
   * @param {(move: string) => void} onMove
   */
  constructor(root, signal, onMove) {
    this.root = root;
    this.board = new Board(find("[role=grid]", root), { move: onMove, say: (text) => this.say(text) });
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

  flip() {
    const bottom = (this.board.bottom || this.board.grid.dataset.bottom) === "dark" ? "light" : "dark";
    announce(`The ${bottom} side is at the bottom.`);
    return this.board.face(bottom);
  }

  /**
   * Puts each part of a reply in its place, once the board has played any move.
   * @param {string | ParentNode} html
   * @param {{bottom?: string, silent?: boolean}} options
   */
  async show(html, { bottom, silent } = {}) {
    const parts = findAll("[data-part]", typeof html === "string" ? parse(html) : html);
    const grid = parts.find((part) => part.dataset.part === "board");
    const moved = grid && (await this.board.show(/** @type {HTMLElement} */ (grid.cloneNode(true)), bottom));
    for (const part of parts) {
      const slot = part !== grid && this.root.querySelector(`[data-part="${part.dataset.part}"]`);
      if (slot) morph(slot, part);
    }
    delete document.documentElement.dataset.veil;
    this.#followMove();
    if (!parts.some((part) => part.id === "status")) return;

    const [title, detail] = findAll("#status > *", this.root).map((line) => line.textContent ?? "");
    const said = moved ? (grid.dataset.said ?? "") : "";
    const status = `${title.replace(/\w$/, "$&.")} ${detail}`;
    const text = said && detail.includes(said) ? status.replace(said, "") : status;
    if (!silent && (said || status !== this.#spoken)) announce(`${said} ${text}`.trim());
    this.#detail = detail;
    this.#spoken = status;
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

  /**
   * Puts a remark under the status's title.
   * @param {string} text empty brings back the server's
   */
  say(text) {
    find("#status span", this.root).textContent = text || this.#detail;
    if (text) announce(text);
  }
}
