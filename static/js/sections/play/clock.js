// The clocks of a game at one device. It loads with the first timed game.
//
// A clock runs only while its board is on show and takes a move. So waiting for the server, another screen
// or a closed page costs nothing. Whenever it stops, what is left is stored.
// The computer's clock does not run: it is charged with the time that each answer took to find.

import { Faces } from "../../clock/faces.js";
import { FREE_PLIES, leftOf, punched } from "../../clock/time.js";
import { find } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { turnAfter } from "../../store/games.js";

/** @import { Side } from "../../lib/types.js" */
/** @import { PlayScreen } from "./screen.js" */

export class DeviceClock {
  /** @type {{id: string, rev: number, side: Side, runsOut: number} | undefined} the running clock, by the page's timer */
  #run;

  /**
   * @param {PlayScreen} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    this.screen = screen;
    this.faces = new Faces(screen.root, signal, { doubt: () => this.draw(), out: () => screen.act("time-out") });
    document.addEventListener("visibilitychange", () => this.draw(), { signal });
    addEventListener("pageshow", () => this.draw(), { signal });
    addEventListener("pagehide", () => this.stop(), { signal });
    signal.addEventListener("abort", () => this.draw());
    this.draw();
  }

  /** Both clocks as they are now. */
  #left() {
    const { game } = this.screen.match;
    const [left, run] = [leftOf(game), this.#run];
    if (run?.id === game.id && run.rev === game.rev)
      left[run.side] = Math.max(Math.min(left[run.side], Math.round(run.runsOut - performance.now())), 0);
    return left;
  }

  stop() {
    const { match } = this.screen;
    if (this.#run && !match.follow()) match.save({ left: this.#left() });
    this.#run = undefined;
  }

  togglePause() {
    const { match } = this.screen;
    if (!match.follow()) match.save({ paused: !match.game.paused });
    this.draw();
  }

  /** Starts or stops the mover's clock as is due, and shows both. */
  draw() {
    const { match, state, root, signal, table } = this.screen;
    const { id, rev, clock, outcome, paused, rules, fen, moves, given = 0 } = match.game;
    const begun = clock && !outcome && moves.length - given >= FREE_PLIES;
    const side = turnAfter(fen, moves.length, rules);
    const computers = match.game.vs !== "friend" && side !== match.game.side;
    const due = begun && state.view && !computers && !paused && !document.hidden && !signal.aborted;
    if (this.#run?.id !== id || this.#run.rev !== rev) this.#run = undefined;
    if (!due) this.stop();
    if (due) this.#run ??= { id, rev, side, runsOut: performance.now() + this.#left()[side] };

    this.faces.show(clock && { ...this.#left(), running: this.#run?.side }, ["dark", "light"]);
    find("[data-do=pause]", root).textContent = say(paused ? "js.clock.resume" : "js.clock.pause");
    table.controls({ pause: clock && !outcome }, { pause: !begun });
    // The board leaves room for that button.
    document.documentElement.toggleAttribute("data-pausable", !!clock && !signal.aborted);
  }

  /** @param {number} ms that the computer took for the move that it has just made */
  charge(ms) {
    const { match } = this.screen;
    const before = { ...match.game, moves: match.game.moves.slice(0, -1) };
    if (!before.clock) return;
    const left = leftOf(before);
    const timed = before.moves.length - (before.given ?? 0) >= FREE_PLIES;
    if (timed) left[turnAfter(before.fen, before.moves.length, before.rules)] -= ms;
    match.save(punched(before, left));
  }

  /** @param {string} move is played with its time, unless that has run out. It ends a pause. */
  play(move) {
    const { match } = this.screen;
    const { game } = match;
    if (!game.clock) return match.play(move);
    const left = this.#left();
    if (left[turnAfter(game.fen, game.moves.length, game.rules)] <= 0) return match.act("time-out");
    this.#run = undefined;
    match.play(move, { ...punched(game, left), paused: undefined });
  }
}
