// Draws how the player stands: the wins beside each level, and the result sheet.

import { find, findAll } from "../../lib/dom.js";
import { facts, say, sentences, sideName } from "../../lib/words.js";
import { allGames } from "../../store/games.js";
import { isRated, nextLevel, ratingHistory, seriesScore, winsInARow } from "../../store/progress.js";
import { allResults, resultOf, totals } from "../../store/results.js";
import { LEVELS } from "../../store/settings.js";

/** @import { Game } from "../../lib/types.js" */

/** After so many games, a player is no longer asked whether they are new. */
const NEWCOMER_GAMES = 5;

/** @param {HTMLElement} root */
const historyOf = (root, results = allResults()) => ratingHistory(results, JSON.parse(root.dataset.ratings ?? ""));

/** @type {(root: HTMLElement, vs: string) => void} */
export function drawOpponent(root, vs) {
  for (const button of findAll("[data-do=level]", root)) {
    const level = button.getAttribute("value") ?? "";
    button.ariaPressed = String(level === vs);
    button.hidden = level !== vs && !button.hasAttribute("data-always");
  }
}

/** @param {HTMLElement} root */
export function drawWins(root) {
  const results = allResults();
  const suggested = nextLevel(results);
  for (const [level, { win }] of Object.entries(totals(results))) {
    const wins = say("js.play.wins", win);
    find(`[data-wins=${level}]`, root).textContent = wins;
    Object.assign(find(`[data-do=level][value=${level}] .badge`, root), { textContent: win, hidden: !win });
    const rung = find(`.rungs [value=${level}] + span`, root);
    rung.toggleAttribute("data-beaten", win > 0);
    find(".note", rung).textContent = facts(level === suggested && say("js.play.suggested"), win > 0 && wins);
  }
  find(".elsewhere [href='/learn']", root).hidden = results.length >= NEWCOMER_GAMES;
  const rating = historyOf(root, results).at(-1)?.rating;
  find(".elsewhere [href='/record'] .note", root).textContent = rating ? say("js.play.rated", rating) : "";
}

/**
 * @param {HTMLElement} root
 * @param {Game} game that has ended
 * @param {number | undefined} accuracy
 * @returns {string} the level to offer next, or nothing if it is the same again
 */
export function drawResult(root, game, accuracy) {
  const all = allResults();
  const results = all.slice(0, all.findIndex(({ id }) => id === game.id) + 1);
  // A game that has been undone and ended another way keeps its earlier result, of which there is no news.
  const counted = results.at(-1)?.result === resultOf(game) ? results.at(-1) : undefined;
  const rated = counted && isRated(counted) ? historyOf(root, results).at(-1) : undefined;
  const streak = counted ? winsInARow(results) : 0;

  /** @type {(name: string, figure: string | false | undefined) => void} */
  function stat(name, figure) {
    find(`[data-stat=${name}]`, root).hidden = !figure;
    find(`[data-stat=${name}] b > span`, root).textContent = figure || "";
  }
  stat("accuracy", accuracy !== undefined && say("js.play.percent", accuracy));
  stat("streak", streak > 0 && String(streak));
  stat("rating", rated && say("join.text", rated.rating));
  find("[data-stat=streak] > span", root).textContent = say("js.play.in-a-row", streak);
  const change = find("[data-stat=rating] small", root);
  change.textContent = rated?.change ? `${rated.change > 0 ? "+" : "−"}${Math.abs(rated.change)}` : "";
  change.toggleAttribute("data-up", (rated?.change ?? 0) > 0);

  const won =
    counted?.result === "win" && say("js.play.win-count", totals(results)[game.vs].win, say(`level.${game.vs}`));
  const unrated = !LEVELS.includes(game.vs)
    ? ""
    : game.fen
      ? "set-up"
      : game.hinted || game.undone
        ? "aided"
        : game.given
          ? "drawn"
          : "";
  find(".result > .note", root).textContent = sentences(won, unrated && say(`js.play.unrated.${unrated}`));

  const next = counted ? nextLevel(results) : game.vs;
  if (next === game.vs) return "";
  find("[data-do=step]", root).textContent = say("js.play.try-level", say(`level.${next}`));
  find("[data-do=step]", root).setAttribute("value", next);
  return next;
}

/** @type {(root: HTMLElement, game: Game) => void} */
export function drawScore(root, game) {
  const { dark, light, draw } = seriesScore(game, game.series ? allGames() : []);
  const [darkName, lightName] = ["dark", "light"].map((side, i) => game.names?.[i] || sideName(side));
  const line = find(".score", root);
  line.hidden = dark + light + draw === 0;
  line.textContent = facts(
    say("js.play.score", darkName, dark, lightName, light),
    draw > 0 && say("js.play.draws", draw),
  );
}
