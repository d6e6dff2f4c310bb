// The board. It is handed its legal paths and knows no rule of checkers.

import { mark, morph } from "../lib/dom.js";
import { notify } from "../lib/messages.js";
import { sound } from "../lib/sound.js";
import { chain, language, say } from "../lib/words.js";
import { changeSettings, settings } from "../store/settings.js";
import { cellAt, cellsOf, parsePaths, turn } from "./grid.js";
import { listenToKeys } from "./keys.js";
import { label } from "./labels.js";
import { drawLines, markSelection } from "./marks.js";
import { travel } from "./motion.js";
import { listenToPointer } from "./pointer.js";
import { unfoldBoard } from "./unfold.js";

/** @import { BoardEvents, Path, StandIn } from "../lib/types.js" */

/**
 * Words a rule. Whoever reads another language may have grown up with other rules, and hears once how these differ.
 * @param {string} letter by which a cell names it
 */
function refusal(letter) {
  if (language !== "en" && !settings().toldRules) {
    changeSettings({ toldRules: true });
    notify(say("tap.other-rules"), 15000);
  }
  return say(JSON.parse(document.body.dataset.refusals ?? "")[letter]);
}

export class Board {
  /** @type {Path[]} the moves on offer */
  #paths = [];
  /** @type {number[]} the squares on which the held piece has stood */
  #route = [];
  /** @type {number[][]} */
  #pointers = [];
  /** The move that the player has made and the server has not yet confirmed. */
  #played = "";
  /** @type {Promise<unknown>} Changes to the elements wait here for the animation before them. */
  #queue = Promise.resolve();
  #shows = 0;
  #sentence = "";
  /** The server's last board, as it sent it. */
  #model;
  /** @type {StandIn | undefined} */
  standIn;

  /**
   * @param {HTMLElement} grid
   * @param {BoardEvents} events
   */
  constructor(grid, events) {
    this.grid = grid;
    this.events = events;
    this.#model = /** @type {HTMLElement} */ (grid.cloneNode(true));
    /** The side at the bottom; empty takes the server's choice. */
    this.bottom = "";
    /** The cell that is the board's tab stop, counted in screen order. */
    this.cursor = 40;
    listenToPointer(this);
    listenToKeys(this);
    this.#draw();
  }

  /** The square of the piece that is picked up, or 0. */
  get held() {
    return this.standIn?.held ?? this.#route.at(-1) ?? 0;
  }

  /** Whether it takes a move. */
  get ready() {
    return this.#paths.length > 0;
  }

  /** Whether a jump is half made. */
  get midJump() {
    return this.ready && this.#route.length > 1;
  }

  /** Why it takes none. */
  get idle() {
    return this.#model.dataset.idle || say("js.board.wait");
  }

  get fen() {
    return this.#model.dataset.fen ?? "";
  }

  /** The side at the bottom. */
  get facing() {
    return this.bottom || this.#model.dataset.bottom || "";
  }

  /** Makes the next position appear as it is, with no move played into it. */
  forget() {
    delete this.grid.dataset.fen;
  }

  /** @param {() => unknown} change */
  #then(change) {
    const done = this.#queue.then(change);
    this.#queue = done.catch(reportError);
    return done;
  }

  /**
   * Shows a board from the server, playing its last move if that leads on from the one on show.
   * @param {HTMLElement} model
   * @param {string} [bottom] the side to have there from now on
   * @returns {Promise<boolean>} whether it followed by a move
   */
  async show(model, bottom) {
    const show = ++this.#shows;
    const { fen, before, paths } = model.dataset;
    const [last] = parsePaths(model.dataset.last);
    const same = fen === this.grid.dataset.fen && paths === this.grid.dataset.paths && !this.#played;
    if (!same) this.lock();
    let moved = false;
    await this.#then(async () => {
      moved = last && before === this.grid.dataset.fen;
      if (moved && last.text !== this.#played && show === this.#shows) {
        this.#draw();
        await travel(this.grid, last, 0, last.squares.length - 1);
      }
      if (fen !== this.grid.dataset.fen) this.#pointers = [];
      this.#model = unfoldBoard(model, this.#model);
      this.bottom = bottom ?? this.bottom;
      if (same && this.#paths.length && this.#route.length > 1) return this.#turn();
      if (!same || this.#route.length > 1) this.#route = [];
      this.#played = "";
      this.#paths = show === this.#shows ? parsePaths(paths) : [];
      this.#turn();
      this.#draw();
    });
    return moved;
  }

  /** Takes no more moves until the next show. */
  lock() {
    this.#paths = [];
    this.grid.dataset.ready = "false";
  }

  /** @param {string} bottom the side to have there */
  face(bottom) {
    this.bottom = bottom;
    return this.#then(() => this.#turn());
  }

  /** Turns the board as it stands, with any move half made, if the wrong side is at the bottom. */
  #turn() {
    const bottom = this.facing;
    this.grid.closest(".table")?.setAttribute("data-bottom", bottom);
    if (bottom === this.grid.dataset.bottom) return;
    const focused = this.grid.contains(document.activeElement);
    turn(this.grid);
    this.cursor = 63 - this.cursor;
    if (focused) this.focus();
    this.#mark();
  }

  #draw() {
    const next = /** @type {HTMLElement} */ (this.#model.cloneNode(true));
    if (next.dataset.bottom !== this.grid.dataset.bottom) turn(next);
    next.dataset.ready = String(this.#paths.length > 0);
    cellsOf(next).forEach((cell, i) => {
      cell.tabIndex = i === this.cursor ? 0 : -1;
    });
    morph(this.grid, next);
    this.#mark();
  }

  /** @param {Path[]} paths whose routes to draw */
  #mark(paths = this.#route.length ? this.#onward() : []) {
    markSelection(this.grid, this.#route, paths);
    const from = Math.max(this.#route.length - 1, 0);
    const routes = paths.filter((path) => path.jump).map((path) => path.squares.slice(from));
    drawLines(this.grid, "last", this.#played ? [] : parsePaths(this.grid.dataset.last).map(({ squares }) => squares));
    this.name(this.#sentence);
    drawLines(this.grid, "route", routes);
    drawLines(this.grid, "pointer", this.#pointers);
  }

  /** @param {string} sentence whose squares are to show their numbers */
  name(sentence) {
    this.#sentence = sentence;
    /** @type {(string | undefined)[]} */
    const numbers = sentence.match(/\d+/g) ?? [];
    for (const cell of cellsOf(this.grid)) cell.toggleAttribute("data-named", numbers.includes(cell.dataset.square));
  }

  /**
   * Points out a move until the position changes.
   * @param {string} [move] drawn as an arrow, or as a ring if it has one square
   */
  point(move, onlyPiece = false) {
    this.#pointers = parsePaths(move).map(({ squares }) => (onlyPiece ? squares.slice(0, 1) : squares));
    drawLines(this.grid, "pointer", this.#pointers);
  }

  /** @param {number} [index] of a cell in screen order */
  focus(index = this.cursor) {
    const cells = cellsOf(this.grid);
    cells[this.cursor].tabIndex = -1;
    this.cursor = index;
    cells[index].tabIndex = 0;
    cells[index].focus({ preventScroll: true });
  }

  /** The moves that the held piece can still make. */
  #onward() {
    return this.#paths.filter(({ squares }) => this.#route.every((square, i) => squares[i] === square));
  }

  /** The held piece's next landings, or else the pieces that can move. */
  choices() {
    if (this.standIn) return this.standIn.choices();
    return [...new Set(this.#onward().map(({ squares }) => squares[this.#route.length]))];
  }

  /** @param {number} square */
  canLift(square) {
    if (this.standIn) return this.standIn.canLift(square);
    if (this.#route.length > 1) return square === this.held && this.#paths.length > 0;
    return this.#paths.some(({ squares }) => squares[0] === square);
  }

  /**
   * Acts on a square that the player chose.
   * @param {number} square 0 for a light one
   * @param {boolean} dropped the held piece was dragged there
   */
  tap(square, dropped = false) {
    if (this.standIn) return this.standIn.tap(square);
    // Why a game ended says more than that it is over.
    if (!this.ready) return this.#model.dataset.result ? undefined : this.#refuse(this.idle);
    const hops = this.#route.length;
    const onward = hops ? this.#onward() : [];
    const next = onward.find(({ squares }) => squares[hops] === square);
    if (next) return this.#advance(next, hops, dropped);
    if (
      square === this.held ||
      (hops > 1 && square === this.#route[0] && !onward.some(({ squares }) => squares.at(-1) === square))
    )
      return this.cancel();
    const ending = onward.filter(({ squares }) => squares.at(-1) === square);
    if (ending.length === 1 && square !== this.held) {
      return this.#advance(ending[0], ending[0].squares.length - 1, dropped);
    }
    if (ending.length > 1) return this.#refuse(say("js.board.two-routes"));
    if (hops > 1) return this.#refuse(say("js.board.go-on", this.held));
    if (!square) return this.#refuse(say("js.board.light-square"));
    if (!this.canLift(square)) return this.#explain(square, onward);
    this.#route = [square];
    this.#mark();
    const key = this.#paths[0].jump ? "js.board.can-jump" : "js.board.can-go";
    this.events.say(say(key, square, this.#landings()));
  }

  #landings() {
    return chain("join.or", this.choices());
  }

  /**
   * @param {number} square where no move starts or lands
   * @param {Path[]} onward
   */
  #explain(square, onward) {
    if (onward.some(({ squares }) => squares.includes(square))) {
      return this.#refuse(say("js.board.hop-first", this.#landings()));
    }
    const { why = "", piece = "" } = cellAt(this.grid, square).dataset;
    const mover = cellAt(this.grid, this.#paths[0].squares[0]).dataset.piece ?? "";
    if (this.held && piece[0] !== mover[0]) {
      return this.#refuse(refusal(cellAt(this.grid, this.held).dataset.whyNot?.[square - 1] ?? ""));
    }
    this.#route = [];
    this.#mark(this.#paths);
    this.#refuse(refusal(why));
  }

  /** @param {string} reason */
  #refuse(reason) {
    sound("refuse");
    this.events.say(reason);
  }

  /**
   * Takes the held piece along a path.
   * @param {Path} path
   * @param {number} last the index of the square that it reaches
   * @param {boolean} dropped
   */
  #advance(path, last, dropped) {
    const first = this.#route.length - 1;
    const complete = last === path.squares.length - 1;
    this.#route = complete ? [] : path.squares.slice(0, last + 1);
    this.#pointers = [];
    this.#then(() => {
      markSelection(this.grid, [], []);
      if (complete) this.#mark();
      return travel(this.grid, path, first, last, dropped).then(() => label(this.grid));
    });
    if (!complete) {
      this.#then(() => this.#mark());
      return this.events.say(say("js.board.keep-jumping", this.held, this.#landings()));
    }
    this.#played = path.text;
    this.lock();
    for (const cell of cellsOf(this.grid)) for (const name of ["data-can", "data-trail"]) mark(cell, name, null);
    this.events.say("");
    this.events.move(path.text);
  }

  /** Puts the held piece back where it began. */
  cancel() {
    if (this.standIn) return this.standIn.cancel();
    if (!this.held || !this.#paths.length) return;
    const [start] = this.#route;
    this.#route = [];
    this.#then(() => this.#draw());
    this.events.say(say("js.board.put-back", start));
  }
}
