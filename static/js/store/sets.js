// A pupil's progress in sets of puzzles that came by link. Each result only ever rises,
// so two tabs or a backup restored twice cannot undo it.
import { idsOf, read, write } from "./storage.js";

/**
 * @typedef {object} SetProgress
 * @property {string} code from its link, which holds the whole set
 * @property {string} title
 * @property {number} count of its puzzles
 * @property {number} at when a result last rose, in milliseconds
 * @property {Record<string, string>} results by the puzzle's index, from 0
 */

/** "tried" has had a wrong move or a hint; "clean" was solved with neither. */
const WORST_FIRST = ["tried", "solved", "clean"];

/** @param {any} value */
const isSet = (value) =>
  typeof value?.code === "string" &&
  /^\d+\.[\w-]{8,3000}$/.test(value.code) &&
  typeof value.title === "string" &&
  [value.count, value.at].every(Number.isSafeInteger) &&
  value.results instanceof Object &&
  Object.entries(value.results).every(([i, result]) => Number(i) < value.count && WORST_FIRST.includes(result));

/** @param {string} code It begins with its own checksum. Stored keys depend on this. */
const keyOf = (code) => `set.${code.split(".")[1].slice(0, 8)}`;

/** @type {(set: SetProgress) => SetProgress} */
const bare = ({ code, title, count, at, results }) => ({ code, title, count, at, results });

/**
 * @param {string} code
 * @returns {SetProgress["results"]}
 */
export const resultsOf = (code) => read(keyOf(code), isSet)?.results ?? {};

/**
 * @param {SetProgress} set
 * @returns {number} how many of its results add to what was kept
 */
function keep(set) {
  const kept = read(keyOf(set.code), isSet);
  const better = Object.entries(set.results).filter(
    ([i, result]) => WORST_FIRST.indexOf(result) > WORST_FIRST.indexOf(kept?.results[i]),
  );
  const [at, results] = [Math.max(set.at, kept?.at ?? 0), { ...kept?.results, ...Object.fromEntries(better) }];
  if (better.length) write(keyOf(set.code), { ...bare(set), at, results }, isSet);
  return better.length;
}

/** @type {(set: Pick<SetProgress, "code" | "title" | "count">, index: number, solved: boolean, at?: number) => void} */
export function noteInSet(set, index, solved, at = Date.now()) {
  const result = !solved ? "tried" : resultsOf(set.code)[index] ? "solved" : "clean";
  keep({ ...set, at, results: { [index]: result } });
}

/** @param {Pick<SetProgress, "results">} set */
export const solvedIn = ({ results }) => Object.values(results).filter((result) => result !== "tried").length;

/** @param {string} code */
export const addressOfSet = (code) => `/puzzles/own-set#${code}`;

/** @returns {SetProgress[]} the latest first */
export const allSets = () =>
  idsOf("set")
    .flatMap((id) => read(`set.${id}`, isSet) ?? [])
    .map(bare)
    .sort((a, b) => b.at - a.at);

/**
 * @param {unknown} data as allSets returned it
 * @returns {number} how many puzzles it improved
 */
export const mergeSets = (data) =>
  Array.isArray(data) ? data.filter(isSet).reduce((sum, set) => sum + keep(set), 0) : 0;
