// Search by position: the book's moves where the board stands, the moves played there, and the games that got there.

import { messageOf } from "../../files/pdn.js";
import { hitsIn, movesOf } from "../../files/positions.js";
import { closest, find, findAll, mark, onActions } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { facts, say } from "../../lib/words.js";
import { onSettled, tab } from "../../store/storage.js";
import { drawBook } from "./book.js";
import { collections } from "./collections.js";

/** @import { Hit, Played } from "../../files/positions.js" */
/** @import { Sought } from "../../files/types.js" */
/** @import { BookMove } from "./book.js" */
/** @import { Collection } from "./collections.js" */

/** @typedef {{play: (move: string) => void, open: (address: string) => void, advised: () => void}} Host */

const PAGE_SIZE = 20;
/** The least part of a bar, in percent, that has room for its number. */
const LABELLED = 18;

export class Search {
  /** @type {{sought?: Sought, book?: BookMove[], games?: Promise<void>, loaded: Collection[] | string, shown: number}} loaded, or why not */
  #state = { loaded: "", shown: PAGE_SIZE };

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   * @param {Host} host
   */
  constructor(root, signal, host) {
    this.root = root;
    this.host = host;
    this.card = find(".search", root);
    const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (find(`[name=${name}]`, root));
    this.toggle = field("search");
    this.reversed = field("reversed");
    this.scope = field("scope");
    for (const box of [this.toggle, this.reversed]) box.checked = tab(`seek.${box.name}`) === "on";
    this.scope.value = tab("seek.scope") ?? "all";
    for (const input of [this.toggle, this.reversed, this.scope]) {
      input.addEventListener("change", async () => {
        tab(`seek.${input.name}`, input === this.scope ? input.value : input.checked ? "on" : "off");
        await (input === this.toggle ? this.#load() : this.#draw());
        if (this.toggle.checked) announce(find(".tally span", this.card).textContent ?? "");
      });
    }
    onActions(this.card, {
      played: ({ value }) => this.#state.sought && host.play(value),
      book: ({ value }) => this.#state.sought && host.play(value),
      "more-games": () => this.#more(),
    });
    this.card.addEventListener("click", (event) => {
      const address = closest(event, "a")?.getAttribute("href");
      if (!address || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      host.open(address);
    });
    onSettled(/^game\./, () => this.#load(), signal);
    this.#load();
  }

  /** @param {{search: Sought, book?: BookMove[]}} [position] none while the board is changing */
  follow(position) {
    this.#state = { ...this.#state, sought: position?.search, book: position?.book, shown: PAGE_SIZE };
    this.#draw();
    find(".found-here", this.card).scrollTop = 0;
  }

  async #load() {
    this.#draw();
    if (!this.toggle.checked) return;
    const games = collections(find(".indexing", this.card))
      .catch(messageOf)
      .then((loaded) => {
        if (this.#state.games !== games) return;
        this.#state.loaded = loaded;
        this.#draw();
      });
    this.#state.games = games;
    await games;
  }

  #more() {
    const { shown } = this.#state;
    this.#state.shown += PAGE_SIZE;
    this.#draw();
    findAll("a", this.card)[shown]?.focus();
  }

  #draw() {
    const { sought, book = [], loaded, shown } = this.#state;
    const [tally, key] = findAll(".tally span", this.card);
    this.card.hidden = !this.toggle.checked;
    this.root.toggleAttribute("data-searching", this.toggle.checked);
    mark(this.card, "aria-busy", (!sought || !loaded) && "true");
    if (this.card.hidden || !sought) return;

    const scoped =
      typeof loaded === "string" ? [] : loaded.filter(({ scope }) => ["all", scope].includes(this.scope.value));
    const found = scoped.map((games) => ({ ...games, hits: hitsIn(games.index, sought, this.reversed.checked) }));
    const count = found.reduce((sum, { hits }) => sum + hits.length, 0);
    const moves = movesOf(found);
    const empty = scoped.every(({ index }) => !index.keys.length);
    if (typeof loaded === "string") tally.textContent = loaded || say("js.analysis.searching");
    else if (count) tally.textContent = say("js.store.count.game", count);
    else tally.textContent = say(empty ? "js.analysis.nothing-to-search" : "js.analysis.not-reached");
    key.hidden = !moves.length;

    const focused = find(".found-here", this.card).contains(document.activeElement) && document.activeElement;
    const games = found.flatMap((each) => each.hits.slice(0, shown).map((hit) => ({ each, hit }))).slice(0, shown);
    find(".played", this.card).replaceChildren(...moves.map((played) => this.#moveRow(played)));
    find(".reached", this.card).replaceChildren(...games.map(({ each, hit }) => this.#gameRow(each, hit)));
    find("[data-do=more-games]", this.card).hidden = count <= shown;
    if (focused && !focused.isConnected) {
      (findAll(".played button", this.card)[0] ?? find(".tally", this.card)).focus({ preventScroll: true });
    }
    drawBook(find(".book", this.card), book);
    if (moves.length || book.length) this.host.advised();
  }

  /** @param {string} template */
  #row(template) {
    const model = find("li", /** @type {HTMLTemplateElement} */ (find(template, this.card)).content);
    return /** @type {HTMLElement} */ (model.cloneNode(true));
  }

  /** @param {Played} played */
  #moveRow({ move, games, dark, draw, light }) {
    const row = this.#row(".played-row");
    const label = say("js.analysis.played", games, move, dark, draw, light);
    Object.assign(find("button", row), { value: move, ariaLabel: label, title: label });
    find("b", row).textContent = move;
    find(".count", row).textContent = say("js.analysis.count", games);
    findAll(".results span", row).forEach((part, i) => {
      const share = (100 * [dark, draw, light][i]) / (dark + draw + light || 1);
      part.style.width = `${share}%`;
      part.textContent = share < LABELLED ? "" : say("js.analysis.percent", Math.round(share));
    });
    return row;
  }

  /**
   * @param {Collection} games
   * @param {Hit} hit
   */
  #gameRow({ describe, resultOf }, { game, ply, move, reversed }) {
    const row = this.#row(".reached-row");
    const [{ title, note, address }, result] = [describe(game), resultOf(game)];
    find("a", row).setAttribute("href", `${address}&at=${ply}`);
    find("b", row).textContent = title;
    const how = reversed ? say("js.analysis.reversed") : move;
    find("span", row).textContent = facts(how, result && say(`js.files.result.${result}`), note);
    return row;
  }
}
