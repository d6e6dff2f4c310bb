// Keeps localStorage small, by moving old finished games and their results to the archive.

import { say } from "../lib/words.js";
import { moveToArchive } from "./archive.js";
import { recentGames } from "./games.js";
import { recentResults } from "./results.js";
import { idsOf, storeHeld, tellOnce } from "./storage.js";

/** So many finished games stay as a rule, and so many if the storage is still full. */
const [RECENT, FEWEST] = [200, 10];

/** @param {number} count of finished games that stay. So do the rest of their series, and the results of all that stay. */
function oldKeys(count) {
  const games = recentGames();
  const older = new Set(games.filter((game) => game.outcome).slice(count));
  const running = new Set(games.flatMap((game) => (older.has(game) ? [] : (game.series ?? []))));
  const old = new Set([...older].filter(({ id, series = id }) => !running.has(series)).map(({ id }) => id));
  const staying = new Set(games.map(({ id }) => id).filter((id) => !old.has(id)));
  const results = recentResults(-Infinity).filter(({ id }, i, all) => old.has(id) || i < all.length - count);
  return [
    ...[...old].map((id) => `game.${id}`),
    ...results.flatMap(({ id }) => (staying.has(id) ? [] : `result.${id}`)),
  ];
}

/**
 * Archives what is old, and stores what was waiting for room.
 * @returns {Promise<boolean>} whether there was room for all of that
 */
export async function makeRoom(store = storeHeld) {
  for (const count of [RECENT, FEWEST]) {
    await moveToArchive(oldKeys(count));
    if (store()) return true;
  }
  return false;
}

let busy = false;

/** Call it when a write has found no room. It tells the player if none can be made. */
export async function relieveStorage() {
  if (busy) return;
  busy = true;
  if (!(await makeRoom())) tellOnce(say("js.store.room.full"));
  busy = false;
}

/** Makes room before it is needed, once enough has gathered to be worth a move. */
export const tidyStorage = async () =>
  Math.max(idsOf("game").length, idsOf("result").length) > 2 * RECENT && makeRoom();
