// The open PDN file: its games or problems, as a list that can be searched.

import { addressOf, closeFile, keepSearch, openFile, searchOf } from "../../files/file.js";
import { wireImport } from "../../files/import.js";
import { matching } from "../../files/search.js";
import { known, playerName, resultInWords } from "../../files/tags.js";
import { find, onActions } from "../../lib/dom.js";
import { announce } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { facts, say, sideName } from "../../lib/words.js";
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
  onActions(root, { close: () => closeFile().then(() => go("/games")) });
  const file = await openFile();
  if (file) showFile(root, file, signal);
  else {
    for (const part of [".file-search", "[data-do=close]"]) find(part, root).hidden = true;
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

  root.toggleAttribute("data-problems", problems);
  find("h1", root).textContent = file.name;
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
  const [dark, light] = [row.dark, row.light].map(playerName);
  const players = dark || light ? say("js.games.versus", dark || "?", light || "?") : "";
  const event = known(row.event);
  const title = players || event || say(row.toPlay ? "js.games.problem" : "js.games.game", row.n);
  const note = facts(
    say("js.games.number", row.n),
    players && event,
    !event.includes(known(row.date)) && known(row.date),
    !!row.notes && say("js.games.has-note"),
  );
  if (row.error) return { title, note, outcome: say("js.games.row-error", row.error), tone: "bad" };
  const length = row.plies > 0 && say("js.games.count.move", Math.ceil(row.plies / 2));
  const outcome = facts(row.toPlay ? say("js.files.to-play", sideName(row.toPlay)) : resultInWords(row.result), length);
  return { title, note, outcome, address: addressOf(file, row), fen: row.fen, bottom: row.toPlay };
}
