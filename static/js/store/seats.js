// This browser's seats at online games. The server holds the games; a seat holds
// its secret, and enough of the game to list it.

import { loadGame, saveGame } from "./games.js";
import { idsOf, read, remove, write } from "./storage.js";

/** @import { OnlineState, Seat } from "./online-types.js" */

const START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";

/** @param {any} seat */
const isSeat = (seat) =>
  [seat.id, seat.secret, seat.last, ...seat.moves].every((text) => typeof text === "string") &&
  [seat.created, seat.updated].every(Number.isSafeInteger) &&
  Array.isArray(seat.moves) &&
  ["dark", "light", ""].includes(seat.side) &&
  ["joining", "running", "over", "rematch", "gone"].includes(seat.stage);

/**
 * @param {string} id
 * @returns {Seat | null}
 */
export const loadSeat = (id) => read(`seat.${id}`, (seat) => isSeat(seat) && seat.id === id);

/** Lists every seat, latest first. */
export const allSeats = () =>
  idsOf("seat")
    .flatMap((id) => loadSeat(id) ?? [])
    .sort((a, b) => b.updated - a.updated);

/**
 * Changes a seat, or makes one.
 * @param {string} id
 * @param {Partial<Seat>} changes
 */
export function keepSeat(id, changes) {
  const now = Date.now();
  const blank = { id, side: "", stage: "joining", created: now, updated: now, last: START, moves: [] };
  const kept = loadSeat(id);
  const seat = { ...blank, joined: false, yourTurn: false, unsent: null, ...kept, ...changes };
  if (JSON.stringify(seat) !== JSON.stringify(kept)) write(`seat.${id}`, seat, isSeat);
}

/**
 * Records what the server says of a game in which a secret holds a seat.
 * @param {OnlineState} state
 * @param {string} secret
 */
export function noteGame(state, secret) {
  const { id, side, created, moved, fen, moves, outcome, offer, rematch } = state;
  if (!side) return;
  const before = loadSeat(id)?.stage;
  // The copy is made once, so that one deleted from Games stays deleted.
  if (outcome && before !== "over" && before !== "rematch") copyToGames(state);
  if (rematch && !loadSeat(rematch)) keepRematch(state, secret);
  const stage = !outcome ? "running" : offer ? "rematch" : "over";
  const listed = { last: fen, moves: outcome ? [] : moves, joined: state.joined, yourTurn: state.yourTurn };
  keepSeat(id, { secret, side, stage, created, updated: moved, ...listed });
}

/**
 * A rematch has the same secrets, with the sides changed.
 * @param {OnlineState} state of the game before it
 * @param {string} secret
 */
function keepRematch({ rematch = "", side }, secret) {
  const next = side === "dark" ? "light" : "dark";
  keepSeat(rematch, { secret, side: next, stage: "running", joined: true, yourTurn: next === "dark" });
}

/** @param {OnlineState} state of a finished game */
export function copyToGames({ id, side, moves, end, outcome, created, fen }) {
  if (!side || !outcome || loadGame(id)) return;
  const record = { id, rev: moves.length + 1, fen: "", moves, vs: "online", side, seed: 0, end: end ?? null };
  saveGame({ ...record, created, updated: Date.now(), last: fen, outcome, hinted: false, undone: false });
}

/** Lists the unfinished games as this browser last saw them, latest first and without their secrets. */
export const runningOnlineGames = () =>
  allSeats().flatMap(({ id, side, stage, created, updated, last, moves, joined, yourTurn }) =>
    side && stage === "running" ? { id, side, created, updated, last, moves, joined, yourTurn } : [],
  );

/** @param {string} id of a game whose seat this browser gives up */
export const forgetOnlineGame = (id) => remove(`seat.${id}`);
