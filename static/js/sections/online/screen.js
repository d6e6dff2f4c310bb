// The online screen: draws each update of a game, and says what changed.

import { showPast, wireLooking } from "../../board/look.js";
import { celebrate } from "../../board/motion.js";
import { Table } from "../../board/table.js";
import { find, mark, onActions } from "../../lib/dom.js";
import { line } from "../../lib/line.js";
import { announce } from "../../lib/messages.js";
import { isLocal } from "../../lib/qr.js";
import { go, rename } from "../../lib/router.js";
import { fieldsOf } from "../../lib/rule-sets.js";
import { connection, ONLINE, stop } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";
import { say } from "../../lib/words.js";
import { currentGame } from "../../store/games.js";
import { askToKeep } from "../../store/keeping.js";
import { sendChange, startOnline } from "../../store/online.js";
import { loadSeat } from "../../store/seats.js";
import { LEVELS, settings } from "../../store/settings.js";
import { onStored } from "../../store/storage.js";
import { Alerts } from "./alerts.js";
import { OnlineClocks } from "./clocks.js";
import { drawControls, otherOf, wireControls } from "./controls.js";
import { createGame } from "./create.js";
import { LinkCard } from "./link.js";
import { Remarks } from "./remarks.js";
import { seek, stopSeeking } from "./seek.js";
import { Watch } from "./watch.js";

/** @import { View } from "../../board/types.js" */
/** @import { OnlineState } from "../../store/online-types.js" */

/**
 * @typedef {object} State
 * @property {OnlineState} game as the latest update told it
 * @property {Partial<View>} view of it
 * @property {number | null} ply the earlier position on show
 * @property {string} remark a refusal
 * @property {number} sent the version on which a change was last sent
 * @property {boolean} [held] the view was kept back for that change
 */

/** A friend's coming or going is announced once it has lasted this long, so a reload is not. */
const PRESENCE_MS = 3000;

/** @type {OnlineState} */
const UNKNOWN = {
  id: "",
  version: 0,
  joined: false,
  moves: [],
  fen: "",
  yourTurn: false,
  can: [],
  created: 0,
  moved: 0,
};

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  startOnline();
  const root = find(".online", main);
  const screen = new OnlineScreen(root, signal);
  /** @param {{code: string, message: string}} error */
  function refused({ code, message }) {
    const title = say(code === "unavailable" ? "js.online.unavailable" : "js.online.not-made");
    screen.table.show({ status: { title, detail: message, tone: "urgent" } });
  }
  stopSeeking();
  if ("seeks" in root.dataset) startSeeking(screen, refused);
  else screen.watch.open(await (root.dataset.id || createGame(root.dataset.asked ?? "", refused)));
}

/**
 * @param {OnlineScreen} screen
 * @param {import("./seek.js").Seeker["refused"]} refused
 */
function startSeeking({ root, signal, table, watch }, refused) {
  delete document.documentElement.dataset.veil;
  onActions(root, {
    meanwhile() {
      const [game, { vs, rules }] = [currentGame(), settings()];
      go(
        game && !game.outcome && LEVELS.includes(game.vs)
          ? "/"
          : `/?${fieldsOf({ vs: LEVELS.includes(vs) ? vs : "easy", rules })}`,
      );
    },
    "stop-seeking"() {
      stopSeeking();
      go("/");
    },
  });
  let seeking = true;
  const noteLoss = () =>
    seeking && line.lost && refused({ code: "unavailable", message: say("js.online.seeking-later") });
  connection.addEventListener("away", noteLoss, { signal });
  noteLoss();
  seek({
    rules: JSON.parse(root.dataset.asked ?? "").rules,
    signal,
    refused,
    waiting(alone) {
      const detail = say(alone ? "js.online.seeking-alone" : "js.online.seeking-others");
      table.show({ status: { title: say("js.online.seeking"), detail, tone: "calm" } });
    },
    found(id) {
      seeking = false;
      rename(`/g/${id}`);
      watch.open(id);
    },
  });
}

export class OnlineScreen {
  /** @type {State} */
  state = { game: UNKNOWN, view: {}, ply: null, remark: "", sent: -1 };
  #friendHere = true;
  #presenceTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.table = new Table(root, signal, (move) => this.act("move", move));
    this.invitation = new LinkCard(find(".invitation", root));
    root.toggleAttribute("data-local", isLocal());
    this.watch = new Watch(signal, (game, view) => this.#receive(game, view));
    // A new watch brings a new reading.
    this.clocks = new OnlineClocks(root, signal, () => this.watch.open());
    onStored(
      (key) => key === `seat.${this.state.game.id}` && this.state.held && !this.#pending && this.#draw(),
      signal,
    );
    const now = () => ({ ply: this.state.ply, length: this.state.game.moves.length });
    wireLooking(root, now, (ply) => ply === this.state.ply || this.#update({ ply }));
    this.remarks = new Remarks(this);
    this.alerts = new Alerts(this);
    this.onChange = wireControls(this);
  }

  /** Whether a change is on its way, or confirmed but not yet in an update. */
  get #pending() {
    const { game, sent } = this.state;
    return !!loadSeat(game.id)?.unsent || sent === game.version;
  }

  /**
   * Asks for a change to the game as the player sees it.
   * @param {string} action
   */
  act(action, move = "") {
    if (this.#pending) return this.table.say(say("js.online.one-moment"));
    const { id, version, moves, clock, side, outcome } = this.state.game;
    const left = move && clock && side ? Math.round(this.clocks.faces.left(side)) : undefined;
    this.state = { ...this.state, remark: "", sent: version };
    if (!outcome) this.table.expect(say(move ? "js.online.sending-move" : "js.online.sending"));
    sendChange(id, { version, action, move, ply: moves.length, left }, this.signal, (refusal) => {
      // If the game has ended meanwhile, its result says why nothing was done.
      const remark = this.state.game.outcome && !outcome ? "" : refusal;
      this.#update(refusal ? { remark, ply: null, sent: -1 } : {});
    });
  }

  /**
   * @param {OnlineState} update
   * @param {View} view
   */
  #receive(update, view) {
    const { game: before, ply } = this.state;
    const { problem, title = "" } = update;
    // If the server has lost sight of the game, only its status counts.
    const remembered = problem?.code === "unavailable" && !update.version && before.version > 0;
    const game = remembered ? { ...before, problem, title, can: [] } : update;
    const news = before.version && game.version && game.version !== before.version;
    this.state = {
      ...this.state,
      game,
      view: remembered ? { status: view.status } : view,
      ply,
      remark: news ? "" : this.state.remark,
    };
    // With no reading to go by, the clocks stop where they are.
    const stopped = before.clock && { dark: this.clocks.faces.left("dark"), light: this.clocks.faces.left("light") };
    this.clocks.show(remembered ? stopped : game.clock, game.side);
    document.title = say("js.lib.title", title);
    if (news && game.side && game.rematch && !before.rematch) go(`/g/${game.rematch}`);
    if (news && game.outcome && !before.outcome)
      celebrate(this.table.board, game.outcome.result === game.side && game.side);
    if (news && game.joined && !before.joined) sound("crown");
    if (game.side && !game.joined) this.invitation.show(this.watch.link);
    // Safari's advice would hide a board whose clock runs, so a quick game asks only once it is over.
    if (game.side && (game.outcome || !loadSeat(game.id)?.quick)) askToKeep();
    this.onChange();
    this.#notePresence();
    // A player is brought back to the present by anything that they may have to answer.
    const back = problem || (news && game.side) || (ply ?? 0) >= game.moves.length;
    return this.#update(back ? { ply: null } : {});
  }

  #notePresence() {
    const { side, joined, present = [], problem } = this.state.game;
    const here = present.some((each) => each !== side);
    const other = otherOf(this.state.game);
    clearTimeout(this.#presenceTimer);
    if (!side || !joined || problem || here === this.#friendHere) return;
    this.#presenceTimer = setTimeout(() => {
      this.#friendHere = here;
      if (!this.signal.aborted) announce(say(here ? `js.online.here.${other}` : `js.online.away.${other}`));
    }, PRESENCE_MS);
  }

  /** @param {Partial<State>} changes */
  #update(changes) {
    this.state = { ...this.state, ...changes };
    return this.#draw();
  }

  async #draw() {
    const { table, state, watch } = this;
    const { game, view, ply, remark } = state;
    // A move that waits to be confirmed stays on the board, unless the page has only just opened.
    state.held = this.#pending;
    const waiting = state.held && table.board.fen;
    if (ply !== null) showPast(table, { type: "online-look", id: game.id, secret: watch.secret, ply }, ONLINE);
    else {
      stop("view");
      await table.show(
        waiting && !game.outcome ? { ...view, board: undefined, status: game.problem && view.status } : view,
        {
          premoves: premovesOf(game),
        },
      );
    }
    if (this.#pending || !view.board) table.board.lock();
    mark(this.root, "data-present", !game.problem && ply === null && ` ${game.present?.join(" ") ?? ""}`);
    drawControls(table, this.state);
    this.remarks.draw();
    this.alerts.draw();
    if (remark) table.say(remark);
    if (state.held && !waiting && !game.problem && !game.outcome) table.expect(say("js.online.sending"));
  }
}

/** @param {OnlineState} game */
const premovesOf = ({ premoves }) =>
  premoves?.split(" ").map((move) => ({ squares: move.split(/[x-]/), captures: move.includes("x") ? [] : undefined }));
