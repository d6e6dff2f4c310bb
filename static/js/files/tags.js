// The tags of a game: made for one played here, and put into words for any.
/** @import { Game } from "../lib/types.js" */
/** @import { Tree } from "./types.js" */

export const RESULT_TAGS = { dark: "1-0", light: "0-1", draw: "1/2-1/2" };

/** @type {Record<string, string>} */
const RESULT_WORDS = { "1-0": "Dark won", "0-1": "Light won", "1/2-1/2": "Draw", "*": "" };

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {(string | false | undefined)[]} parts of which the empty ones are left out */
export const joined = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {string} value of a tag, less the question marks that stand for what is unknown */
export const known = (value = "") => value.replace(/^[?.\s-]*$|([-./]\?\?)+$/, "");

/** @param {string} value of a Result tag */
export const resultInWords = (value = "") => (Object.hasOwn(RESULT_WORDS, value) ? RESULT_WORDS[value] : value);

/**
 * @param {Tree} tree
 * @param {string} name
 */
export const tagOf = (tree, name) => known(tree.tags?.find((tag) => tag.name === name && tag.value)?.value);

/**
 * Problem collections fill the players' tags with colours.
 * @param {string} value
 */
export const playerName = (value = "") => (/^(black|white|red|dark|light)$/i.test(value) ? "" : known(value));

/**
 * Returns a local date as 2026.03.09.
 * @param {number} time
 */
export function dateTag(time) {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, "0")).join(".");
}

/**
 * @param {Game} game
 * @returns {Tree}
 */
export function treeOf({ vs, side, fen, moves, created, outcome }) {
  const names = vs === "friend" ? ["?", "?"] : ["Player", vs === "online" ? "Friend" : capital(vs)];
  const [dark, light] = side === "dark" ? names : names.reverse();
  const event = { friend: "Pass-and-play game", online: "Online game" }[vs] ?? `Game against ${capital(vs)}`;
  const result = (outcome && RESULT_TAGS[outcome.result]) ?? "*";
  const tags = { Event: event, Date: dateTag(created), Black: dark, White: light, Result: result };
  return {
    tags: Object.entries(tags).map(([name, value]) => ({ name, value })),
    fen,
    moves: moves.map((move) => ({ move })),
  };
}
