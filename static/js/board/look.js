// Looking back through a game without changing it.
import { closest, onActions } from "../lib/dom.js";
import { request, stop } from "../lib/socket.js";

/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Source
 * @property {() => number} length the game's plies
 * @property {(ply: number) => object} fields of the request for an earlier position
 * @property {() => void} onLeave the table is about to show the past
 * @property {() => void} onReturn the table should show the present again
 */

export class LookBack {
  /** @type {number | null} the ply on show, or null for the present */
  ply = null;

  /**
   * @param {Table} table
   * @param {Source} source
   */
  constructor(table, source) {
    this.table = table;
    this.source = source;
    onActions(table.root, {
      first: () => this.go(0),
      back: () => this.go((this.ply ?? source.length()) - 1),
      forward: () => this.go((this.ply ?? Infinity) + 1),
      last: () => this.go(Infinity),
    });
    table.root.addEventListener("click", (event) => {
      const ply = closest(event, ".moves [data-ply]")?.dataset.ply;
      if (ply) this.go(Number(ply));
    });
  }

  /** @param {number} ply */
  go(ply) {
    const wanted = Math.max(ply, 0);
    if (wanted >= this.source.length()) {
      if (this.end()) this.source.onReturn();
      return;
    }
    this.ply = wanted;
    this.table.board.lock();
    this.source.onLeave();
    request("view", this.source.fields(wanted), ({ html, error }) => {
      if (html) this.table.show(html);
      if (error) this.table.say(error.message);
    });
  }

  /** Stops looking back, and reports whether it was. */
  end() {
    const was = this.ply !== null;
    this.ply = null;
    stop("view");
    return was;
  }
}
