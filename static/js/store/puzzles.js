// Progress on each puzzle, under the puzzle's id. Each field only ever moves one way,
// so two tabs or a backup restored twice cannot undo or miscount it.
import { idsOf, read, write } from "./storage.js";

/**
 * @typedef {object} Progress times are in milliseconds
 * @property {string} result the best so far
 * @property {number} at when it got that result
 * @property {{at: number, difficulty: number}} [first] the first attempt, which alone is rated
 * @property {number} [missed] when it last had a wrong move or a hint
 * @property {number} [passed] when it last came back and was solved with neither
 */
/** @typedef {Record<string, Progress>} AllProgress by puzzle id */

/** "tried" has had a wrong move or a hint; "clean" was solved with neither. */
const WORST_FIRST = ["tried", "solved", "clean"];
const ID = /^[0-9a-z]{1,15}$/;
/** A missed puzzle comes back after so many others, or so long. */
const [OTHERS_BETWEEN, REST_MS] = [5, 24 * 60 * 60 * 1000];

/** @param {any} value */
const isProgress = (value) =>
  WORST_FIRST.includes(value?.result) &&
  [value.at, value.missed ?? 0, value.passed ?? 0].every(Number.isSafeInteger) &&
  (value.first === undefined || [value.first?.at, value.first?.difficulty].every(Number.isSafeInteger));

/**
 * @param {string} id
 * @returns {Progress | null}
 */
const progressOf = (id) => read(`puzzle.${id}`, isProgress);

/** @param {Progress} progress */
const missedAt = ({ result, at, missed }) => missed ?? (result === "tried" ? at : 0);

/** @param {Progress} progress */
const playedAt = ({ at, missed = 0, passed = 0 }) => Math.max(at, missed, passed);

/** @type {(ours: Progress, theirs: Progress) => Progress} */
function join(ours, theirs) {
  const { result, at } = WORST_FIRST.indexOf(theirs.result) > WORST_FIRST.indexOf(ours.result) ? theirs : ours;
  const first = (theirs.first?.at ?? Infinity) < (ours.first?.at ?? Infinity) ? theirs.first : ours.first;
  const [missed, passed] = [
    Math.max(ours.missed ?? 0, theirs.missed ?? 0),
    Math.max(ours.passed ?? 0, theirs.passed ?? 0),
  ];
  return {
    result,
    at,
    ...(first && { first: { at: first.at, difficulty: first.difficulty } }),
    ...(missed > 0 && { missed }),
    ...(passed > 0 && { passed }),
  };
}

/**
 * @param {string} id
 * @param {Progress} progress
 * @returns {boolean} whether it adds to what was kept
 */
function keep(id, progress) {
  const kept = progressOf(id);
  const joined = join(kept ?? progress, progress);
  if (kept && JSON.stringify(joined) === JSON.stringify(join(kept, kept))) return false;
  write(`puzzle.${id}`, joined, isProgress);
  return true;
}

/** @type {(id: string, difficulty: number, at?: number) => void} */
export function noteTried(id, difficulty, at = Date.now()) {
  const kept = progressOf(id);
  if (kept?.result !== "clean")
    keep(id, { result: "tried", at, missed: at, first: kept ? undefined : { at, difficulty } });
}

/** @type {(id: string, difficulty: number, at?: number) => void} */
export function noteSolved(id, difficulty, at = Date.now()) {
  if (!progressOf(id)) keep(id, { result: "clean", at, first: { at, difficulty } });
  else keep(id, { result: "solved", at, passed: dueIds(exportPuzzles(), at).includes(id) ? at : 0 });
}

/**
 * @param {AllProgress} all
 * @returns {string[]} the ids, the one played longest ago first
 */
export const seenIds = (all) => Object.keys(all).sort((a, b) => playedAt(all[a]) - playedAt(all[b]));

/**
 * @param {AllProgress} all
 * @returns {string[]} the missed puzzles that have rested long enough to come back, oldest first
 */
export function dueIds(all, now = Date.now()) {
  const seen = seenIds(all);
  return seen.filter((id, i) => {
    const missed = missedAt(all[id]);
    const rested = seen.length - 1 - i >= OTHERS_BETWEEN || now - missed >= REST_MS;
    return all[id].result !== "clean" && missed > (all[id].passed ?? 0) && rested;
  });
}

/** @returns {AllProgress} */
export function exportPuzzles() {
  const entries = idsOf("puzzle").flatMap((id) => {
    const kept = progressOf(id);
    return kept ? [[id, join(kept, kept)]] : [];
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
