// Results are kept by game id, apart from the games, and totals are derived, so no
// reload, second tab or restored backup can count a game twice. A result follows
// how its game now stands, except that a win or a draw outlasts an undo.
import { LEVELS } from "./settings.js";
import { idsOf, read, remove, write } from "./storage.js";

/** @import { Game, Result } from "../lib/types.js" */

const WORST_FIRST = ["loss", "draw", "win"];

/** @param {any} value */
export const isResult = (value) =>
  LEVELS.includes(value.level) && WORST_FIRST.includes(value.result) && Number.isSafeInteger(value.at);

/** @param {any} value */
const isReset = (value) => Number.isSafeInteger(value.at);

/** @returns {number} the time up to which results do not count */
const resetAt = () => read("reset", isReset)?.at ?? 0;

export const resetResults = (at = Date.now()) => write("reset", { at }, isReset);

/**
 * @param {string} id
 * @returns {Result | null} unless it is from before the reset
 */
export function loadResult(id, since = resetAt()) {
  const kept = read(`result.${id}`, isResult);
  return kept?.at > since ? kept : null;
}

/** @returns {(Result & {id: string})[]} those that count, oldest first */
export function allResults() {
  const since = resetAt();
  const kept = idsOf("result").flatMap((id) =>
    [loadResult(id, since)].flatMap((result) => (result ? { id, ...result } : [])),
  );
  return kept.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/**
 * Keeps a game's result if it is the best so far, and reports whether it was.
 * @param {string} id
 * @param {Result} result
 */
export function keepResult(id, result) {
  const better = WORST_FIRST.indexOf(result.result) > WORST_FIRST.indexOf(loadResult(id)?.result ?? "");
  if (!better || result.at <= resetAt()) return false;
  write(`result.${id}`, result, isResult);
  return true;
}

/** @type {(game: Pick<Game, "outcome" | "side">) => Result["result"] | null} */
export const resultOf = ({ outcome, side }) =>
  outcome && (outcome.result === "draw" ? "draw" : outcome.result === side ? "win" : "loss");

/** @param {Pick<Game, "id" | "outcome" | "side">} game loses its loss, unless it still is one */
export function dropLoss(game) {
  if (resultOf(game) !== "loss" && loadResult(game.id)?.result === "loss") remove(`result.${game.id}`);
}

/** @param {Game} game */
export function countGame(game) {
  const { id, fen, vs, hinted, undone, given, updated } = game;
  const result = resultOf(game);
  dropLoss(game);
  if (result && !fen && LEVELS.includes(vs))
    keepResult(id, { level: vs, result, unaided: !hinted && !undone, at: updated, ...(given && { drawn: true }) });
}

/** @returns {Record<string, Record<string, number>>} the counts for each level */
export function totals(results = allResults()) {
  const counts = Object.fromEntries(LEVELS.map((level) => [level, { win: 0, unaided: 0, draw: 0, loss: 0 }]));
  for (const { level, result, unaided } of results) {
    counts[level][result]++;
    if (result === "win" && unaided) counts[level].unaided++;
  }
  return counts;
}
