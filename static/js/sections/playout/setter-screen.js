// The page on which a set of puzzles is made: its list, the engine's doubts, and its link.

import { WOOD } from "../../files/diagram.js";
import { closest, find, findAll, onActions } from "../../lib/dom.js";
import { ask, notify } from "../../lib/messages.js";
import { drawCode, isLocal } from "../../lib/qr.js";
import { rename } from "../../lib/router.js";
import { offer, wireSharing } from "../../lib/share.js";
import { request, stop } from "../../lib/socket.js";
import { facts, say, sentences, sideName } from "../../lib/words.js";
import { randomHex } from "../../store/games.js";
import { changeDraft, changeEntry, draft } from "../../store/set-draft.js";
import { onSettled } from "../../store/storage.js";
import { Picker } from "./picker.js";
import { answerOf, drawWorksheet, pictureOf, taskOf } from "./worksheet.js";

/** @import { Entry, Puzzle } from "../../store/set-draft.js" */

/** @param {Entry} entry */
const isDoubted = ({ puzzle }) => !!puzzle?.doubts.some(({ kind }) => kind !== "turned");

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#setter", main);
  const title = /** @type {HTMLInputElement} */ (find("[name=title]", root));
  const [list, handOut] = [find(".entries", root), find(".hand-out", root)];
  const picker = new Picker(find("#picker", root));
  /** What the engine is being asked, and what the link was last asked for. */
  const asked = { check: "", write: "" };

  function draw() {
    const { title: named, entries } = draft();
    const puzzles = entries.flatMap(({ puzzle }) => puzzle ?? []);
    const waiting = entries.filter(({ puzzle, unfit }) => !puzzle && !unfit);
    const doubted = entries.filter(isDoubted).length;
    if (title.value !== named) title.value = named;
    find(".summary", root).textContent = facts(
      entries.length > 0 && say("js.setter.count", puzzles.length + waiting.length),
      waiting.length > 0 ? say("js.setter.checking") : doubted > 0 && say("js.setter.doubted", doubted),
    );
    find(".empty", root).hidden = entries.length > 0;
    find("[data-do=clear]", root).hidden = !entries.length;
    drawEntries(list, entries);
    drawWorksheet(root, named || say("js.playout.untitled"), puzzles);
    if (waiting.length) check(waiting[0]);
    writeLink(named, waiting.length ? [] : puzzles);
  }

  /** @param {Entry} entry */
  function check({ id, fen, before, line, result }) {
    if (asked.check === id + result) return;
    asked.check = id + result;
    request("review", { type: "set-check", fen, before, line, result }, ({ state, error }) => {
      if (error && error.code !== "bad-record") return notify(error.message);
      asked.check = "";
      const current = draft().entries.find((entry) => entry.id === id);
      if (current?.result === result) changeEntry(id, { puzzle: state, unfit: !state });
    });
  }

  /** @type {(title: string, puzzles: Puzzle[]) => void} A link that no longer fits the set is taken away at once. */
  function writeLink(title, puzzles) {
    if (asked.write === JSON.stringify([title, puzzles])) return;
    asked.write = JSON.stringify([title, puzzles]);
    stop("hint");
    handOut.hidden = !puzzles.length;
    offer(handOut, {});
    find("svg path", handOut).removeAttribute("d");
    find("[data-try]", handOut).removeAttribute("href");
    if (!puzzles.length) return;
    request("hint", { type: "set-write", title, puzzles, origin: location.origin }, ({ state, error }) => {
      if (error) return notify(error.message);
      offer(handOut, { link: state.link });
      drawCode(find("svg", handOut), state.qr);
      find("[data-try]", handOut).setAttribute("href", state.link);
    });
  }

  /** @returns {Promise<boolean>} whether the draft may be replaced */
  const mayClear = async () =>
    !draft().entries.length || ask(say("js.setter.clear"), say("js.setter.clear-why"), say("js.setter.clear"));

  /** @param {string} code of a set that is to take the draft's place, and be checked afresh */
  function copy(code) {
    request("view", { type: "set-read", code }, async ({ state, error }) => {
      if (error) return notify(error.message, 15000);
      const entries = state.puzzles.map((/** @type {Puzzle} */ { fen, aim, line, given }) => {
        const result = aim === "draw" ? aim : fen.startsWith("W") ? "light" : "dark";
        return { id: randomHex(4), fen, before: [], line: given ? line : [], result };
      });
      if (await mayClear()) changeDraft({ title: state.title, entries });
    });
  }

  /** @param {Element} inside an entry's row */
  const idOf = (inside) => inside.closest("li")?.dataset.id ?? "";

  onActions(root, {
    pick: () => picker.open(),
    print: () => print(),
    clear: async () => (await mayClear()) && changeDraft({ title: "", entries: [] }),
    remove(button) {
      const row = button.closest("li");
      const onward = row?.nextElementSibling ?? row?.previousElementSibling;
      (onward ? find("[data-do=remove]", onward) : find("h1", root)).focus();
      changeDraft({ entries: draft().entries.filter(({ id }) => id !== idOf(button)) });
    },
    up(button) {
      const { entries } = draft();
      const at = entries.findIndex(({ id }) => id === idOf(button));
      if (at > 0) entries.splice(at - 1, 2, entries[at], entries[at - 1]);
      changeDraft({ entries });
    },
  });
  list.addEventListener("change", (event) => {
    const select = /** @type {HTMLSelectElement} */ (closest(event, "select"));
    changeEntry(idOf(select), { result: select.value, puzzle: undefined, unfit: false });
  });
  title.addEventListener("input", () => changeDraft({ title: title.value }));
  find(".leaving", handOut).hidden = !isLocal();
  wireSharing(handOut);
  onSettled(/^draft\.set$/, draw, signal);
  draw();

  const wanted = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  rename(location.pathname);
  if (wanted.file) picker.open(wanted.file);
  if (wanted.copy) copy(wanted.copy);
}

/** @type {(list: HTMLElement, entries: Entry[]) => void} Each row stays with its entry, and so does the focus. */
function drawEntries(list, entries) {
  const { content } = /** @type {HTMLTemplateElement} */ (list.nextElementSibling);
  const rows = new Map(findAll("li", list).map((row) => [row.dataset.id, row]));
  const focused = /** @type {HTMLElement | null} */ (
    list.contains(document.activeElement) ? document.activeElement : null
  );
  for (const [id, row] of rows) if (!entries.some((entry) => entry.id === id)) row.remove();
  let index = 0;
  entries.forEach(({ id, result, puzzle, unfit }, at) => {
    const row = rows.get(id) ?? find("li", document.importNode(content, true));
    if (list.children[at] !== row) list.insertBefore(row, list.children[at] ?? null);
    const doubts = (puzzle?.doubts ?? []).map(({ kind, side, move = "" }) =>
      say(`js.setter.doubt.${kind}`, sideName(side), move),
    );
    if (puzzle && row.dataset.fen !== puzzle.fen) find(".diagram-of", row).replaceChildren(pictureOf(puzzle, WOOD));
    Object.assign(row.dataset, { id, fen: puzzle?.fen ?? "" });
    find("h2", row).textContent = puzzle
      ? taskOf(puzzle, index)
      : say(unfit ? "js.setter.unfit" : "js.setter.checking");
    find(".answer", row).replaceChildren(...(puzzle ? answerOf(puzzle) : []));
    find(".doubts", row).textContent = sentences(...doubts);
    /** @type {HTMLSelectElement} */ (find("select", row)).value = result;
    if (!unfit) index++;
  });
  if (focused !== document.activeElement) focused?.focus();
}
