// A file of the library: its games or problems, as a list that can be searched.

import { wireImport } from "../../files/import.js";
import { indexOf } from "../../files/indexing.js";
import { addressOf, keepSearch, library, readFile, searchOf } from "../../files/library.js";
import { matching } from "../../files/search.js";
import { resultInWords } from "../../files/tags.js";
import { occasionOf, titleOfRow } from "../../files/titles.js";
import { find, onActions } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { facts, say, sideName } from "../../lib/words.js";
import { annotateFile } from "./annotate.js";
import { tell } from "./export.js";
import { askName, askToRemove } from "./library.js";
import { GameList } from "./list.js";

/** @import { Entry, OpenFile, Row } from "../../files/types.js" */

/** The count is spoken once the typing pauses. */
const SPEAK_MS = 600;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const root = find("#file", main);
  wireImport(root, signal);
  addEventListener("hashchange", () => location.pathname === "/games/file" && go(location.href), { signal });
  const id = new URLSearchParams(location.hash.slice(1)).get("id");
  const listed = (await library()).findLast((file) => !id || file.id === id);
  const file = listed && (await readFile(listed));
  if (file) showFile(root, file, signal);
  else {
    for (const part of [".file-search", "[data-do=rename]", "[data-do=annotate-file]", "[data-do=remove]"])
      find(part, root).hidden = true;
    find(".empty", root).hidden = false;
    find(".empty", root).textContent = say("js.games.no-file");
  }
  root.dataset.shown = "";
}

/**
 * @param {HTMLElement} root
 * @param {OpenFile} file
 * @param {AbortSignal} signal
 */
function showFile(root, file, signal) {
  const form = /** @type {HTMLFormElement} */ (find(".file-search", root));
  const found = find(".found", root);
  const problems = file.rows.filter((row) => row.toPlay).length > file.rows.length / 2;
  const bad = file.rows.filter((row) => row.error).length;
  const all = say(`js.store.count.${problems ? "problem" : "game"}`, file.rows.length);
  let search = searchOf(file);
  let speech = 0;

  const list = new GameList(
    root,
    (/** @type {Row} */ row) => entryOf(file, row),
    (page) => keepSearch(file, { ...search, page }),
  );
  function draw() {
    const rows = matching(file, search);
    list.show(rows, search.page);
    found.textContent = rows === file.rows ? all : say("js.games.found", rows.length, all);
  }

  onActions(root, {
    "annotate-file": () => annotateFile(root, file, signal).catch(tell),
    async rename() {
      find("h1", root).textContent = file.name = await askName(root, file);
    },
    remove: async () => (await askToRemove(file)) && go("/games"),
  });
  // If this fails, the first search by position tries again and says why.
  indexOf(file, find(".shelf-body .indexing", root)).catch(() => {});

  root.toggleAttribute("data-problems", problems);
  find("[data-to-set]", root).hidden = !problems;
  find("[data-to-set] a", root).setAttribute("href", `/puzzles/new-set#file=${file.id}`);
  find("h1", root).textContent = file.name;
  find("[data-do=annotate-file]", root).hidden = !file.rows.some((row) => row.plies && !row.error);
  find(".switch", form).hidden = !bad;
  find(".switch span", form).textContent = say("js.games.only-bad", bad);
  for (const name of /** @type {const} */ (["player", "event", "year"])) form[name].value = search[name];
  form.bad.checked = search.bad;
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    search = {
      player: form.player.value,
      event: form.event.value,
      year: form.year.value,
      bad: form.bad.checked,
      page: 1,
    };
    keepSearch(file, search);
    draw();
    clearTimeout(speech);
    speech = setTimeout(() => signal.aborted || announce(say("join.stop", found.textContent ?? "")), SPEAK_MS);
  });
  draw();
}

/**
 * @param {OpenFile} file
 * @param {Row} row
 * @returns {Entry}
 */
function entryOf(file, row) {
  const title = titleOfRow(row);
  const note = facts(say("js.games.number", row.n), ...occasionOf(row), !!row.notes && say("js.games.has-note"));
  if (row.error) return { title, note, outcome: say("js.games.row-error", row.error), tone: "bad" };
  const length = row.plies > 0 && say("js.games.count.move", Math.ceil(row.plies / 2));
  const outcome = facts(
    row.toPlay ? say("js.files.to-play", sideName(row.toPlay)) : resultInWords(row.result, row.rules),
    length,
  );
  return { title, note, outcome, address: addressOf(file, row), rules: row.rules, fen: row.fen, bottom: row.toPlay };
}
