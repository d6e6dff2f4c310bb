import { firstOf } from "../lib/first-mover.js";
import { allIdsOf, openArchive, removeEverywhere } from "./archive.js";
import { markOf, pastAfter } from "./lineage.js";
import { LEVELS } from "./settings.js";
import { idsOf, read, tab, write } from "./storage.js";

/** @import { Game, GameRecord, Start } from "../lib/types.js" */

/** @param {any} game */
export const isGame = (game) =>
  [game.id, game.rules ?? "", game.fen, game.last, ...game.moves].every((text) => typeof text === "string") &&
  [game.rev, game.given ?? 0, game.seed, game.created, game.updated].every(Number.isSafeInteger) &&
  [game.moves, game.past ?? [], game.names ?? [], game.times ?? []].every(Array.isArray) &&
  [...LEVELS, "friend", "online"].includes(game.vs) &&
  ["dark", "light"].includes(game.side);

/** @param {number} bytes */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {Start} start
 * @returns {Game}
 */
export function newGame({ rules, vs, side, fen, terms, ...players }) {
  const now = Date.now();
  const record = { id: randomHex(8), rev: 1, fen, moves: [], vs, side, seed: parseInt(randomHex(4), 16), end: null };
  const series = vs === "friend" && { series: players.series ?? record.id };
  return {
    ...record,
    ...(rules && { rules }),
    ...(terms && { terms }),
    ...players,
    ...series,
    created: now,
    updated: now,
    last: fen,
    outcome: null,
    hinted: false,
    undone: false,
  };
}

/**
 * @param {Game} game
 * @returns {GameRecord} the part that the server needs
 */
export const recordOf = ({ id, rev, rules, fen, moves, vs, side, seed, end, given, names, clock, think, anyone }) => ({
  id,
  rev,
  rules,
  fen,
  moves,
  vs,
  side,
  seed,
  end,
  given,
  names,
  clock,
  think,
  anyone,
});

/**
 * @param {string} id
 * @returns {Game | null}
 */
export const loadGame = (id) => read(`game.${id}`, (game) => isGame(game) && game.id === id);

/** @param {string} id of a game that may be in the archive */
export async function findGame(id) {
  if (!loadGame(id)) await openArchive();
  return loadGame(id);
}

/** @param {Game} game */
export const saveGame = (game) => write(`game.${game.id}`, game, isGame);

/**
 * Stores a change to a game. Only one to its moves or its end makes it a later game.
 * @param {Game} game
 * @param {Partial<Game>} changes
 * @returns {Game}
 */
export function changeGame(game, changes) {
  const next = { ...game, ...changes };
  if (JSON.stringify(next) === JSON.stringify(game)) return game;
  if (markOf(next) !== markOf(game) || !next.outcome !== !game.outcome)
    next.updated = Math.max(Date.now(), game.updated + 1);
  if (next.moves.length < game.moves.length || (game.end && !next.end)) next.past = pastAfter(game, next);
  saveGame(next);
  return next;
}

/** @param {Game} game false for a board that was only looked at */
export const isPlayed = (game) => hasMoved(game) || !!(game.outcome || (game.fen && !game.terms) || game.past);

/** @param {string} id */
export const deleteGame = (id) => removeEverywhere(`game.${id}`);

/** @param {string[]} ids */
const latestFirst = (ids) => ids.flatMap((id) => loadGame(id) ?? []).sort((a, b) => b.updated - a.updated);

/** Lists every game, latest first. The archive must be open. */
export const allGames = () => latestFirst(allIdsOf("game"));

/** Lists the games outside the archive, latest first. The unfinished ones and the latest series are all there. */
export const recentGames = () => latestFirst(idsOf("game"));

/**
 * @param {string | undefined} fen empty for the opening position
 * @param {number} [plies]
 * @param {string} [rules]
 * @returns {"dark" | "light"} the side to move after so many plies from it
 */
export const turnAfter = (fen, plies = 0, rules = "") =>
  (fen ? fen.startsWith("W") : firstOf(rules) === "light") === (plies % 2 === 0) ? "light" : "dark";

/** @param {string} id of a game about which the coach has been asked, which counts as a hint while it can still be won */
export function noteHelp(id) {
  const game = loadGame(id);
  if (game && !game.outcome && !game.hinted) saveGame({ ...game, hinted: true });
}

/** @param {Game} game */
export function hasMoved({ rules, moves, vs, fen, side, given = 0 }) {
  const computerOpens = LEVELS.includes(vs) && turnAfter(fen, given, rules) !== side;
  return moves.length > given + (computerOpens ? 1 : 0);
}

/** @param {string} id of the game that this tab's play screen is to show */
export const makeCurrent = (id) => tab("game", id);

/** Returns this tab's game, else the latest one if it is unfinished, or if Play again has names, a clock or a score to go on with. */
export function currentGame() {
  const id = tab("game");
  if (id) return loadGame(id);
  const latest = recentGames().find((game) => game.vs !== "online");
  const goesOn = latest?.series && (latest.names || latest.clock || latest.series !== latest.id);
  return latest && (!latest.outcome || goesOn) ? latest : null;
}
