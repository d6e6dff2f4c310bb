// The engine's switch, bar and line.

import { find, findAll, morph, parse } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { request, stop } from "../../lib/socket.js";
import { say } from "../../lib/words.js";
import { tab } from "../../store/storage.js";

/** @import { Board } from "../../board/board.js" */

export class Engine {
  /** @type {{fen: string, moves: string[]} | null} the line whose end is on the board */
  #line = null;

  /**
   * @param {HTMLElement} card
   * @param {Board} board
   * @param {() => void} onAdvice called with each best move shown
   */
  constructor(card, board, onAdvice) {
    this.board = board;
    this.onAdvice = onAdvice;
    this.part = find("[data-part=engine]", card);
    this.toggle = /** @type {HTMLInputElement} */ (find("input", card));
    this.toggle.checked = tab("engine") === "on";
    this.toggle.addEventListener("change", () => {
      tab("engine", this.toggle.checked ? "on" : "off");
      this.follow(this.#line);
    });
  }

  /** @param {{fen: string, moves: string[]} | null} line null while the board is changing */
  follow(line) {
    this.#line = line;
    this.part.parentElement?.toggleAttribute("data-on", this.toggle.checked);
    this.board.point();
    // The bar stays where it was, so that it does not jump to the middle at each move.
    for (const words of findAll(".verdict > *, .best", this.part)) words.textContent = "";
    if (!this.toggle.checked) return stop("analysis");
    find("b", this.part).textContent = say("js.analysis.thinking");
    if (!line) return stop("analysis");
    request("analysis", { type: "analysis-engine", ...line }, ({ html = "", state, more, error }) => {
      if (error) find("b", this.part).textContent = error.message;
      else {
        morph(this.part, find("[data-part]", parse(html)));
        this.board.point(state.best);
        this.onAdvice();
      }
      const verdict = error?.message ?? find("b", parse(html)).textContent ?? "";
      if (!more) announce(say(state?.best ? "js.analysis.engine-best" : "js.analysis.engine", verdict, state?.best));
    });
  }
}
