// Finds a position among games. The server gives each position a key, and this compares keys and nothing more.

/** @import { Index, Sought } from "./types.js" */

/**
 * A game that reached the position.
 * @typedef {object} Hit
 * @property {number} game its place in the index
 * @property {number} ply the first at which it stood there
 * @property {boolean} reversed it did so with the colours reversed
 * @property {string} [move] played next, as it would be on the board; none if the game ended there
 */

/** @typedef {{move: string, games: number, dark: number, draw: number, light: number}} Played */

/**
 * @param {number[]} lengths of each game, in positions
 * @returns {Index} with no keys yet
 */
export function emptyIndex(lengths) {
  const starts = new Uint32Array(lengths.length + 1);
  for (const [game, length] of lengths.entries()) starts[game + 1] = starts[game] + length;
  return { keys: new Float64Array(starts[lengths.length]), starts };
}

/**
 * @param {Index} index
 * @param {number} game
 * @param {string} packed its keys, as the server sends them
 */
export function fill({ keys, starts }, game, packed) {
  const bytes = atob(packed);
  const room = new Uint8Array(keys.buffer).subarray(8 * starts[game], 8 * starts[game + 1]);
  for (let i = 0; i < bytes.length; i++) room[i] = bytes.charCodeAt(i);
}

/**
 * Goes through all the keys, which takes about a millisecond for each million.
 * @param {Index} index
 * @param {Sought} sought
 * @param {boolean} reversed
 * @returns {Hit[]}
 */
function scan({ keys, starts }, sought, reversed) {
  const field = reversed ? "reversed" : "key";
  // Both ways round a ring lead to one position, which goes by the first.
  const moves = new Map(sought.next.map((next) => /** @type {const} */ ([next[field], next.move])).reverse());
  const hits = [];
  for (let game = 0, at = keys.indexOf(sought[field]); at >= 0; at = keys.indexOf(sought[field], starts[game + 1])) {
    while (starts[game + 1] <= at) game++;
    const move = at + 1 < starts[game + 1] ? moves.get(keys[at + 1]) : undefined;
    hits.push({ game, ply: at - starts[game], reversed, move });
  }
  return hits;
}

/**
 * @param {Index} index
 * @param {Sought} sought
 * @param {boolean} orReversed
 * @returns {Hit[]} one at most for each game
 */
export function hitsIn(index, sought, orReversed) {
  const hits = scan(index, sought, false);
  const twins = orReversed ? scan(index, sought, true) : [];
  const counted = new Set(twins.length ? hits.map(({ game }) => game) : []);
  return hits.concat(twins.filter(({ game }) => !counted.has(game)));
}

/**
 * @param {{hits: Hit[], resultOf: (game: number) => "dark" | "light" | "draw" | undefined}[]} found
 * @returns {Played[]} the commonest first, with the results as they would be on the board
 */
export function movesOf(found) {
  /** @type {Map<string, Played>} */
  const moves = new Map();
  for (const { hits, resultOf } of found) {
    for (const { game, move, reversed } of hits) {
      if (!move) continue;
      const played = moves.get(move) ?? { move, games: 0, dark: 0, draw: 0, light: 0 };
      const result = resultOf(game);
      if (!played.games++) moves.set(move, played);
      if (result) played[reversed && result !== "draw" ? (result === "dark" ? "light" : "dark") : result]++;
    }
  }
  return [...moves.values()].sort((a, b) => b.games - a.games);
}
