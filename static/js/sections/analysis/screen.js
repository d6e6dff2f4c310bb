// The analysis board: a game's tree, a board on which both sides move, and the aids to studying it.

import { Table } from "../../board/table.js";
import { wireImport } from "../../files/import.js";
import { prose } from "../../files/notes.js";
import { messageOf } from "../../files/pdn.js";
import { playerName, resultInWords, resultOfTag, tagOf } from "../../files/tags.js";
import { titleOfStudy } from "../../files/titles.js";
import { find, onActions } from "../../lib/dom.js";
import { announce, notify, openDialog } from "../../lib/messages.js";
import { go, rename } from "../../lib/router.js";
import { lineFragment } from "../../lib/rule-sets.js";
import { request, stop, take } from "../../lib/socket.js";
import { facts, isolate, say, sideName } from "../../lib/words.js";
import { noteHelp } from "../../store/games.js";
import { askToKeep } from "../../store/keeping.js";
import { onSettled } from "../../store/storage.js";
import { addressOfStudy, studyHolding } from "../../store/studies.js";
import { Desk } from "./desk.js";
import { forgetDraft, keepDraft, workOn } from "./drafts.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { reviewFragment } from "./link.js";
import { Notation } from "./notation.js";
import { playOn } from "./play-on.js";
import { Search } from "./search.js";
import { SetUp } from "./setup.js";
import { Share } from "./share.js";
import { Sheet } from "./sheet.js";
import { sourceOf } from "./source.js";
import { addToSet } from "./to-set.js";

/** @import { Status, View } from "../../board/types.js" */
/** @import { Study } from "../../files/study.js" */
/** @import { Sought } from "../../files/types.js" */
/** @import { Source } from "./source.js" */

/** @typedef {{fen: string, turn: string, opening: string, canMove: boolean, search: Sought}} Position the server's word on one */
/** @typedef {{source: Source, desk: Desk, loading: boolean, position: Position | null, view?: View}} State */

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
  #state = {
    source: { key: "", tree: {} },
    desk: this.#deskFor({ key: "", tree: {} }, false),
    loading: false,
    position: null,
  };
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
    const host = { play: (/** @type {string} */ move) => this.#play(move), advised: () => noteHelp(this.#gameId) };
    this.engine = new Engine(root, this.table.board, host);
    // The engine takes room from the moves, and showing nothing new brings the current one back into view.
    this.engine.toggle.addEventListener("change", () => this.table.show({}));
    this.search = new Search(root, signal, { ...host, open: (address) => this.#visit(address) });
    this.notation = new Notation(find(".tree", root), (path) => this.#move((study) => study.goTo(path)));
    this.editor = new Editor(root, signal, {
      desk: () => (this.#state.loading ? undefined : this.#state.desk),
      changed: (moved) => this.#changed(moved),
    });
    this.sheet = new Sheet(find(".sheet", root), signal, () => ({
      tree: this.#study.tree,
      title: this.#title(),
      bottom: this.table.board.facing,
    }));
    const setUp = new SetUp(find("#set-up", root), (rules, fen) => this.#startFrom(rules, fen));
    const share = new Share(find("#share-game", root), this.sheet);
    onSettled(/^study\./, () => this.#refresh(), signal);
    wireImport(root, signal);
    onActions(root, {
      first: () => this.#move((study) => study.goTo([0])),
      back: () => this.#move((study) => study.step(-1)),
      forward: () => this.#move((study) => study.step(1)),
      last: () => this.#move((study) => study.step(Infinity)),
      return: () => this.#move((study) => study.returnToGame()),
      "previous-game": () => this.#browse(this.#state.source.file?.previous),
      "next-game": () => this.#browse(this.#state.source.file?.next),
      more: () => this.#more(share),
      "set-up": () =>
        this.#whenShown(({ fen }) => setUp.open(this.#study.tree.rules ?? "", fen, this.table.board.facing)),
      review: () => this.#review(),
    });
  }

  get #study() {
    return this.#state.desk.study;
  }

  /** Of the stored game that is being studied, on which any advice counts as a hint. */
  get #gameId() {
    return this.#state.source.gameId ?? this.#state.source.saved?.game ?? "";
  }

  /** @type {(source: Source, resume: boolean) => Desk} */
  #deskFor(source, resume) {
    const { gameId, saved } = source;
    const describe = () => ({
      last: this.table.board.fen,
      bottom: this.table.board.facing,
      game: gameId ?? saved?.game,
    });
    const work = workOn(source, resume);
    return new Desk(work.study, work.saved, describe);
  }

  /** @param {(position: Position) => unknown} action that needs the position, and so waits for one that is on its way */
  #whenShown(action) {
    if (this.#state.position) action(this.#state.position);
    else this.#waiting = action;
  }

  /** @param {Share} share */
  async #more(share) {
    const { saved } = this.#state.desk;
    this.table.controls({ "#board-menu [value=drill]": saved?.tree.moves?.length });
    const choice = await openDialog(find("#board-menu", this.root));
    if (choice === "drill") go(`/openings/drill#study=${saved?.id}&side=${this.table.board.facing}`);
    if (choice === "new-board") this.#startFrom(this.#study.tree.rules, "");
    if (choice === "play-on") this.#whenShown((position) => this.#playOn(position));
    if (choice === "to-set") this.#whenShown(({ fen }) => addToSet(this.#study, fen));
    if (choice === "share") this.#whenShown(({ fen }) => share.open(this.#study, fen, this.table.board.facing));
  }

  /** Opens the game that the address names, by default where it was left. */
  async load(resume = true) {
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
      return this.#show();
    }
    this.#address = location.href;
    const source = typeof found === "string" ? { key: "", tree: {} } : found;
    this.#state = { source, desk: this.#deskFor(source, resume), loading: false, position: null };
    if (this.root.hasAttribute("data-shown")) announce(this.#title());
    if (!source.file || !before.source.file) this.editor.reset();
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

  /** @param {string} address of another game, which opens at the place that it names */
  #visit(address) {
    if (location.pathname + location.hash !== address) history.pushState(null, "", address);
    this.load(false);
  }

  /** @type {(rules: string | undefined, fen: string) => void} Opens a new board, on which nothing has been played. */
  #startFrom(rules, fen) {
    const fragment = lineFragment(rules, fen, []) || "moves=";
    forgetDraft(fragment);
    this.#visit(`/analysis#${fragment}`);
  }

  /** @param {string} move It makes a study if it is a new variation, but not if it only adds to a line. */
  #play(move) {
    if (this.#state.position?.canMove === false) return;
    this.#move(() => {
      const refusal = this.#state.desk.edit((study) => study.play(move), { keeps: (study) => study.inVariation });
      if (refusal) notify(refusal, 8000);
    });
  }

  /** @param {(study: Study) => unknown} change */
  #move(change) {
    if (this.#state.loading) return;
    change(this.#study);
    this.#show();
  }

  /** @param {boolean} moved the change may show on the board, and not only in the words about it */
  #changed(moved) {
    const { loading, position, view } = this.#state;
    if (loading) return;
    if (moved) return this.#show();
    this.#keep();
    this.#draw();
    if (position && view) this.table.show({ status: this.#status(view, position) }, { silent: true });
  }

  /** Follows what another tab has done to the study. */
  #refresh() {
    const { desk } = this.#state;
    const line = () => JSON.stringify([desk.study.moves(), desk.study.tree.tags]);
    const before = line();
    if (desk.refresh() || !desk.saved) this.#changed(line() !== before);
  }

  /** Keeps the player's place, and has the address name the study once there is one. */
  #keep() {
    const { source, desk } = this.#state;
    const safe = desk.standing === "saved";
    keepDraft(source.key, desk);
    const key = `study=${desk.saved?.id}`;
    if (!safe || source.key === key) return;
    if (source.key.startsWith("study=")) notify(say("js.analysis.forked"), 15000);
    source.key = key;
    keepDraft(key, desk);
    rename(`/analysis#${key}`);
    this.#address = location.href;
    announce(say("js.analysis.now-a-study"));
    askToKeep();
  }

  #show() {
    const { source } = this.#state;
    const study = this.#study;
    this.#state.position = null;
    this.#keep();
    this.#draw();
    this.table.expect(say("js.board.look-waits"));
    this.engine.follow(null);
    this.search.follow();

    const line = { rules: study.tree.rules, fen: study.tree.fen ?? "", moves: study.moves() };
    const [dark, light] = ["Black", "White"].map((name) =>
      isolate(playerName(tagOf(study.tree, name))).slice(0, MAX_NAME),
    );
    const end = study.atGameEnd ? this.#end() : null;
    request(
      "view",
      { type: "analysis-show", ...line, dark, light, end, bottom: source.bottom },
      async ({ table: view, state, error }, still) => {
        if (error) return this.#refused(error.message);
        this.search.follow(state);
        this.sheet.follow(line.moves, state.fen);
        await still(this.table.show({ ...view, status: this.#status(view, state) }));
        this.#state = { ...this.#state, position: state, view };
        this.root.dataset.shown = "";
        this.#draw();
        this.engine.follow(line);
        this.#waiting(state);
        this.#waiting = () => {};
      },
    );
  }

  /** @type {(view: View, position: Position) => Status} the server's, unless the game has something to say */
  #status({ status }, { turn }) {
    const study = this.#study;
    const comment = !this.editor.writing && prose(study.comment());
    return { ...status, detail: comment || (study.atStart && this.#task(turn)) || status.detail };
  }

  /** How the game ended, by its tag. A stored game knows the reason too. */
  #end() {
    const { end } = this.#state.source;
    const result = resultOfTag(tagOf(this.#study.tree, "Result"), this.#study.tree.rules);
    return result && { result, reason: end?.result === result ? end.reason : "" };
  }

  /** @param {string} message why a damaged game cannot be followed this far */
  #refused(message) {
    notify(message, 15000);
    if (!this.#study.atStart) return this.#move((study) => study.goTo([0]));
    if (this.#state.source.key) this.#startFrom("", "");
  }

  /**
   * Puts a problem's result as its task.
   * @param {string} turn
   */
  #task(turn) {
    const end = this.#end();
    if (!this.#study.tree.fen || !end || this.#gameId) return "";
    const aim = end.result === "draw" ? "draw" : end.result === turn ? "win" : "loss";
    return say(`js.analysis.task.${aim}`, sideName(turn), aim === "loss" ? sideName(end.result) : "");
  }

  #title() {
    const { tree } = this.#study;
    return this.#state.desk.saved ? titleOfStudy(tree) : tagOf(tree, "Event") || say("js.analysis.title");
  }

  /** Draws all but the table, which waits for the server. */
  #draw() {
    const { desk, source } = this.#state;
    const [{ study }, { file }] = [desk, source];
    const other = desk.saved
      ? undefined
      : studyHolding(source.gameId, source.tree.moves?.map(({ move }) => move) ?? []);
    desk.hasOther = !!other;
    Object.assign(find("[data-study]", this.root), { hidden: !other, href: other ? addressOfStudy(other) : "" });
    this.editor.draw(desk);
    this.notation.draw(study, source.notes ?? []);
    const result = study.tree.fen ? "" : resultInWords(tagOf(study.tree, "Result"), study.tree.rules);
    const heading = find("h1", this.root);
    heading.textContent = this.#title();
    find(".study-head p", this.root).textContent = facts(
      tagOf(study.tree, "Date"),
      result,
      this.#state.position?.opening,
    );
    Object.assign(find(".in-file a", this.root), { textContent: file?.label, href: file?.list ?? "/games" });

    const shown = { return: study.inVariation, ".in-file": file };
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
  #playOn(position) {
    if (position.canMove) playOn(find("#play-on", this.root), position, this.#study.tree.rules, this.#gameId);
    else this.table.say(say("js.analysis.stuck"));
  }

  #review() {
    const study = this.#study;
    const { gameId } = this.#state.source;
    noteHelp(this.#gameId);
    const own = gameId && !study.inVariation && study.recorded;
    go(`/review#${own ? `game=${gameId}` : reviewFragment(study)}`);
  }
}
