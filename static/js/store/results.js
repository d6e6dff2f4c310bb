// Results are kept by game id, apart from the games, and totals are derived,
// so no reload, second tab or restored backup can count a game twice.
import { LEVELS } from "./settings.js";
import { idsOf, read, write } from "./storage.js";

/** @import { Game, Result } from "../lib/types.js" */

const WORST_FIRST = ["loss", "draw", "win"];

/** @param {any} value */
export const isResult = (value) =>
  LEVELS.includes(value.level) && WORST_FIRST.includes(value.result) && Number.isSafeInteger(value.at);

/** @param {any} value */
const isReset = (value) => Number.isSafeInteger(value.at);

/**
 * @param {string} id
 * @returns {Result | null}
 */
export const loadResult = (id) => read(`result.${id}`, isResult);

/**
 * Keeps a game's result if it is the best so far.
 * @param {string} id
 * @param {Result} result
 */
export function keepResult(id, result) {
  const kept = loadResult(id);
  if (kept && WORST_FIRST.indexOf(kept.result) >= WORST_FIRST.indexOf(result.result)) return;
  write(`result.${id}`, result, isResult);
}

/** @param {Game} game */
export function countGame({ id, outcome, fen, vs, side, hinted, undone, updated }) {
  if (!outcome || fen || !LEVELS.includes(vs)) return;
  const result = outcome.result === "draw" ? "draw" : outcome.result === side ? "win" : "loss";
  keepResult(id, { level: vs, result, unaided: !hinted && !undone, at: updated });
}

/** @returns {number} the time up to which results do not count */
export const resetAt = () => read("reset", isReset)?.at ?? 0;

export const resetResults = (at = Date.now()) => write("reset", { at }, isReset);

/** @returns {Record<string, Record<string, number>>} the counts for each level */
export function totals() {
  const counts = Object.fromEntries(LEVELS.map((level) => [level, { win: 0, unaided: 0, draw: 0, loss: 0 }]));
  const since = resetAt();
  for (const kept of idsOf("result").map(loadResult)) {
    if (!kept || kept.at <= since) continue;
    counts[kept.level][kept.result]++;
    if (kept.result === "win" && kept.unaided) counts[kept.level].unaided++;
  }
  return counts;
}
