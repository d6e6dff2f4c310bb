// What the stored results add up to. Nothing here is stored, so nothing can be miscounted.
import { ratedOf } from "./results.js";
import { LEVELS } from "./settings.js";

/** @import { Game, Result } from "../lib/types.js" */
/** @typedef {Record<string, number>} Ratings of the levels, on the site's own scale */

export const FIRST_RATING = 800;
const LEAST_RATING = 100;
/** The most that a game can move the rating. The first games move it more, so that it finds its place soon. */
const [EARLY_GAMES, EARLY_STEP, STEP] = [10, 80, 32];
const SCORES = { loss: 0, draw: 0.5, win: 1 };

/** @type {(rating: number, played: number, opponent: number, score: number) => number} Elo's formula, after so many contests */
function ratingAfter(rating, played, opponent, score) {
  const expected = 1 / (1 + 10 ** ((opponent - rating) / 400));
  return Math.max(rating + (played < EARLY_GAMES ? EARLY_STEP : STEP) * (score - expected), LEAST_RATING);
}

/**
 * Rates a run of contests.
 * @template {object} C
 * @param {C[]} contests oldest first
 * @param {(contest: C) => [number, number]} judge gives the opponent's rating, and the score from 0 to 1
 * @returns {(C & {rating: number, change: number})[]} with the rating after each
 */
export function elo(contests, judge) {
  let rating = FIRST_RATING;
  return contests.map((contest, i) => {
    const before = Math.round(rating);
    rating = ratingAfter(rating, i, ...judge(contest));
    return { ...contest, rating: Math.round(rating), change: Math.round(rating) - before };
  });
}

/**
 * Rates the rated games.
 * @param {Result[]} results oldest first
 * @param {Ratings} ratings
 */
export const ratingHistory = (results, ratings) =>
  elo(
    results.flatMap((kept) => [ratedOf(kept)].flatMap((rated) => (rated ? { level: kept.level, ...rated } : []))),
    ({ level, result }) => [ratings[level], SCORES[result]],
  );

/**
 * @typedef {object} Standing
 * @property {number} games
 * @property {Record<string, number>} wins by level
 * @property {number} streak the wins since the last other result
 * @property {number} rated how many games were
 * @property {number} rating not rounded
 * @property {number} change what the last rated game did to the rounded rating
 * @property {Result[]} last the latest two results
 */

/** @type {Standing} */
export const NO_STANDING = { games: 0, wins: {}, streak: 0, rated: 0, rating: FIRST_RATING, change: 0, last: [] };

/** @type {(results: Result[], ratings: Ratings, before?: Standing) => Standing} The results come oldest first. */
export function standingAfter(results, ratings, before = NO_STANDING) {
  const last = [...before.last, ...results.slice(-2)].slice(-2);
  const now = { ...before, games: before.games + results.length, wins: { ...before.wins }, last };
  for (const kept of results) {
    if (kept.result === "win") now.wins[kept.level] = (now.wins[kept.level] ?? 0) + 1;
    now.streak = kept.result === "win" ? now.streak + 1 : 0;
    const rated = ratedOf(kept);
    if (!rated) continue;
    const rating = ratingAfter(now.rating, now.rated++, ratings[kept.level], SCORES[rated.result]);
    [now.change, now.rating] = [Math.round(rating) - Math.round(now.rating), rating];
  }
  return now;
}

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
 * @param {Standing} standing
 * @param {Ratings} ratings
 * @returns {string} the level nearest to the player's rating, or the one above a level that they have just beaten
 */
export function suggestLevel({ rating, last }, ratings) {
  if (!last.length) return "easy";
  const gaps = LEVELS.map((level) => Math.abs(ratings[level] - rating));
  const earned = last.at(-1)?.result === "win" ? LEVELS.indexOf(nextLevel(last)) : 0;
  return LEVELS[Math.max(gaps.indexOf(Math.min(...gaps)), earned)];
}

/**
 * @param {Game} game between two at one device
 * @param {Game[]} games the recent ones
 * @returns {{dark: number, light: number, draw: number}} the results of its series, for those who now have each side
 */
export function seriesScore(game, games) {
  const score = { dark: 0, light: 0, draw: 0 };
  for (const { id, series = id, outcome, swapped } of games) {
    if (!outcome || series !== game.series) continue;
    const other = outcome.result === "dark" ? "light" : "dark";
    score[outcome.result === "draw" || !swapped === !game.swapped ? outcome.result : other]++;
  }
  return score;
}
