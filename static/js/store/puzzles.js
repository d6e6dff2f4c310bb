// Progress on each puzzle, under the puzzle's id. It only ever improves, so two
// tabs or a backup restored twice cannot undo or miscount it.
import { idsOf, read, write } from "./storage.js";

/** @typedef {{result: string, at: number}} Progress */

/** "tried" has had a wrong move or a hint; "clean" was solved with neither. */
const WORST_FIRST = ["tried", "solved", "clean"];
const ID = /^[0-9a-z]{1,15}$/;

/** @param {any} value */
const isProgress = (value) => WORST_FIRST.includes(value?.result) && Number.isSafeInteger(value.at);

/**
 * @param {string} id
 * @returns {Progress | null}
 */
export const progressOf = (id) => read(`puzzle.${id}`, isProgress);

/** @param {string} id */
export const isSolved = (id) => (progressOf(id)?.result ?? "tried") !== "tried";

/**
 * @param {string} id
 * @param {Progress} progress
 * @returns {boolean} whether it is better than what was kept
 */
function keep(id, { result, at }) {
  if (WORST_FIRST.indexOf(progressOf(id)?.result ?? "") >= WORST_FIRST.indexOf(result)) return false;
  write(`puzzle.${id}`, { result, at }, isProgress);
  return true;
}

/** @param {string} id */
export const noteTried = (id) => keep(id, { result: "tried", at: Date.now() });

/** @param {string} id */
export const noteSolved = (id) => keep(id, { result: progressOf(id) ? "solved" : "clean", at: Date.now() });

/** @returns {Record<string, Progress>} all progress by puzzle id, for a backup */
export function exportPuzzles() {
  const entries = idsOf("puzzle").flatMap((id) => {
    const kept = progressOf(id);
    return kept ? [[id, { result: kept.result, at: kept.at }]] : [];
  });
  return Object.fromEntries(entries);
}

/**
 * Adds a backup's progress, passing over whatever is not progress.
 * @param {unknown} data as exportPuzzles returned it
 * @returns {number} how many puzzles it improved
 */
export function mergePuzzles(data) {
  if (!data || typeof data !== "object" || Array.isArray(data)) return 0;
  return Object.entries(data).filter(([id, progress]) => ID.test(id) && isProgress(progress) && keep(id, progress))
    .length;
}
