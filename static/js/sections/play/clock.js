// The clocks of two at one device. It loads with the first timed game.
//
// A turn's time runs from when its board is shown, so waiting for the server costs
// nothing. It goes by the device's date, and so runs on while the page is closed.

import { Faces } from "../../clock/faces.js";
import { FREE_PLIES, punch, timeBefore } from "../../clock/time.js";
import { turnAfter } from "../../store/games.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { PlayScreen } from "./screen.js" */

/** @param {Game} game */
const chosenPlies = ({ moves, given = 0 }) => moves.length - given;

/** @param {Game} game */
const isRunning = (game) => game.turn?.rev === game.rev;

/** @param {Game} game */
function usedOfTurn(game) {
  const { turn, rev, end, updated } = game;
  if (!turn) return 0;
  const stopped = end && turn.rev === rev - 1 ? updated : turn.at;
  return Math.max((isRunning(game) ? Date.now() : stopped) - turn.at, 0);
}

export class DeviceClock {
  /**
   * @param {PlayScreen} screen
   * @param {AbortSignal} signal
   */
  constructor(screen, signal) {
    this.screen = screen;
    this.faces = new Faces(screen.root, signal, { doubt: () => this.draw(), out: () => screen.act("time-out") });
    this.draw();
  }

  /** Starts the mover's clock if it is due to run, and shows both. */
  draw() {
    const { match, state } = this.screen;
    const { clock, rev, outcome } = match.game;
    if (!clock) return this.faces.show(undefined);
    const due = state.view && !outcome && chosenPlies(match.game) >= FREE_PLIES && !isRunning(match.game);
    if (due && !match.follow() && !isRunning(match.game)) match.save({ turn: { rev, at: Date.now() } });

    const { game } = match;
    const [ply, mover] = [chosenPlies(game), turnAfter(game.fen, game.moves.length)];
    const own = game.end?.reason === "time" ? 0 : timeBefore(clock, game.times ?? [], ply) - usedOfTurn(game);
    const other = timeBefore(clock, game.times ?? [], ply + 1);
    const [dark, light] = mover === "dark" ? [own, other] : [other, own];
    this.faces.show({ dark, light, ...(isRunning(game) && { running: mover }) }, ["dark", "light"]);
  }

  /** @param {string} move is played with its time, unless that has run out */
  play(move) {
    const { match } = this.screen;
    const { clock, times = [] } = match.game;
    if (!clock) return match.play(move);
    const [ply, took] = [chosenPlies(match.game), usedOfTurn(match.game)];
    if (took >= timeBefore(clock, times, ply)) match.act("time-out");
    else match.play(move, { times: punch(clock, times, ply, took) });
  }
}
