// What the stored results add up to. Nothing here is stored, so nothing can be miscounted.
import { LEVELS } from "./settings.js";

/** @import { Game, Result } from "../lib/types.js" */
/** @typedef {Record<string, number>} Ratings of the levels, on the site's own scale */

export const FIRST_RATING = 800;
const LEAST_RATING = 100;
/** The most that a game can move the rating. The first games move it more, so that it finds its place soon. */
const [EARLY_GAMES, EARLY_STEP, STEP] = [10, 80, 32];
const SCORES = { loss: 0, draw: 0.5, win: 1 };

/** @param {Result} result */
export const isRated = ({ unaided, drawn }) => unaided && !drawn;

/**
 * Runs Elo's formula.
 * @template {object} C
 * @param {C[]} contests oldest first
 * @param {(contest: C) => [number, number]} judge gives the opponent's rating, and the score from 0 to 1
 * @returns {(C & {rating: number, change: number})[]} with the rating after each
 */
export function elo(contests, judge) {
  let rating = FIRST_RATING;
  return contests.map((contest, i) => {
    const [opponent, score] = judge(contest);
    const before = Math.round(rating);
    const expected = 1 / (1 + 10 ** ((opponent - rating) / 400));
    rating = Math.max(rating + (i < EARLY_GAMES ? EARLY_STEP : STEP) * (score - expected), LEAST_RATING);
    return { ...contest, rating: Math.round(rating), change: Math.round(rating) - before };
  });
}

/**
 * Rates the rated games.
 * @template {Result} R
 * @param {R[]} results oldest first
 * @param {Ratings} ratings
 */
export const ratingHistory = (results, ratings) =>
  elo(results.filter(isRated), ({ level, result }) => [ratings[level], SCORES[result]]);

/** @param {Result[]} results oldest first */
export const winsInARow = (results) => results.length - 1 - results.findLastIndex(({ result }) => result !== "win");

/**
 * @param {Result[]} results oldest first
 * @returns {string} the level to play next: up after a win, down after two losses in a row to one level, else the same
 */
export function nextLevel(results) {
  const [last, before] = [results.at(-1), results.at(-2)];
  if (!last) return "easy";
  const twice = [last, before].every((game) => game?.result === "loss" && game.level === last.level);
  return LEVELS[LEVELS.indexOf(last.level) + (last.result === "win" ? 1 : twice ? -1 : 0)] ?? last.level;
}

/**
 * @param {Game} game between two at one device
 * @param {Game[]} games all that are stored
 * @returns {{dark: number, light: number, draw: number}} the results of its series, for those who now have each side
 */
export function seriesScore(game, games) {
  const score = { dark: 0, light: 0, draw: 0 };
  for (const { series, outcome, swapped } of games) {
    if (!outcome || !series || series !== game.series) continue;
    const other = outcome.result === "dark" ? "light" : "dark";
    score[outcome.result === "draw" || !swapped === !game.swapped ? outcome.result : other]++;
  }
  return score;
}
