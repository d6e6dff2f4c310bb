// Puts the tags of a game into words.
import { say } from "../lib/words.js";

/** @import { Tree } from "./types.js" */

/** @type {Map<string, "dark" | "light" | "draw">} */
export const RESULTS = new Map([
  ["1-0", "dark"],
  ["0-1", "light"],
  ["1/2-1/2", "draw"],
]);

/** The tags that a review's address can carry, for the study that it may become. */
export const REVIEW_TAGS = ["Event", "Site", "Date", "Black", "White", "Result"];

/** @param {string} value of a tag, less the question marks that stand for what is unknown */
export const known = (value = "") => value.replace(/^[?.\s-]*$|([-./]\?\?)+$/, "");

/** @param {string} value of a Result tag */
export const resultInWords = (value = "") =>
  RESULTS.has(value) ? say(`js.files.result.${RESULTS.get(value)}`) : value.replace(/^\*$/, "");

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
