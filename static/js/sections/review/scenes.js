// The review screen: walks through the game, plays lessons out, and judges second tries.

import { showIdea } from "../../board/idea.js";
import { Table } from "../../board/table.js";
import { closest, find, findAll, onActions, wait } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { fieldsOf } from "../../lib/rule-sets.js";
import { request } from "../../lib/socket.js";
import { say, sentences, who } from "../../lib/words.js";
import { onSettled } from "../../store/storage.js";
import { addressOfStudy, studyHolding } from "../../store/studies.js";
import { markAt, markMoves, momentsOf, nameOf, showFindings } from "./findings.js";
import { Graph } from "./graph.js";
import { saveAsStudy } from "./subject.js";

/** @import { Still } from "../../lib/requests.js" */
/** @import { Reply } from "../../lib/types.js" */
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
 * @property {import("../../board/idea.js").Idea} [idea]
 */

/** How long each move of a line is pointed at before it is played. */
const BEAT_MS = 900;

export class ReviewScreen {
  /** @type {{review: Review, scene: Scene, browsing: boolean}} browsing once the player has chosen what to look at */
  #state = {
    review: { chances: [], marks: [], progress: 0, moments: [], spells: [], story: "" },
    scene: { ply: 0 },
    browsing: false,
  };

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Subject} subject
   */
  constructor(root, signal, subject) {
    this.root = root;
    this.subject = subject;
    this.table = new Table(root, signal, (move) => this.#judge(move));
    this.graph = new Graph(find(".graph", root), subject.moves.length, (ply) => this.#visit(ply));
    onActions(root, {
      back: () => this.#step(-1),
      forward: () => this.#step(1),
      moment: (button) => this.#visit(Number(button.value)),
      book: (button) => this.#visit(Number(button.value)),
      why: () => this.#showWhy(),
      better: () => this.#showBetter(),
      try: () => this.#offerTry(),
      on: () => this.#playOn(),
      study: () => saveAsStudy(subject, this.#state.review, this.table.board),
    });
    this.#offerStudy();
    onSettled(/^study\./, () => this.#offerStudy(), signal);
    root.addEventListener("click", (event) => {
      const ply = closest(event, ".moves [data-ply]")?.dataset.ply;
      if (ply) this.#visit(Number(ply));
    });
  }

  /** A game that has a study points to it, and offers no second one. */
  #offerStudy() {
    const study = studyHolding(this.subject.game?.id, this.subject.moves);
    find("[data-study]", this.root).setAttribute("href", study ? addressOfStudy(study) : "");
    this.table.controls({ study: !study, "[data-study]": study });
  }

  /** Shows the end of the game while its review is under way. */
  wait() {
    this.#show({ ply: this.subject.moves.length, title: say("js.review.working"), text: say("js.review.checking") });
  }

  /** @param {Review} review so far */
  receive(review) {
    this.#state.review = review;
    this.#draw();
    if (review.progress < 100) return;
    const moments = momentsOf(review);
    if (this.#state.browsing) {
      announce(say("js.review.ready"));
      this.#visit(this.#state.scene.ply);
    } else if (moments.length) this.#visit(moments[0]);
    else
      this.#show({ ply: this.subject.moves.length, title: say("js.review.clean"), text: review.story, tone: "good" });
  }

  /** The marked move that the scene is about. Its buttons work only while there is one. */
  get #marked() {
    return /** @type {Mark} */ (markAt(this.#state.review, this.#state.scene.ply));
  }

  /** @param {number} ply */
  #standing(ply) {
    return this.#state.review.spells.findLast((spell) => spell.ply <= ply)?.text ?? "";
  }

  /** @param {number} wanted a ply of the game */
  #visit(wanted) {
    this.#state.browsing = true;
    const ply = Math.min(Math.max(wanted, 0), this.subject.moves.length);
    const { review } = this.#state;
    const marked = markAt(review, ply);
    if (ply === review.turn?.ply) {
      return this.#show({ ply, title: nameOf(review, ply), text: sentences(review.turn.text, marked?.why.text ?? "") });
    }
    if (!marked) return this.#show({ ply });
    const title = say("js.review.marked", nameOf(review, ply), who(marked.side), marked.why.line[0]);
    return this.#show({ ply, title, text: marked.why.text, idea: marked.why.idea, tone: "urgent" });
  }

  /** @param {1 | -1} by */
  #step(by) {
    const { ply, line, step = 0, open, tried } = this.#state.scene;
    if (!line) return this.#visit(ply + by);
    if (open || step + by < (tried ? 1 : 0) || step + by > line.length) return this.#visit(ply);
    return this.#show({ ...this.#state.scene, step: step + by }, true);
  }

  #showWhy() {
    if (this.#state.scene.tried) return this.#playOut({ ...this.#state.scene, step: 1 });
    const { ply, why, missed } = this.#marked;
    if (missed) return this.#showBetter();
    return this.#playOut({ ply, ...why, step: 1, title: say("js.review.follow"), tone: "urgent" });
  }

  #showBetter() {
    const { ply, better } = this.#marked;
    const scene = { ply, ...better, step: 0, title: say("js.review.better"), tone: "good" };
    return better.line.length > 1 ? this.#playOut(scene) : this.#show(scene);
  }

  /** @param {Scene & {step: number}} first */
  async #playOut(first) {
    let still = await this.#show(first);
    for (let step = first.step + 1; step <= (first.line?.length ?? 0); step++) {
      await still(wait(step > 1 ? BEAT_MS : 2 * BEAT_MS));
      still = await this.#show({ ...first, step }, true);
    }
  }

  async #offerTry() {
    const { ply, side, why } = this.#marked;
    const text = say("js.review.find", who(side), why.line[0]);
    await this.#show({ ply, line: [], step: 0, open: true, title: say("js.review.your-try"), text, tone: "ready" });
    this.table.board.focus();
  }

  /** @param {string} move */
  #judge(move) {
    const { ply, better } = this.#marked;
    const asked = { ply, line: [move], step: 1, title: say("js.review.your-try"), text: say("js.review.judging") };
    const shown = this.#show(asked);
    const fields = { type: "review-try", ...this.subject.fields, ply: ply - 1, move, better: better.line[0] };
    request("review", fields, async ({ state, error }) => {
      await (await shown)(null);
      if (error) return this.table.say(error.message);
      const { good, ...lesson } = /** @type {Verdict} */ (state);
      this.#show({ ply, ...lesson, step: 1, tried: true, tone: good ? "good" : "urgent" });
    });
  }

  #playOn() {
    const fen = this.table.board.fen;
    go(`/?${fieldsOf({ rules: this.subject.rules, vs: this.subject.vs, side: this.#marked.side, fen })}`);
  }

  /**
   * Ends once the scene is on show, and never if another takes its place first.
   * @param {Scene} scene
   * @param {boolean} continues it is a step along the line on show, so only the move is news
   * @returns {Promise<Still>} for what is to follow while it stays on show
   */
  async #show(scene, continues = false) {
    this.#state.scene = scene;
    this.table.expect(say("js.board.look-waits"));
    this.#draw();
    const { ply, line, step, open } = scene;
    const where = line ? { ply: ply - 1, branch: line.slice(0, step), open } : { ply };
    /** @type {[Reply, Still]} */
    const [{ table: view, state, error }, still] = await new Promise((resolve) => {
      request("view", { type: "review-look", ...this.subject.fields, ...where }, (...answer) => resolve(answer));
    });
    if (error) this.table.say(error.message);
    if (error) return still;

    const { title, detail } = view.status;
    if (!line) this.graph.point(ply, sentences(say("join.stop", title), this.#standing(ply)));
    const status = {
      title: scene.title ?? title,
      detail: scene.text ?? sentences(detail, this.#standing(ply)),
      tone: scene.tone ?? "calm",
    };
    await still(this.table.show({ ...view, status }, { silent: continues }));
    markMoves(this.root, this.#state.review);
    this.table.controls({ on: scene.tried && !state.over });
    this.table.board.point(line ? line[step ?? 0] : this.#marked?.missed ? "" : this.#marked?.why.line[1]);
    showIdea(this.table, scene.idea);
    return still;
  }

  /** Draws all but the table, which waits for the server. */
  #draw() {
    const { review, scene } = this.#state;
    this.graph.draw(review);
    this.graph.point(scene.ply);
    showFindings(this.root, review);
    const idle = review.progress < 100 || !this.#marked;
    this.table.controls(scene.tried ? {} : { on: false }, {
      why: idle,
      better: idle,
      try: idle,
      study: review.progress < 100,
    });
    for (const button of findAll("[data-do=moment]", this.root))
      button.ariaPressed = String(button.getAttribute("value") === String(scene.ply));
  }
}
