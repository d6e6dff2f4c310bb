// Decides, by the moves alone, how two copies of one game stand to each other.
//
// A game remembers the lines that were taken back in it, as marks in its `past`.
// So a copy that stands on such a line is known to be an earlier state, not a fork.

/** @import { Game } from "../lib/types.js" */
/** @typedef {Pick<Game, "moves" | "end">} Line */

/** @param {Line} line */
export function markOf({ moves, end }) {
  let hash = 0x811c9dc5; // FNV-1a
  for (const letter of `${moves} ${end?.result ?? ""} ${end?.reason ?? ""}`)
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** @type {(line: Line, start: Line) => boolean} whether a line passes through the other, or is the same */
const continues = (line, start) =>
  start.end ? markOf(line) === markOf(start) : start.moves.every((move, i) => move === line.moves[i]);

/**
 * @param {Game} before
 * @param {Line} after
 * @returns {string[]} the game's past, with each state that the change takes back
 */
export function pastAfter(before, after) {
  const states = [before, ...before.moves.map((_, i) => ({ moves: before.moves.slice(0, i + 1), end: null }))];
  return [...new Set([...(before.past ?? []), ...states.filter((state) => !continues(after, state)).map(markOf)])];
}

/** @type {(game: Game, other: Game) => boolean} */
const hasLeft = (game, other) => !!game.past?.includes(markOf(other));

/**
 * Whether keeping a game makes the other needless: it goes on from it, or was once there and went another way.
 * @type {(game: Game, other: Game) => boolean}
 */
export const replaces = (game, other) =>
  continues(game, other) || (hasLeft(game, other) && !hasLeft(other, game) && !continues(other, game));

/** @param {string} id of a game or of a fork, which has its game's id before a hyphen */
export const familyOf = (id) => id.split("-")[0];
