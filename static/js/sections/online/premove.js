// A move that is set up during the opponent's turn. The server lists those that
// could be open after it, and the board has the last word once it is the player's turn.

import { cellAt, parsePaths } from "../../board/grid.js";
import { markSelection } from "../../board/marks.js";
import { say } from "../../lib/words.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Path, Side } from "../../lib/types.js" */

/** @type {(paths: Path[], route: number[]) => Path[]} */
const through = (paths, route) => paths.filter(({ squares }) => route.every((square, i) => squares[i] === square));

export class Premove {
  /** @type {Path[]} */
  #paths = [];
  /** @type {number[]} the piece's square, and the landings chosen so far */
  #route = [];
  #side = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** The square of the piece that is picked up and has no landing yet, or 0. */
  get held() {
    return this.#route.length === 1 ? this.#route[0] : 0;
  }

  /** @param {number} square */
  canLift(square) {
    return through(this.#paths, [square]).length > 0;
  }

  choices() {
    const route = this.held ? this.#route : [];
    return [...new Set(through(this.#paths, route).map(({ squares }) => squares[route.length]))];
  }

  /** @param {number} square 0 for a light one */
  tap(square) {
    const hops = this.#route.length;
    const onward = hops ? through(this.#paths, this.#route) : [];
    const ending = onward.filter(({ squares }) => squares.length > hops && squares.at(-1) === square);
    if (onward.some(({ squares }) => squares[hops] === square)) this.#choose([...this.#route, square]);
    else if (ending.length === 1) this.#choose(ending[0].squares);
    else if (square !== this.held && this.canLift(square)) this.#choose([square]);
    else if (hops) this.cancel();
    else if (square && cellAt(this.board.grid, square).dataset.piece?.startsWith(this.#side))
      this.board.events.say(say("js.online.premove-none", square));
    else this.board.events.say(this.board.idle);
  }

  cancel() {
    if (this.#route.length) this.#choose([]);
  }

  /** @param {number[]} route */
  #choose(route) {
    this.#route = route;
    this.#draw();
    const text = route.join(through(this.#paths, route)[0]?.jump ? "x" : "-");
    const key = ["js.online.premove-dropped", "js.online.premove-held"][route.length] ?? "js.online.premove-set";
    this.board.events.say(say(key, text));
  }

  #draw() {
    const route = this.held ? this.#route : [];
    markSelection(this.board.grid, route, through(this.#paths, route));
    this.board.point(this.#route.length > 1 ? this.#route.join("-") : "");
  }

  /**
   * Follows the board, which has just been drawn.
   * @param {string | undefined} premoves those on offer, while it is the opponent's turn
   * @param {Side | ""} side the player's
   */
  update(premoves, side) {
    const { board } = this;
    this.#paths = parsePaths(premoves);
    this.#side = side;
    board.standIn = premoves ? this : undefined;
    if (!this.#route.length) return;
    if (through(this.#paths, this.#route).length) return this.#draw();
    const route = this.#route;
    this.#route = [];
    this.#draw();
    if (!board.ready) return;
    // A piece that was only picked up stays in hand, as does one whose jump could go on in two ways.
    if (through(parsePaths(board.grid.dataset.paths), route).length === 0)
      return route.length > 1 && board.events.say(say("js.online.premove-failed"));
    for (const square of route) board.tap(square);
    while (board.midJump && board.choices().length === 1) board.tap(board.choices()[0]);
  }
}
