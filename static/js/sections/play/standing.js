// Draws how the player stands: the wins beside each level, and the result sheet.

import { find, findAll } from "../../lib/dom.js";
import { rulesPage } from "../../lib/router.js";
import { facts, say, sentences, sideName, who } from "../../lib/words.js";
import { recentGames } from "../../store/games.js";
import { seriesScore } from "../../store/progress.js";
import { LEVELS } from "../../store/settings.js";
import { sheetOf } from "../../store/sheet.js";
import { refreshSummary, standing } from "../../store/summary.js";
import { isOfPair } from "./start.js";

/** @import { Game } from "../../lib/types.js" */

/** After so many games, a player is no longer asked whether they are new. */
const NEWCOMER_GAMES = 5;

/** @param {HTMLElement} root */
export const ratingsOf = (root) => JSON.parse(root.dataset.ratings ?? "");

/** @type {(root: HTMLElement, vs: string) => void} */
export function drawOpponent(root, vs) {
  for (const button of findAll("[data-do=level]", root)) {
    const level = button.getAttribute("value") ?? "";
    button.ariaPressed = String(level === vs);
    button.hidden = level !== vs && !button.hasAttribute("data-always");
  }
}

/** @type {(root: HTMLElement, rules?: string) => void} */
export function drawWins(root, rules) {
  refreshSummary(ratingsOf(root));
  const now = standing(ratingsOf(root), rules);
  for (const level of LEVELS) {
    const win = now.wins[level] ?? 0;
    const wins = say("js.play.wins", win);
    find(`[data-wins=${level}]`, root).textContent = wins;
    Object.assign(find(`[data-do=level][value=${level}] .badge`, root), { textContent: win, hidden: !win });
  }
  const learn = find(".elsewhere [href^='/learn']", root);
  learn.hidden = now.games >= NEWCOMER_GAMES;
  learn.setAttribute("href", rules ? rulesPage(rules) : "/learn");
  const rating = now.rated && Math.round(now.rating);
  find(".elsewhere [href='/record'] .note", root).textContent = rating ? say("js.play.rated", rating) : "";
}

/**
 * @param {HTMLElement} root
 * @param {Game} game that has ended
 * @param {number | undefined} accuracy
 * @param {string} [wentWell]
 * @returns {string} the level to offer next, or nothing if it is the same again
 */
export function drawResult(root, game, accuracy, wentWell) {
  const { why, win, first, streak = 0, rating, change = 0, next = game.vs } = sheetOf(game, ratingsOf(root));

  /** @type {(name: string, figure: string | false | undefined) => void} */
  function stat(name, figure) {
    find(`[data-stat=${name}]`, root).hidden = !figure;
    find(`[data-stat=${name}] b > span`, root).textContent = figure || "";
  }
  stat("accuracy", accuracy !== undefined && say("js.play.percent", accuracy));
  stat("streak", streak > 0 && String(streak));
  stat("rating", rating !== undefined && say("join.text", rating));
  find("[data-stat=streak] > span", root).textContent = say("js.play.in-a-row", streak);
  const moved = find("[data-stat=rating] small", root);
  moved.textContent = change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
  moved.toggleAttribute("data-up", change > 0);
  const won = !!win && (first ? say("js.play.first-win") : say("js.play.win-count", win, say(`level.${game.vs}`)));
  // That a game could not be kept is said at once. Why it is not rated waits to be asked.
  const reason = why && say(`js.play.unrated.${why}`);
  find(".result > .note", root).textContent = sentences(won, wentWell, why === "unkept" && reason);
  find(".result", root).toggleAttribute("data-first-win", !!first);
  find("[data-do=unrated]", root).hidden = !why || why === "unkept";
  find("#unrated .why", root).textContent = reason;

  if (next === game.vs) return "";
  find("[data-do=step]", root).textContent = say("js.play.try-level", say(`level.${next}`));
  find("[data-do=step]", root).setAttribute("value", next);
  return next;
}

/** @type {(root: HTMLElement, game: Game) => void} */
export function drawScore(root, game) {
  const { dark, light, draw } = seriesScore(game, game.series ? recentGames() : []);
  const pair = isOfPair(game);
  const [darkName, lightName] = ["dark", "light"].map((side, i) =>
    pair ? who(side).name : game.names?.[i] || sideName(side),
  );
  const lead = (dark - light) * (game.side === "dark" ? 1 : -1);
  const line = find(".score", root);
  line.hidden = dark + light + draw === 0;
  line.textContent = facts(
    say("js.play.score", darkName, dark, lightName, light),
    draw > 0 && say("js.play.draws", draw),
    pair && dark + light + draw === 2 && say(`js.play.pair.${lead > 0 ? "win" : lead < 0 ? "loss" : "draw"}`),
  );
}
