// The online screen: draws each update of a game, and says what changed.

import { LookBack } from "../../board/look.js";
import { Table } from "../../board/table.js";
import { find, findAll, mark, parse } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { sound } from "../../lib/sound.js";
import { Changes } from "./changes.js";
import { refreshControls, wireControls } from "./controls.js";
import { createGame } from "./create.js";
import { LinkCard } from "./link.js";
import { Watch } from "./watch.js";

/** @import { OnlineState } from "../../store/online-types.js" */

/** A change that takes longer than this to be confirmed says so. */
const SLOW_MS = 1500;
/** A friend's coming or going is announced once it has lasted this long, so a reload is not. */
const PRESENCE_MS = 3000;

/** @param {OnlineState} state */
const keyOf = ({ version, side, problem }) => `${version} ${side} ${problem?.code}`;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const root = find(".online", main);
  const { id, side = "" } = root.dataset;
  const game = id || (await createGame(side, signal, (error) => showRefusal(root, error)));
  wireControls(new OnlineScreen(root, game, signal));
}

/**
 * @param {HTMLElement} root
 * @param {{code: string, message: string}} error why there is no game yet
 */
function showRefusal(root, { code, message }) {
  const [title, detail] = findAll("#status > *", root);
  if (detail.textContent === message) return;
  title.textContent = code === "unavailable" ? "Online play is unavailable" : "No game was made";
  detail.textContent = message;
  find("#status", root).dataset.tone = "urgent";
  announce(`${title.textContent}. ${message}`);
}

export class OnlineScreen {
  /** @type {OnlineState} the latest update's */
  state = { id: "", version: 0, joined: false, moves: [], fen: "", yourTurn: false, can: [], created: 0, moved: 0 };
  #html = "";
  /** Whether the server has lost sight of the game, so that only the status of its HTML counts. */
  #remembered = false;
  /** What the table shows, apart from presence; empty if it must be drawn afresh. */
  #drawn = "";
  /** @type {Promise<unknown>} */
  #drawing = Promise.resolve();
  /** A refusal, to be shown with the next drawing. */
  #remark = "";
  #friendHere = true;
  #presenceTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(root, id, signal) {
    this.root = root;
    this.signal = signal;
    this.table = new Table(root, signal, (move) => this.act("move", move));
    this.invitation = new LinkCard(find(".invitation", root));
    this.watch = new Watch(id, signal, (state, html) => this.#receive(state, html));
    this.changes = new Changes(this.watch, (reason) => {
      this.#remark = reason;
      this.#redraw();
    });
    this.look = new LookBack(this.table, {
      length: () => this.state.moves.length,
      fields: (ply) => ({ type: "online-look", id, secret: this.watch.secret, ply }),
      onLeave: () => {
        mark(root, "data-present", null);
        refreshControls(this);
      },
      onReturn: () => this.#redraw(),
    });
  }

  /**
   * Asks for a change to the game as the player sees it.
   * @param {string} action
   * @param {string} move
   * @param {() => void} [onStored]
   */
  act(action, move = "", onStored) {
    if (this.changes.pending) return this.table.say("One moment: the server has yet to confirm your last step.");
    const change = { version: this.state.version, action, move, ply: this.state.moves.length };
    this.table.board.lock();
    this.changes.send(change, onStored);
    setTimeout(() => {
      const waiting = this.changes.pending === change && !this.state.problem && !this.signal.aborted;
      if (waiting) this.table.say(move ? "Sending your move…" : "Sending…");
    }, SLOW_MS);
  }

  /**
   * @param {OnlineState} update
   * @param {string} html
   */
  #receive(update, html) {
    const before = this.state;
    const { problem, title } = update;
    this.#remembered = problem?.code === "unavailable" && !update.version && before.version > 0;
    const state = this.#remembered ? { ...before, problem, title, can: [] } : update;
    this.state = state;
    this.#html = html;
    document.title = `${state.title} · Checkers`;
    this.changes.compare(state);
    const news = before.version && state.version && state.version !== before.version;
    if (news && state.side && state.rematch && !before.rematch) go(`/g/${state.rematch}`);
    if (news && state.outcome && !before.outcome) sound(state.outcome.result === state.side ? "win" : "end");
    if (news && state.joined && !before.joined) sound("crown");
    if (state.side && !state.joined && !this.invitation.input.value) this.invitation.show(this.watch.link);
    this.#notePresence();

    // A player is brought back to the present by anything that they may have to answer.
    if (this.look.ply === null) this.#draw();
    else if (state.problem || (news && state.side)) this.look.go(Infinity);
    else if (news) this.look.go(this.look.ply);
  }

  #notePresence() {
    const { side, joined, present = [], problem } = this.state;
    const here = present.some((other) => other !== side);
    clearTimeout(this.#presenceTimer);
    if (!side || !joined || problem || here === this.#friendHere) return;
    this.#presenceTimer = setTimeout(() => {
      this.#friendHere = here;
      if (!this.signal.aborted) announce(here ? "Your friend is here." : "Your friend is away.");
    }, PRESENCE_MS);
  }

  #redraw() {
    this.#drawn = "";
    this.look.end();
    this.#draw();
  }

  /** Draws the latest update, once the board has finished with the one before. */
  #draw() {
    // No move may be made on a board that is about to be replaced.
    if (this.#drawn !== keyOf(this.state)) this.table.board.lock();
    this.#drawing = this.#drawing.then(() => this.#show()).catch(reportError);
  }

  /** @param {string} key of the update to be drawn */
  #partsToKeep(key) {
    if (this.#remembered) return ["board", "moves", "dark", "light"];
    // A friend's coming or going leaves a half-made jump alone.
    if (key === this.#drawn) return ["board", "moves", "status"];
    return this.#drawn && this.changes.pending ? ["board", "moves"] : [];
  }

  async #show() {
    if (this.look.ply !== null || this.signal.aborted) return;
    const { version, problem, present = [] } = this.state;
    const key = keyOf(this.state);
    const parts = parse(this.#html);
    for (const name of this.#partsToKeep(key)) find(`[data-part=${name}]`, parts).remove();
    this.#drawn = key;
    await this.table.show(parts);
    if (this.signal.aborted) return;
    if (this.changes.pending || this.state.version !== version) this.table.board.lock();
    mark(this.root, "data-present", !problem && ` ${present.join(" ")}`);
    refreshControls(this);
    if (this.#remark) this.table.say(this.#remark);
    this.#remark = "";
  }
}
