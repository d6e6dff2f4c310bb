// One puzzle: sends each try, and plays out what the server makes of it.
import { Table, viewOf } from "../../board/table.js";
import { find, onActions, wait } from "../../lib/dom.js";
import { notify, openDialog } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { offer, wireSharing } from "../../lib/share.js";
import { request } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { say, sentences } from "../../lib/words.js";
import { noteSolved, noteTried } from "../../store/puzzles.js";
import { wireShelf } from "./shelf.js";

/** @import { Reply } from "../../lib/types.js" */

/**
 * @typedef {object} State
 * @property {"solving" | "right" | "wrong" | "refuted" | "finished" | "busy"} phase "busy" while a try is on its way
 * @property {number} turn how many moves the solver has found
 * @property {number} hints asked for in this turn
 * @property {number[]} [point] the squares of a hint
 * @property {string} [playOn] an address
 * @property {string} [analyse] an address
 */

/** How long each position stands before the next move. A refutation is news, so it goes slower. */
const PAUSE_MS = { right: 450, wrong: 800 };

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#puzzles", main);
  const id = root.dataset.id ?? "";
  /** @type {State} */
  let state = { phase: "solving", turn: 0, hints: 0 };
  const drawn = viewOf(root);
  const table = new Table(root, signal, (move) => play({ move }));
  // After a link has been followed, no page load has told a screen reader where it is.
  table.show(drawn, { silent: document.activeElement !== main });

  /** @param {{move?: string, turn?: number}} fields of a request that changes the position */
  function play(fields) {
    if (!fields.move) table.expect(say("js.board.look-waits"));
    draw({ phase: "busy", turn: state.turn, hints: 0 });
    send(fields);
  }

  /** @param {object} fields */
  function send(fields) {
    /** @type {Reply[]} */
    const frames = [];
    request("play", { type: "puzzle", puzzle: id, turn: state.turn, ...fields }, async (reply, still) => {
      if (reply.error) return notify(sentences(reply.error.message, say("js.puzzles.reload")));
      frames[reply.state.frame] = reply; // a reconnect sends them again
      if (reply.more) return;
      const { phase, point } = reply.state;
      if (phase === "finished") noteSolved(id);
      else if (phase === "refuted" || point) noteTried(id);
      for (const { html = "", state: frame, more } of frames) {
        await still(table.show(viewOf(html), { silent: more && frame.frame > 0 }));
        draw({ ...frame, hints: state.hints });
        if (frame.frame === 0 && frame.phase === "wrong") sound("refuse");
        if (more) await still(wait(frame.phase === "wrong" ? PAUSE_MS.wrong : PAUSE_MS.right));
      }
      if (phase === "finished") sound("win");
    });
  }

  /** @param {State} next */
  function draw(next) {
    state = next;
    const [finished, undo] = [state.phase === "finished", state.phase === "refuted"];
    table.board.point(state.point?.join("-"));
    table.controls(
      { undo, next: finished, hint: !finished, playOn: finished, skip: !finished, analyse: finished },
      { hint: state.phase !== "solving", playOn: !state.playOn },
    );
    if ((undo || finished) && table.board.grid.contains(document.activeElement)) {
      find(undo ? "[data-do=undo]" : "[data-do=next]", root).focus({ preventScroll: true });
    }
  }

  wireShelf(root, id, signal);
  wireSharing(root);
  onActions(root, {
    hint: () => send({ hint: Math.min(++state.hints, 2) }),
    undo: () => play({}),
    restart: () => play({ turn: 0 }),
    playOn: () => go(state.playOn ?? ""),
    analyse: () => go(state.analyse ?? ""),
    share() {
      offer(root, { link: `${location.origin}/puzzles/${id}` });
      openDialog(find("#puzzle-link", root));
    },
  });
}
