// How a game begins, as far as the first screen needs to know.

import { findAll } from "../../lib/dom.js";
import { LEVELS, nextSide, settings } from "../../store/settings.js";

/** @import { Game, Start } from "../../lib/types.js" */

/** The value of `terms` for a game from a ballot. Any other is a FEN: an English one, for a handicap. */
export const BALLOT = "ballot";

/** @param {Game} game A ballot against the computer is played from each side in turn, and the second game is the swapped one. */
export const isOfPair = ({ vs, terms }) => terms === BALLOT && LEVELS.includes(vs);

/**
 * @param {Game} game
 * @returns {Start} another on the same terms. Two named players change sides, and their score runs on.
 */
export function again(game) {
  const { id, rules, vs, side, fen, terms = "", names, series, swapped, clock, think, moves, given } = game;
  const start = { rules, vs, side, terms, fen: terms ? fenFor(rules, terms) : fen, series, clock, think };
  if (isOfPair(game)) {
    const second = { series: id, swapped: true, moves: moves.slice(0, given), given };
    return { ...start, side: side === "dark" ? "light" : "dark", ...(swapped ? { series: undefined } : second) };
  }
  if (LEVELS.includes(vs) && !fen && settings().either) return { ...start, side: nextSide() };
  if (!names) return start;
  // A handicap belongs to a side, so its players keep theirs.
  return terms && terms !== BALLOT
    ? { ...start, names, swapped }
    : { ...start, names: [names[1], names[0]], swapped: !swapped };
}

/** @type {(rules: string | undefined, terms: string) => string} Under other rules, the match asks the server for its handicap's FEN. */
export const fenFor = (rules, terms) => (rules || terms === BALLOT ? "" : terms);

/** @param {string} [rules] */
export const anyoneAddress = (rules) => `/?vs=anyone${rules ? `&rules=${rules}` : ""}`;

/** @type {(root: HTMLElement, rules?: string) => void} Makes the links to a game with a stranger ask for these rules. */
export function pointAtAnyone(root, rules) {
  for (const link of findAll("[href^='/?vs=anyone']", root)) link.setAttribute("href", anyoneAddress(rules));
}
