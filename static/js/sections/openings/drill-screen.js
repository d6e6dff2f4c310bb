// A drill: the player finds one side's moves, the computer varies its replies, and a slip is shown at once.

import { Table } from "../../board/table.js";
import { find, onActions, wait } from "../../lib/dom.js";
import { request, stop } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { facts, say, sentences } from "../../lib/words.js";
import { addToCount, dueLines, noteMissed, noteRight } from "../../store/openings.js";
import { forgetForTab, keepForTab, keptForTab, onSettled } from "../../store/storage.js";
import { progressOf } from "./progress.js";
import { pickReply, repertoireOf } from "./repertoire.js";

/** @import { Status, View } from "../../board/types.js" */
/** @import { Still } from "../../lib/requests.js" */
/** @import { Subject } from "../../store/openings.js" */
/** @import { Position, Repertoire } from "./repertoire.js" */

/**
 * One line of a drill. The tab keeps it, so that a reload goes on with it.
 * @typedef {object} Run
 * @property {string} hash of the address that it answers
 * @property {Subject} subject
 * @property {string[]} moves on the board, without any slip
 * @property {number} choices that the player has made rightly
 * @property {boolean} [repeat] it began at a line that was missed
 * @property {boolean} [begun] the player has made a choice, rightly or not
 * @property {boolean} [slipped]
 * @property {boolean} [showing] the right move is pointed out
 * @property {string} [remark] on the player's last choice
 */

const REPLY_PAUSE_MS = 550;
const PUNISH_PAUSE_MS = 900;
/** A missed line asks for so many choices: the missed one, and those that follow it. */
const REPEAT_CHOICES = 2;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const drill = new Drill(find("#drill", main), signal);
  addEventListener("hashchange", () => location.pathname === "/openings/drill" && drill.open(), { signal });
  const kept = keptForTab("drill");
  drill.open(kept?.hash === location.hash ? kept : undefined);
}

/** @type {(hash: string) => Run | undefined} */
function newRun(hash) {
  const { opening, study, side, due } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (due === undefined) {
    const subject = { ...(study ? { study } : { opening }), side: side === "light" ? side : "dark" };
    return { hash, subject, moves: repertoireOf(subject)?.given ?? [], choices: 0 };
  }
  const [missed] = dueLines();
  const subject = missed && { opening: missed.opening, study: missed.study, side: missed.side };
  return subject && { hash, subject, moves: missed.moves, choices: 0, repeat: true };
}

class Drill {
  /** @type {{run: Run, repertoire: Repertoire} | undefined} */
  #line;
  /** @type {{at: Position, sound: string[]} | undefined} the position in which the player is to move */
  #asked;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.table = new Table(root, signal, (move) => this.#judge(move));
    onActions(root, { hint: () => this.#giveUp(), undo: () => this.#advance({}), next: () => this.open() });
    onSettled(/^(drill|missed)\./, () => this.#drawProgress(), signal);
  }

  /** Goes on with a line, or else begins one of those that the address asks for. */
  open(run = newRun(location.hash)) {
    stop("play");
    const repertoire = run && repertoireOf(run.subject);
    this.#line = run && repertoire && { run, repertoire };
    find("h1 .note", this.root).textContent = repertoire?.name ?? "";
    find(".played", this.root).textContent = "";
    this.#drawProgress();
    this.table.board.bottom = "";
    this.table.board.forget();
    if (repertoire) this.#advance({});
    else this.#refuse(say(run ? "js.openings.nothing.unknown" : "js.openings.nothing.due"));
  }

  /** @param {string} detail why there is nothing to drill */
  #refuse(detail) {
    this.#end(this.table.firstView, { title: say("js.openings.nothing"), detail, tone: "calm" }, false);
  }

  /** @param {Partial<Run>} changes */
  #note(changes) {
    if (this.#line) keepForTab("drill", Object.assign(this.#line.run, changes));
  }

  /** @type {(moves: string[], then: (view: View, at: Position, still: Still) => unknown) => void} */
  #look(moves, then) {
    const { run, repertoire } = this.#line ?? {};
    this.#asked = undefined;
    this.table.board.point("");
    this.table.controls({}, { hint: true });
    request("play", { type: "drill", ...repertoire?.start, moves, side: run?.subject.side }, (reply, still) => {
      if (reply.error) return this.#refuse(reply.error.message);
      const name = repertoire?.kind === "book" && reply.table.moves.title;
      find(".played", this.root).textContent = facts(name, moves.join(" "));
      return then(reply.table, reply.state, still);
    });
  }

  /** @param {Partial<Run>} changes The line is shown as it then stands, and goes on to the player's next move or to its end. */
  #advance(changes) {
    if (!this.#line) return;
    this.#note(changes);
    const { run, repertoire } = this.#line;
    this.table.expect(say("js.board.look-waits"));
    this.#look(run.moves, async (view, at, still) => {
      const own = at.turn === run.subject.side;
      const moves = own ? repertoire.sound(run.moves, at) : repertoire.replies(run.moves, at);
      if (!moves.length || run.choices >= (run.repeat ? REPEAT_CHOICES : repertoire.length)) return this.#finish(view);
      const task = own && say(`js.openings.find.${at.legal > 1 ? repertoire.kind : "forced"}`);
      const again = own && run.repeat && !run.begun && say("js.openings.missed-before");
      const title = own ? say("js.openings.your-move") : run.remark ? say("js.openings.right") : view.board.idle;
      const status = { title: title ?? "", detail: sentences(run.remark, again, task), tone: own ? "ready" : "calm" };
      if (own) this.#asked = { at, sound: moves };
      await still(this.table.show({ ...view, status }));
      this.table.controls({ hint: true, undo: false, next: false, leave: false }, { hint: !own });
      this.root.dataset.shown = "";
      if (own) return this.#point();
      await still(wait(REPLY_PAUSE_MS));
      this.#advance({ moves: [...run.moves, pickReply(moves, Math.random())] });
    });
  }

  /** Points out the right move, if that is due. */
  #point() {
    const [move] = this.#asked?.sound ?? [];
    if (!move || !this.#line?.run.showing) return;
    this.table.board.point(move);
    this.table.say(say("js.openings.play", move));
  }

  /** @param {boolean} right Stores the player's answer to a choice. */
  #record(right) {
    if (!this.#line || !this.#asked) return;
    const { subject, moves, begun, repeat } = this.#line.run;
    if (!begun && !repeat) addToCount(subject, "lines");
    if (right) noteRight(subject, this.#asked.at.key);
    else noteMissed(subject, this.#asked.at.key, moves);
    this.#note({ begun: true, ...(!right && { slipped: true, showing: true, remark: "" }) });
  }

  /** Shows the move. If there was a choice, that counts as missing it. */
  #giveUp() {
    if (!this.#asked) return;
    if (this.#asked.at.legal > 1) this.#record(false);
    this.#note({ showing: true });
    this.#point();
  }

  /** @param {string} move */
  #judge(move) {
    if (!this.#line || !this.#asked) return;
    const [{ run, repertoire }, { at, sound: right }] = [this.#line, this.#asked];
    const [moves, remark] = [[...run.moves, move], repertoire.remark(move, at, right)];
    if (at.legal === 1) return this.#advance({ moves, showing: false, remark: "" });
    this.#record(right.includes(move));
    if (right.includes(move)) return this.#advance({ moves, choices: run.choices + 1, showing: false, remark });
    sound("refuse");
    this.#showSlip(moves, { title: say("js.openings.slip"), detail: remark, tone: "urgent" });
  }

  /** @type {(moves: string[], status: Status, punishment?: string[]) => void} Shows a slip, and then each move that punishes it. */
  #showSlip(moves, status, punishment) {
    this.#look(moves, async (view, at, still) => {
      await still(this.table.show({ ...stilled(view, status.detail), status }));
      this.table.controls({ hint: false, undo: true });
      if (!punishment) this.#offer("undo");
      const [next, ...rest] = punishment ?? at.punishment ?? [];
      if (!next) return;
      await still(wait(PUNISH_PAUSE_MS));
      this.#showSlip([...moves, next], status, rest);
    });
  }

  /** @param {View} view */
  #finish(view) {
    if (!this.#line) return;
    const { subject, begun, slipped, repeat, remark } = this.#line.run;
    forgetForTab("drill");
    if (begun && !slipped && !repeat) addToCount(subject, "clean");
    if (begun && !slipped) sound("win");
    const outcome = say(`js.openings.${!begun ? "nothing.empty" : slipped ? "comes-back" : "clean"}`);
    const more = !repeat || dueLines().length > 0;
    const detail = sentences(remark, outcome, !more && say("js.openings.nothing.due"));
    this.#end(view, { title: say("js.openings.done"), detail, tone: begun && !slipped ? "good" : "calm" }, more);
  }

  /** @type {(view: View, status: Status, more: boolean) => Promise<void>} With more, another line is offered. */
  async #end(view, status, more) {
    this.#asked = undefined;
    await this.table.show({ ...stilled(view, status.detail), status });
    this.table.controls({ hint: false, undo: false, next: more, leave: true });
    this.#offer(more ? "next" : "leave");
    this.root.dataset.shown = "";
  }

  /** @param {string} name of the button that takes the focus, if the player is on the board */
  #offer(name) {
    if (this.table.board.grid.contains(document.activeElement))
      find(`[data-do=${name}]`, this.root).focus({ preventScroll: true });
  }

  #drawProgress() {
    const run = this.#line?.run;
    const due = run?.repeat && dueLines().length;
    find(".progress", this.root).textContent = due
      ? say("js.openings.due", due)
      : run && !run.repeat
        ? progressOf(run.subject)
        : "";
  }
}

/** @type {(view: View, idle: string) => View} the same, on a board that takes no move */
const stilled = (view, idle) => ({ ...view, board: { ...view.board, paths: undefined, idle } });
