// The Learn section. One lesson at a time swaps its picture for the real board.
import { Table, viewOf } from "../../board/table.js";
import { closest, find, findAll, onActions, wait } from "../../lib/dom.js";
import { notify } from "../../lib/messages.js";
import { request } from "../../lib/socket.js";
import { sound } from "../../lib/sound.js";

/** @typedef {{lesson: HTMLElement, moves: string[], verdict?: string, html: string}} State */

const REPLY_PAUSE_MS = 500;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const template = /** @type {HTMLTemplateElement} */ (find("#trial", main));
  const trial = /** @type {HTMLElement} */ (document.importNode(find(".trial", template.content), true));
  const lessons = findAll(".lesson", main);
  /** @type {State} */
  let state = { lesson: lessons[0], moves: [], html: "" };
  const table = new Table(trial, signal, (move) => send(state.lesson, [...state.moves, move]));

  /** @type {(lesson: HTMLElement, moves: string[]) => void} */
  const send = (lesson, moves) =>
    request("play", { type: "lesson", lesson: lesson.id, moves }, async ({ html = "", more, error, ...reply }) => {
      if (error) return notify(error.message, 8000);
      state = { lesson, html, ...reply.state };
      await draw(state);
      if (more) await wait(REPLY_PAUSE_MS);
    });

  /** @param {State} state */
  async function draw({ lesson, moves, verdict, html }) {
    await table.show(viewOf(html));
    table.controls({ next: lesson !== lessons.at(-1) });
    find("[data-do=next]", trial).classList.toggle("primary", verdict === "found");
    if (verdict === "found") sound("win");
    if (moves.length) return;
    for (const each of lessons) each.toggleAttribute("data-trying", each === lesson);
    if (trial.parentElement !== lesson) lesson.append(trial);
    // The words too, as far as they fit with the board.
    for (const part of [lesson, trial]) part.scrollIntoView({ block: "nearest" });
    find("[data-can]", trial).focus({ preventScroll: true });
  }

  onActions(trial, {
    retry: () => send(state.lesson, []),
    next: () => send(lessons[lessons.indexOf(state.lesson) + 1], []),
  });
  main.addEventListener("click", (event) => {
    const chosen = closest(event, ".picture")?.parentElement;
    if (chosen) send(chosen, []);
  });
}
