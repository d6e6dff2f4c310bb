// A player's changes, one at a time, each held until the game is seen to have moved on.

import { request, stop } from "../../lib/socket.js";
import { say } from "../../lib/words.js";
import { keepSeat, loadSeat } from "../../store/seats.js";

/** @import { Change, OnlineState } from "../../store/online-types.js" */
/** @import { Watch } from "./watch.js" */

export class Changes {
  /** @type {Change | null} */
  pending = null;
  #resumed = false;

  /**
   * @param {Watch} watch
   * @param {(reason: string) => void} onRefusal
   */
  constructor(watch, onRefusal) {
    this.watch = watch;
    this.onRefusal = onRefusal;
  }

  /**
   * @param {Change} change
   * @param {() => void} [onStored]
   */
  send(change, onStored) {
    const { id, secret } = this.watch;
    const { version, action, move } = change;
    this.pending = change;
    if (move) keepSeat(id, { unsent: change });
    request("play", { type: "online-change", id, secret, version, action, move }, ({ error }) => {
      if (!error) return onStored?.();
      // A move that was sent twice is stale too, so the next update judges it.
      if (error.code === "unavailable" || (error.code === "stale" && move)) return;
      if (this.pending === change) this.#settle();
      this.onRefusal(error.message);
    });
  }

  /** @param {OnlineState} state the latest */
  compare(state) {
    if (state.problem?.code === "unavailable") return;
    const unsent = !this.#resumed && state.side && loadSeat(state.id)?.unsent;
    this.#resumed = true;
    const change = this.pending ?? unsent;
    if (!change) return;
    if (change.version === state.version) return this.pending ?? this.send(change);
    this.#settle();
    if (change.move && state.version && !state.outcome && state.moves[change.ply] !== change.move) {
      this.onRefusal(say("js.online.too-late"));
    }
  }

  #settle() {
    if (this.pending?.move) stop("play");
    this.pending = null;
    if (loadSeat(this.watch.id)?.unsent) keepSeat(this.watch.id, { unsent: null });
  }
}
