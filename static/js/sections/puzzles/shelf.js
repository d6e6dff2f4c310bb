// The way from one puzzle to the others, marked with the player's progress.

import { closest, find, findAll, mark, onActions } from "../../lib/dom.js";
import { go } from "../../lib/router.js";
import { say } from "../../lib/words.js";
import { isSolved, progressOf } from "../../store/puzzles.js";
import { onStored } from "../../store/storage.js";

/** @typedef {{grade: string, ids: string[]}} Shelf */

/**
 * @param {HTMLElement} root
 * @param {string} id of the puzzle on show
 * @param {AbortSignal} signal
 */
export function wireShelf(root, id, signal) {
  /** @type {Shelf[]} */
  const shelves = JSON.parse(root.dataset.shelves ?? "");
  const all = shelves.flatMap(({ ids }) => ids);
  const own = shelves.find(({ ids }) => ids.includes(id))?.ids ?? [];
  const tiles = find(".tiles", root);

  /** @param {string[]} ids opens the first that is unsolved, or else the first */
  const open = (ids) => go(`/puzzles/${ids.find((other) => !isSolved(other)) ?? ids[0]}`);

  function next() {
    const here = own.indexOf(id);
    // The puzzle of the day is anywhere on its shelf, so after it comes the shelf's start.
    const from = find("[data-do=daily]", root).ariaPressed === "true" ? 0 : here;
    open([...own.slice(from), ...own, ...all].filter((other) => other !== id));
  }

  function draw() {
    find("[data-do=daily] span", root).textContent = isSolved(root.dataset.daily ?? "")
      ? say("js.puzzles.result.solved")
      : say("js.puzzles.to-solve");
    for (const { grade, ids } of shelves) {
      find(`[data-do=grade][value=${grade}] span`, root).textContent = say(
        "js.puzzles.of",
        ids.filter(isSolved).length,
        ids.length,
      );
    }
    const results = own.map((other) => progressOf(other)?.result);
    findAll("a", tiles).forEach((tile, i) => {
      const result = results[i];
      mark(tile, "data-progress", result);
      mark(tile, "aria-label", result && say("join.comma", i + 1, say(`js.puzzles.result.${result}`)));
      mark(tile, "title", result && say(`js.puzzles.result.${result}`));
    });
    const solved = own.filter(isSolved).length;
    const clean = results.filter((result) => result === "clean").length;
    if (solved)
      find("[data-tally]", root).textContent = say(
        clean ? "js.puzzles.tally-clean" : "js.puzzles.tally",
        solved,
        clean,
      );
  }

  onActions(root, {
    next,
    skip: next,
    daily: () => go("/puzzles"),
    grade: (button) => open(shelves.find(({ grade }) => grade === button.value)?.ids ?? all),
  });
  onStored((key) => key.startsWith("puzzle.") && draw(), signal);
  tiles.addEventListener("keydown", (event) => walk(event, findAll("a", tiles)));
  tiles.scrollTop = find("[aria-current]", tiles).offsetTop - tiles.clientHeight / 2;
  draw();
}

/**
 * Moves focus among the tiles, which are one tab stop.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} tiles
 */
function walk(event, tiles) {
  const tile = closest(event, "a");
  if (!tile || event.altKey || event.ctrlKey || event.metaKey) return;
  const at = tiles.indexOf(tile);
  const across = tiles.filter(({ offsetTop }) => offsetTop === tiles[0].offsetTop).length;
  const steps = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - across, ArrowDown: at + across };
  const target = tiles[{ ...steps, Home: 0, End: tiles.length - 1 }[event.key] ?? -1];
  if (!target) return;
  event.preventDefault();
  tile.tabIndex = -1;
  target.tabIndex = 0;
  target.focus();
}
