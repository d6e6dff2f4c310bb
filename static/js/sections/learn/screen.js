// The Learn section. One lesson at a time swaps its picture for the real board.

import { Table } from "../../board/table.js";
import { closest, find, findAll, onActions, wait } from "../../lib/dom.js";
import { notify } from "../../lib/messages.js";
import { request } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";

/** @import { Reply } from "../../lib/types.js" */

const REPLY_PAUSE_MS = 500;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const template = /** @type {HTMLTemplateElement} */ (find("#trial", main));
  const trial = /** @type {HTMLElement} */ (document.importNode(find(".trial", template.content), true));
  const lessons = findAll(".lesson", main);
  const next = find("[data-do=next]", trial);
  let lesson = lessons[0];
  /** @type {string[]} */
  let moves = [];
  /** @type {Promise<unknown>} */
  let showing = Promise.resolve();
  const table = new Table(trial, signal, (move) => send(lesson, [...moves, move]));

  /**
   * @param {HTMLElement} wanted
   * @param {string[]} tried
   */
  function send(wanted, tried) {
    request("play", { type: "lesson", lesson: wanted.id, moves: tried }, (reply) => {
      showing = showing.then(() => show(wanted, reply));
    });
  }

  /**
   * @param {HTMLElement} wanted
   * @param {Reply} reply
   */
  async function show(wanted, { html, state, more, error }) {
    if (!html) return notify(error?.message ?? "", 8000);
    moves = state.moves;
    await table.show(html);
    next.classList.toggle("primary", state.verdict === "found");
    if (state.verdict === "found") sound("win");
    if (!moves.length) enter(wanted);
    if (more) await wait(REPLY_PAUSE_MS);
  }

  /** @param {HTMLElement} wanted */
  function enter(wanted) {
    lesson = wanted;
    if (trial.parentElement !== lesson) lesson.append(trial);
    next.hidden = lesson === lessons.at(-1);
    // The words too, as far as they fit with the board.
    for (const part of [lesson, trial]) part.scrollIntoView({ block: "nearest" });
    find("[data-can]", trial).focus({ preventScroll: true });
  }

  onActions(trial, { retry: () => send(lesson, []), next: () => send(lessons[lessons.indexOf(lesson) + 1], []) });
  main.addEventListener("click", (event) => {
    const chosen = closest(event, ".picture")?.parentElement;
    if (chosen) send(chosen, []);
  });
}
