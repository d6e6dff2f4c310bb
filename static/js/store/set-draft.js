// The set of puzzles that is being made. Each change is made to what is stored, so two tabs can both add to it.
import { randomHex } from "./games.js";
import { isMove } from "./shapes.js";
import { read, write } from "./storage.js";

/** @typedef {{fen: string, before: string[], line: string[], result: string}} Pick the position after some moves, with the setter's solution and result, if any */
/** @typedef {{kind: string, side: string, move?: string}} Doubt */
/** @typedef {{fen: string, aim: string, line: string[], given: boolean}} Puzzle as web/playout describes it */
/** @typedef {Pick & {id: string, puzzle?: Puzzle & {doubts: Doubt[]}, unfit?: boolean}} Entry which has one of the last two once it is checked */
/** @typedef {{title: string, entries: Entry[]}} Draft */

/** As in internal/playout. */
export const MOST_PUZZLES = 50;
const DRAFT_KEY = "draft.set";

/** @param {any} entry */
const isEntry = (entry) =>
  [entry.id, entry.fen, entry.result].every((text) => typeof text === "string") &&
  [...entry.before, ...entry.line, ...(entry.puzzle?.line ?? [])].every(isMove) &&
  (!entry.puzzle || (typeof entry.puzzle.fen === "string" && Array.isArray(entry.puzzle.doubts)));

/** @param {any} value */
const isDraft = (value) => typeof value.title === "string" && value.entries.every(isEntry);

/** @returns {Draft} */
export const draft = () => read(DRAFT_KEY, isDraft) ?? { title: "", entries: [] };

/** @param {Partial<Draft>} changes */
export const changeDraft = (changes) => write(DRAFT_KEY, { ...draft(), ...changes }, isDraft);

/** @type {(id: string, changes: Partial<Entry>) => unknown} */
export const changeEntry = (id, changes) =>
  changeDraft({ entries: draft().entries.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)) });

/** @param {Pick} pick */
const placeOf = ({ fen, before }) => [fen, ...before].join(" ");

/**
 * Adds positions while there is room. One that is there already takes the new solution and result.
 * @param {Pick[]} picks
 * @returns {number} how many found no room
 */
export function addToDraft(picks) {
  const { entries } = draft();
  let left = 0;
  for (const pick of picks) {
    const at = entries.findIndex((entry) => placeOf(entry) === placeOf(pick));
    if (at < 0 && entries.length >= MOST_PUZZLES) left++;
    else entries[at < 0 ? entries.length : at] = { ...pick, id: randomHex(4) };
  }
  changeDraft({ entries });
  return left;
}
