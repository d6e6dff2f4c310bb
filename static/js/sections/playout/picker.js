// The dialog in which a setter ticks the problems of a library file, or the positions of a study.

import { fileWithId, library } from "../../files/library.js";
import { messageOf, readGame } from "../../files/pdn.js";
import { resultOfTag, tagOf } from "../../files/tags.js";
import { titleOfRow, titleOfStudy } from "../../files/titles.js";
import { find, findAll, mark, onActions } from "../../lib/dom.js";
import { notify, openDialog } from "../../lib/messages.js";
import { take } from "../../lib/socket.js";
import { facts, say, sideName } from "../../lib/words.js";
import { addToDraft, draft, MOST_PUZZLES } from "../../store/set-draft.js";
import { allStudies, loadStudy } from "../../store/studies.js";

/** @import { Tree } from "../../files/types.js" */
/** @import { Pick } from "../../store/set-draft.js" */
/** @typedef {{label: string, pick: () => Pick | Promise<Pick>}} Candidate */

/**
 * A result is that of the first position only, since a game's later moves may have changed it.
 * @type {(tree: Tree, plies: number) => Pick}
 */
function pickOf(tree, plies) {
  const moves = (tree.moves ?? []).map(({ move }) => move);
  const result = (!plies && tree.fen && resultOfTag(tagOf(tree, "Result"), "")) || "";
  return { fen: tree.fen ?? "", before: moves.slice(0, plies), line: moves.slice(plies), result };
}

/** @type {(id: string) => Candidate[]} */
function inStudy(id) {
  const tree = loadStudy(id)?.tree ?? {};
  const moves = tree.moves ?? [];
  const second = Number(tree.fen?.startsWith("W") ?? false);
  return (moves.length ? moves : [undefined]).map((node, i) => ({
    label: node ? say("js.setter.before-move", ((i + second) >> 1) + 1, node.move) : titleOfStudy(tree),
    pick: () => pickOf(tree, i),
  }));
}

/** @type {(id: string) => Promise<Candidate[]>} */
async function inFile(id) {
  const file = await fileWithId(id);
  if (!file) return [];
  const problems = file.rows.filter(({ toPlay, error, rules }) => toPlay && !error && !rules);
  return problems.map((row) => ({
    label: facts(say("js.games.number", row.n), titleOfRow(row), say("js.files.to-play", sideName(row.toPlay ?? ""))),
    pick: async () =>
      row.plies
        ? pickOf(await readGame(file.blob.slice(row.from, row.to), file), 0)
        : { fen: row.fen ?? "", before: [], line: [], result: resultOfTag(row.result, "") ?? "" },
  }));
}

export class Picker {
  /** @type {Candidate[]} */
  #candidates = [];

  /** @param {HTMLElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.source = /** @type {HTMLSelectElement} */ (find("select", dialog));
    dialog.addEventListener("change", ({ target }) => (target === this.source ? this.#list() : this.#count()));
    onActions(dialog, { fill: () => this.#fill() });
  }

  #boxes = () => /** @type {HTMLInputElement[]} */ (findAll(".candidates input", this.dialog));
  #ticked = () => this.#boxes().flatMap((box, i) => (box.checked ? this.#candidates[i] : []));
  #room = () => MOST_PUZZLES - draft().entries.length;

  /** @param {string} [file] the id of the one to begin with */
  async open(file) {
    const files = (await library()).map(({ id, name }) => new Option(name, `file=${id}`, false, id === file));
    const studies = allStudies().filter(({ tree }) => !tree.rules);
    this.source.replaceChildren(
      ...files,
      ...studies.map(({ id, tree }) => new Option(titleOfStudy(tree), `study=${id}`)),
    );
    await this.#list();
    if (!(await openDialog(this.dialog))) return;
    const picks = [];
    try {
      for (const { pick } of this.#ticked()) picks.push(await pick());
    } catch (error) {
      notify(messageOf(error), 15000);
    }
    const left = addToDraft(picks);
    if (left) notify(say("js.setter.no-room", left, MOST_PUZZLES), 15000);
  }

  async #list() {
    const [kind, id] = this.source.value.split("=");
    this.#candidates = await take("file")(kind === "file" ? inFile(id) : id ? inStudy(id) : []);
    const labels = this.#candidates.map(({ label }) => {
      const row = Object.assign(document.createElement("label"), { className: "switch" });
      row.append(Object.assign(document.createElement("input"), { type: "checkbox" }), label);
      return row;
    });
    find(".candidates", this.dialog).replaceChildren(...labels);
    this.#count();
  }

  /** Ticks as many as the set has room for, going on from the last that is ticked. */
  #fill() {
    const boxes = this.#boxes();
    const from = boxes.findLastIndex(({ checked }) => checked) + 1;
    for (const box of boxes.slice(from, from + Math.max(this.#room() - this.#ticked().length, 0))) box.checked = true;
    this.#count();
  }

  #count() {
    const [{ length }, some] = [this.#ticked(), this.#candidates.length > 0];
    const none = this.source.value ? "js.setter.no-problems" : "js.setter.no-sources";
    find("[role=status]", this.dialog).textContent = some ? say("js.setter.ticked", length, this.#room()) : say(none);
    find(".entry", this.dialog).hidden = !this.source.value;
    find(".buttons", this.dialog).hidden = !some;
    mark(find("[value=add]", this.dialog), "disabled", !length && "true");
  }
}
