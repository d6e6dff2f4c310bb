// The analysis board: a game's tree, a board on which both sides move, and the engine.
import { Table, viewOf } from "../../board/table.js";
import { wireImport } from "../../files/import.js";
import { messageOf } from "../../files/pdn.js";
import { playerName, resultInWords, tagOf } from "../../files/tags.js";
import { find, onActions } from "../../lib/dom.js";
import { announce, ask, notify, openDialog } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { request, stop, take } from "../../lib/socket.js";
import { facts, say, sideName } from "../../lib/words.js";
import { noteHelp } from "../../store/games.js";
import { settings } from "../../store/settings.js";
import { keepDraft, studyOf } from "./drafts.js";
import { Engine } from "./engine.js";
import { lineFragment } from "./link.js";
import { Notation } from "./notation.js";
import { SetUp } from "./setup.js";
import { Share } from "./share.js";
import { sourceOf } from "./source.js";
import { Study } from "./study.js";

/** @import { View } from "../../board/table.js" */
/** @import { Source } from "./source.js" */

/** @typedef {{fen: string, turn: string, opening: string, canMove: boolean}} Position the server's word on one */
/** @typedef {{source: Source, study: Study, loading: boolean, position: Position | null, view?: View}} State */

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
  /** @type {State} */
  #state = { source: { key: "", tree: {} }, study: new Study({}), loading: false, position: null };
  /** @type {(position: Position) => unknown} waits for a position that is on its way */
  #waiting = () => {};
  /** Of the game on show. */
  #address = "";

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.table = new Table(root, signal, (move) => this.#play(move));
    this.engine = new Engine(find(".engine", root), this.table.board, () => noteHelp(this.#state.source.gameId ?? ""));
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
      "previous-game": () => this.#browse(this.#state.source.file?.previous),
      "next-game": () => this.#browse(this.#state.source.file?.next),
      "set-up": () => this.#whenShown(({ fen }) => setUp.open(fen, this.table.board.facing)),
      "play-on": () => this.#whenShown((position) => this.#playOn(position)),
      share: () => this.#whenShown(({ fen }) => share.open(this.#state.study, fen)),
      review: () => this.#review(),
    });
  }

  /** @param {(position: Position) => unknown} action that needs the position, and so waits for one that is on its way */
  #whenShown(action) {
    if (this.#state.position) action(this.#state.position);
    else this.#waiting = action;
  }

  /** Opens the game that the address names. */
  async load() {
    const before = this.#state;
    this.#state = { ...before, loading: true, position: null };
    this.table.board.lock();
    this.engine.follow(null);
    stop("view");
    const found = await take("file")(sourceOf(location.hash.slice(1)).catch(messageOf));
    if (typeof found === "string") notify(found, 15000);
    // A game that cannot be opened leaves the one before it on show.
    if (typeof found === "string" && this.#address) {
      rename(this.#address);
      this.#state = { ...before, loading: false };
      if (!before.position) return this.#show();
      return this.#state.view && this.table.show(this.#state.view);
    }
    this.#address = location.href;
    const source = typeof found === "string" ? { key: "", tree: {} } : found;
    this.#state = { source, study: studyOf(source), loading: false, position: null };
    if (this.root.hasAttribute("data-shown")) announce(this.#title());
    this.table.board.bottom = "";
    this.table.board.forget();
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
    if (location.hash !== `#${key}`) history.pushState(null, "", `#${key}`);
    this.load();
  }

  /** @param {string} move */
  #play(move) {
    this.#move((study) => study.play(move) || notify(say("js.analysis.too-deep"), 8000));
  }

  async #cut() {
    const text = say("js.analysis.cut-why", this.#state.study.moves().at(-1) ?? "");
    if (await ask(say("js.analysis.cut-ask"), text, say("js.analysis.cut"))) this.#move((study) => study.cut());
  }

  /** @param {(study: Study) => unknown} change */
  #move(change) {
    if (this.#state.loading) return;
    change(this.#state.study);
    this.#show();
  }

  #show() {
    const { study, source } = this.#state;
    this.#state.position = null;
    this.#draw();
    keepDraft(source, study);
    this.table.expect(say("js.board.look-waits"));
    this.engine.follow(null);

    const line = { fen: study.tree.fen ?? "", moves: study.moves() };
    const [dark, light] = ["Black", "White"].map((name) => playerName(tagOf(study.tree, name)).slice(0, MAX_NAME));
    const end = study.atGameEnd ? source.end : null;
    request(
      "view",
      { type: "analysis-show", ...line, dark, light, end, bottom: source.bottom },
      async ({ html = "", state, error }, still) => {
        if (error) return this.#refused(error.message);
        const view = viewOf(html);
        view.status.detail = study.comment() || (study.atStart && this.#task(state.turn)) || view.status.detail;
        await still(this.table.show(view));
        this.#state = { ...this.#state, position: state, view };
        this.root.dataset.shown = "";
        this.#draw();
        this.engine.follow(line);
        this.#waiting(state);
        this.#waiting = () => {};
      },
    );
  }

  /** @param {string} message why a damaged game cannot be followed this far */
  #refused(message) {
    notify(message, 15000);
    if (!this.#state.study.atStart) return this.#move((study) => study.goTo([0]));
    if (this.#state.source.key) this.#startFrom("");
  }

  /**
   * Puts a problem's result as its task.
   * @param {string} turn
   */
  #task(turn) {
    const { tree, end, gameId } = this.#state.source;
    if (!tree.fen || !end || gameId) return "";
    const aim = end.result === "draw" ? "draw" : end.result === turn ? "win" : "loss";
    return say(`js.analysis.task.${aim}`, sideName(turn), aim === "loss" ? sideName(end.result) : "");
  }

  #title() {
    return tagOf(this.#state.study.tree, "Event") || say("js.analysis.title");
  }

  /** Draws all but the table, which waits for the server. */
  #draw() {
    const { study, source } = this.#state;
    const { file } = source;
    this.notation.draw(study, source.notes ?? []);
    const result = study.tree.fen ? "" : resultInWords(tagOf(study.tree, "Result"));
    const heading = find("h1", this.root);
    heading.textContent = heading.title = this.#title();
    const about = facts(tagOf(study.tree, "Date"), result, this.#state.position?.opening);
    find(".study-head span", this.root).textContent = file && about ? `· ${about}` : about;
    find(".study-head a", this.root).textContent = file?.label ?? "";
    find(".study-head a", this.root).hidden = !file;

    const shown = { return: study.inVariation, cut: study.canCut, "previous-game": file, "next-game": file };
    const idle = {
      first: study.atStart,
      back: study.atStart,
      forward: study.atLineEnd,
      last: study.atLineEnd,
      "previous-game": !file?.previous,
      "next-game": !file?.next,
      review: !study.wholeLine().length,
    };
    this.table.controls(shown, idle);
  }

  /** @param {Position} position */
  async #playOn({ fen, turn, canMove }) {
    if (!canMove) return this.table.say(say("js.analysis.stuck"));
    const dialog = find("#play-on", this.root);
    const form = /** @type {HTMLFormElement} */ (find("form", dialog));
    form.vs.value = settings().vs;
    form.side.value = turn;
    if (!(await openDialog(dialog))) return;
    noteHelp(this.#state.source.gameId ?? "");
    go(`/?${new URLSearchParams({ vs: form.vs.value, side: form.side.value, fen })}`);
  }

  #review() {
    const study = this.#state.study;
    const { gameId } = this.#state.source;
    noteHelp(gameId ?? "");
    const own = gameId && !study.inVariation && study.recorded;
    go(`/review#${own ? `game=${gameId}` : lineFragment(study.tree.fen ?? "", study.wholeLine())}`);
  }
}
