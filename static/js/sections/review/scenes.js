// The review screen: walks through the game, plays lessons out, and judges second tries.

import { Table } from "../../board/table.js";
import { closest, find, findAll, mark, onActions, parse, wait } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { request } from "../../lib/socket.js";
import { markAt, markMoves, nameOf, SIDES, showFindings } from "./findings.js";
import { Graph } from "./graph.js";

/** @import { Mark, Review, Subject, Verdict } from "./types.js" */

/**
 * What is on show. A status field that is left out keeps the server's words.
 * @typedef {object} Scene
 * @property {number} ply of the game's move that it is about
 * @property {string[]} [line] played in place of that move
 * @property {number} [step] how much of the line is on the board
 * @property {boolean} [open] the board takes a move
 * @property {boolean} [tried] the line starts with the player's own try
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} [tone]
 */

/** How long each move of a line is pointed at before it is played. */
const BEAT_MS = 900;

export class ReviewScreen {
  /** @type {Review} */
  #review = { chances: [], marks: [], progress: 0, moments: [], spells: [], story: "" };
  /** @type {Scene} */
  #scene = { ply: 0 };
  /** Whether the player has chosen what to look at. */
  #browsing = false;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Subject} subject
   */
  constructor(root, signal, subject) {
    this.root = root;
    this.signal = signal;
    this.subject = subject;
    this.table = new Table(root, signal, (move) => this.#judge(move));
    this.graph = new Graph(find(".graph", root), subject.moves.length, (ply) => this.#visit(ply));
    onActions(root, {
      back: () => this.#step(-1),
      forward: () => this.#step(1),
      moment: (button) => this.#visit(Number(button.value)),
      why: () => this.#showWhy(),
      better: () => this.#showBetter(),
      try: () => this.#offerTry(),
      on: () => this.#playOn(),
    });
    root.addEventListener("click", (event) => {
      const ply = closest(event, ".moves [data-ply]")?.dataset.ply;
      if (ply) this.#visit(Number(ply));
    });
  }

  /** Shows the end of the game while its review is under way. */
  wait() {
    this.#show({ ply: this.subject.moves.length, title: "Reviewing the game…", text: "Master is checking each move." });
  }

  /** @param {Review} review so far */
  receive(review) {
    this.#review = review;
    this.graph.draw(review);
    showFindings(this.root, review);
    if (review.progress < 100) return;
    if (this.#browsing) {
      announce("The review is ready.");
      this.#visit(this.#scene.ply);
    } else if (review.moments.length) this.#visit(review.moments[0]);
    else this.#show({ ply: this.subject.moves.length, title: "No mistakes", text: review.story, tone: "good" });
  }

  /** The marked move that the scene is about. Its buttons work only while there is one. */
  get #marked() {
    return /** @type {Mark} */ (markAt(this.#review, this.#scene.ply));
  }

  /** @param {number} ply */
  #standing(ply) {
    return this.#review.spells.findLast((spell) => spell.ply <= ply)?.text ?? "";
  }

  /** @param {number} wanted a ply of the game */
  #visit(wanted) {
    this.#browsing = true;
    const ply = Math.min(Math.max(wanted, 0), this.subject.moves.length);
    const marked = markAt(this.#review, ply);
    if (!marked) return this.#show({ ply });
    const title = `${nameOf(this.#review, marked)}: ${SIDES[marked.side]}'s ${marked.why.line[0]}`;
    return this.#show({ ply, title, text: marked.why.text, tone: "urgent" });
  }

  /** @param {1 | -1} by */
  #step(by) {
    const { ply, line, step = 0, open, tried } = this.#scene;
    if (!line) return this.#visit(ply + by);
    if (open || step + by < (tried ? 1 : 0) || step + by > line.length) return this.#visit(ply);
    return this.#show({ ...this.#scene, step: step + by }, true);
  }

  #showWhy() {
    if (this.#scene.tried) return this.#playOut({ ...this.#scene, step: 1 });
    const { ply, why, missed } = this.#marked;
    if (missed) return this.#showBetter();
    return this.#playOut({ ply, ...why, step: 1, title: "What could follow", tone: "urgent" });
  }

  #showBetter() {
    const { ply, better } = this.#marked;
    const scene = { ply, ...better, step: 0, title: "The better move", tone: "good" };
    return better.line.length > 1 ? this.#playOut(scene) : this.#show(scene);
  }

  /** @param {Scene & {step: number}} first */
  async #playOut(first) {
    let scene = first;
    await this.#show(scene);
    while (scene.step < (scene.line?.length ?? 0)) {
      await wait(scene.step ? BEAT_MS : 2 * BEAT_MS);
      if (scene !== this.#scene || this.signal.aborted) return;
      scene = { ...scene, step: scene.step + 1 };
      await this.#show(scene, true);
    }
  }

  async #offerTry() {
    const { ply, side, why } = this.#marked;
    const text = `Find a better move for ${SIDES[side]} than ${why.line[0]}.`;
    await this.#show({ ply, line: [], step: 0, open: true, title: "Your try", text, tone: "ready" });
    this.table.board.focus(this.table.board.cursor);
  }

  /** @param {string} move */
  #judge(move) {
    const { ply, better } = this.#marked;
    const asked = { ply, line: [move], step: 1, title: "Your try", text: "Master is checking it…" };
    const shown = this.#show(asked);
    const fields = { type: "review-try", ...this.subject.fields, ply: ply - 1, move, better: better.line[0] };
    request("review", fields, async ({ state, error }) => {
      await shown;
      if (asked !== this.#scene) return;
      if (error) return this.table.say(error.message);
      const { good, ...lesson } = /** @type {Verdict} */ (state);
      this.#show({ ply, ...lesson, step: 1, tried: true, tone: good ? "good" : "urgent" });
    });
  }

  #playOn() {
    const fen = this.table.board.grid.dataset.fen ?? "";
    go(`/?${new URLSearchParams({ vs: this.subject.vs, side: this.#marked.side, fen })}`);
  }

  /**
   * Ends once the scene is on show, and never if another takes its place first.
   * @param {Scene} scene
   * @param {boolean} continues it is a step along the line on show, so only the move is news
   */
  async #show(scene, continues = false) {
    this.#scene = scene;
    this.table.board.lock();
    this.#refresh();
    const { ply, line, step, open } = scene;
    const where = line ? { ply: ply - 1, branch: line.slice(0, step), open } : { ply };
    const { html, state, error } = await new Promise((resolve) => {
      request("view", { type: "review-look", ...this.subject.fields, ...where }, resolve);
    });
    if (error) return this.table.say(error.message);

    const parts = parse(html);
    const [title, text] = findAll("#status > *", parts);
    const [number, said] = [title.textContent, text.textContent ?? ""];
    if (!line) this.graph.point(ply, `${number}. ${this.#standing(ply)}`);
    title.textContent = scene.title ?? number;
    text.textContent = scene.text ?? `${said} ${this.#standing(ply)}`.trim();
    mark(find("#status", parts), "data-tone", scene.tone ?? "calm");
    markMoves(parts, this.#review);
    await this.table.show(parts, { silent: continues });
    if (scene !== this.#scene) return;
    if (continues) announce(said);
    find("[data-do=on]", this.root).hidden = !scene.tried || state.over;
    const next = line ? line[step ?? 0] : !this.#marked?.missed && this.#marked?.why.line[1];
    this.table.board.point(next ? [next.split(/\D/).map(Number)] : []);
  }

  /** Keeps the controls true to the scene. */
  #refresh() {
    const idle = this.#review.progress < 100 || !this.#marked;
    for (const button of findAll("[data-do=why], [data-do=better], [data-do=try]", this.root)) {
      mark(button, "aria-disabled", idle && "true");
    }
    for (const button of findAll("[data-do=moment]", this.root)) {
      button.ariaPressed = String(button.getAttribute("value") === String(this.#scene.ply));
    }
    if (!this.#scene.tried) find("[data-do=on]", this.root).hidden = true;
    this.graph.point(this.#scene.ply, this.graph.slider.ariaValueText ?? "");
  }
}
