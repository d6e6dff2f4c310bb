// The analysis board: a game's tree, a board on which both sides move, and the engine.

import { Table } from "../../board/table.js";
import { wireImport } from "../../files/import.js";
import { messageOf } from "../../files/pdn.js";
import { capital, joined, playerName, resultInWords, tagOf } from "../../files/tags.js";
import { find, mark, onActions, parse } from "../../lib/dom.js";
import { announce, ask, notify, openDialog } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { request, stop } from "../../lib/socket.js";
import { loadGame, saveGame } from "../../store/games.js";
import { settings } from "../../store/settings.js";
import { keepDraft, studyOf } from "./drafts.js";
import { Engine } from "./engine.js";
import { lineFragment } from "./link.js";
import { Notation } from "./notation.js";
import { SetUp } from "./setup.js";
import { Share } from "./share.js";
import { sourceOf } from "./source.js";
import { Study } from "./study.js";

/** @import { Source } from "./source.js" */

const MAX_NAME = 100;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const screen = new AnalysisScreen(find("#analysis", main), signal);
  addEventListener("hashchange", () => location.pathname === "/analysis" && screen.load(), { signal });
  screen.load();
}

class AnalysisScreen {
  /** @type {Source} */
  #source = { key: "", tree: {} };
  #study = new Study({});
  /** The server's word on the position on show. */
  #state = { fen: "", turn: "dark", opening: "", canMove: false };
  #loading = false;
  /** Counts loads and steps, so that only the latest one finishes. */
  #turn = 0;
  #drawn = -1;
  /** Said before the first position of a game. */
  #heading = "";
  /** @type {(() => unknown) | null} set while a position is on its way, to what waits for it */
  #waiting = null;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.table = new Table(root, signal, (move) => this.#play(move));
    this.engine = new Engine(find(".engine", root), this.table.board, () => this.#noteAdvice());
    this.notation = new Notation(find(".tree", root), (path) => this.#move((study) => study.goTo(path)));
    const setUp = new SetUp(find("#set-up", root), (fen) => this.#startFrom(fen));
    const share = new Share(find("#share-game", root));
    wireImport(root, signal);
    onActions(root, {
      first: () => this.#move((study) => study.goTo([0])),
      back: () => this.#move((study) => study.step(-1)),
      forward: () => this.#move((study) => study.step(1)),
      last: () => this.#move((study) => study.step(Infinity)),
      return: () => this.#move((study) => study.returnToGame()),
      cut: () => this.#cut(),
      "previous-game": () => this.#browse(this.#source.file?.previous),
      "next-game": () => this.#browse(this.#source.file?.next),
      "set-up": () => this.#whenShown(() => setUp.open(this.#state.fen, this.table.board.grid.dataset.bottom ?? "")),
      "play-on": () => this.#whenShown(() => this.#playOn()),
      share: () => this.#whenShown(() => share.open(this.#study, this.#state.fen)),
      review: () => this.#review(),
    });
  }

  /** @param {() => unknown} action that needs the position, and so waits for one that is on its way */
  #whenShown(action) {
    if (this.#waiting) this.#waiting = action;
    else action();
  }

  /** Opens the game that the address names. */
  async load() {
    const turn = ++this.#turn;
    this.#loading = true;
    this.#waiting = () => {};
    this.table.board.lock();
    this.engine.follow(null);
    stop("view");
    const found = await sourceOf(location.hash.slice(1)).catch(messageOf);
    if (turn !== this.#turn || this.signal.aborted) return;
    if (typeof found === "string") notify(found, 15000);
    this.#source = typeof found === "string" ? { key: "", tree: {} } : found;
    this.#study = studyOf(this.#source);
    this.#loading = false;
    this.#drawn = -1;
    this.#heading = this.root.hasAttribute("data-shown") ? this.#title() : "";
    this.table.board.bottom = "";
    delete this.table.board.grid.dataset.fen;
    this.#show();
  }

  /** @param {string | undefined} address of another game of the file */
  #browse(address) {
    if (!address) return;
    rename(address);
    this.load();
  }

  /** @param {string} fen */
  #startFrom(fen) {
    const key = lineFragment(fen, []) || "moves=";
    keepDraft({ key, tree: {} }, new Study({}));
    if (location.hash !== `#${key}`) history.pushState(null, "", `#${key}`);
    this.load();
  }

  /** @param {string} move */
  #play(move) {
    this.#move((study) => study.play(move) || notify("Variations can be at most 64 deep.", 8000));
  }

  /** The engine's advice on a game still being played is a hint. */
  #noteAdvice() {
    const game = this.#source.gameId && loadGame(this.#source.gameId);
    if (game && !game.outcome && !game.hinted) saveGame({ ...game, hinted: true });
  }

  async #cut() {
    const text = `${this.#study.moves().at(-1)} and the rest of its line leave this board.`;
    if (await ask("Delete from this move on?", text, "Delete")) this.#move((study) => study.cut());
  }

  /** @param {(study: Study) => unknown} change */
  #move(change) {
    if (this.#loading) return;
    change(this.#study);
    this.#show();
  }

  #show() {
    const turn = ++this.#turn;
    const [study, source] = [this.#study, this.#source];
    if (this.#drawn !== study.edits) this.notation.draw(study.tree, source.notes ?? []);
    this.#drawn = study.edits;
    this.notation.select(study.path);
    this.#refresh();
    keepDraft(source, study);
    this.table.board.lock();
    this.engine.follow(null);
    this.#waiting ??= () => {};

    const line = { fen: study.tree.fen ?? "", moves: study.moves() };
    const [dark, light] = ["Black", "White"].map((name) => playerName(tagOf(study.tree, name)).slice(0, MAX_NAME));
    const end = study.atGameEnd ? source.end : null;
    request("view", { type: "analysis-show", ...line, dark, light, end, bottom: source.bottom }, async (reply) => {
      if (reply.error) return this.#refused(reply.error.message);
      const parts = parse(reply.html ?? "");
      const remark = study.comment() || (study.atStart && this.#task(reply.state.turn));
      if (remark) find("#status span", parts).textContent = remark;
      if (this.#heading) announce(this.#heading);
      this.#heading = "";
      await this.table.show(parts);
      if (turn !== this.#turn || this.signal.aborted) return;
      this.#state = reply.state;
      this.root.dataset.shown = "";
      this.#refresh();
      this.engine.follow(line);
      const waiting = this.#waiting;
      this.#waiting = null;
      waiting?.();
    });
  }

  /** @param {string} message why a damaged game cannot be followed this far */
  #refused(message) {
    notify(message, 15000);
    if (!this.#study.atStart) return this.#move((study) => study.goTo([0]));
    if (this.#source.key) this.#startFrom("");
  }

  /**
   * Puts a problem's result as its task.
   * @param {string} turn
   */
  #task(turn) {
    const { tree, end, gameId } = this.#source;
    if (!tree.fen || !end || gameId) return "";
    const aim =
      end.result === "draw" ? " and draw" : end.result === turn ? " and win" : `, and ${capital(end.result)} wins`;
    return `${capital(turn)} to play${aim}.`;
  }

  #title() {
    return tagOf(this.#study.tree, "Event") || "Analysis board";
  }

  /** Keeps the heading and the buttons true to the place on show. */
  #refresh() {
    const study = this.#study;
    const { file } = this.#source;
    const result = study.tree.fen ? "" : resultInWords(tagOf(study.tree, "Result"));
    const heading = find("h1", this.root);
    heading.textContent = heading.title = this.#title();
    const facts = joined(tagOf(study.tree, "Date"), result, this.#state.opening);
    find(".study-head span", this.root).textContent = file && facts ? `· ${facts}` : facts;
    find(".study-head a", this.root).textContent = file?.label ?? "";
    find(".study-head a", this.root).hidden = !file;

    const shown = { return: study.inVariation, cut: study.canCut, "previous-game": file, "next-game": file };
    for (const [name, applies] of Object.entries(shown)) {
      const button = find(`[data-do=${name}]`, this.root);
      if (!applies && button === document.activeElement) this.table.board.focus(this.table.board.cursor);
      button.hidden = !applies;
    }
    const idle = {
      first: study.atStart,
      back: study.atStart,
      forward: study.atLineEnd,
      last: study.atLineEnd,
      "previous-game": !file?.previous,
      "next-game": !file?.next,
      review: !study.wholeLine().length,
    };
    for (const [name, off] of Object.entries(idle)) {
      mark(find(`[data-do=${name}]`, this.root), "aria-disabled", off && "true");
    }
  }

  async #playOn() {
    const { fen, turn, canMove } = this.#state;
    if (!canMove) return this.table.say("Nobody can move here. Go back a move to play on.");
    const dialog = find("#play-on", this.root);
    const form = /** @type {HTMLFormElement} */ (find("form", dialog));
    form.vs.value = settings().vs;
    form.side.value = turn;
    if (await openDialog(dialog)) go(`/?${new URLSearchParams({ vs: form.vs.value, side: form.side.value, fen })}`);
  }

  #review() {
    const study = this.#study;
    const { gameId } = this.#source;
    const own = gameId && !study.inVariation && study.recorded;
    go(`/review#${own ? `game=${gameId}` : lineFragment(study.tree.fen ?? "", study.wholeLine())}`);
  }
}
