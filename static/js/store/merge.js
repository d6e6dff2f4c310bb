// Merges another browser's games and results into this one's. No move or result
// is lost, no game is doubled, and the order of two merges makes no difference.

import { allGames, deleteGame, loadGame, saveGame } from "./games.js";
import { familyOf, markOf, replaces } from "./lineage.js";
import { allResults, dropLoss, keepResult, resultOf } from "./results.js";
import { forgetUnkept } from "./storage.js";

/** @import { Game, Result } from "../lib/types.js" */

/**
 * @typedef {object} Plan
 * @property {Game[]} games to store
 * @property {Map<string, string>} ids the id here of each of their games, and of each of ours that has been overtaken
 * @property {string[]} overtaken ours, to delete
 */

/**
 * @param {Game[]} theirs
 * @param {Game[]} ours
 * @returns {Plan}
 */
export function planGames(theirs, ours) {
  /** @type {Map<string, Game[]>} */
  const families = new Map();
  for (const game of ours) families.set(familyOf(game.id), [...(families.get(familyOf(game.id)) ?? []), game]);
  /** @type {Map<string, Game>} */
  const changed = new Map();
  /** @type {Plan} */
  const plan = { games: [], ids: new Map(), overtaken: [] };
  for (const game of theirs) {
    const family = families.get(familyOf(game.id)) ?? [];
    const same = family.find((own) => markOf(own) === markOf(game));
    const ahead = same ?? family.find((own) => replaces(own, game));
    const behind = ahead ? [] : family.filter((own) => replaces(game, own));
    const twin = ahead ?? behind.find(({ id }) => id === game.id) ?? behind[0];
    const free = !family.some(({ id }) => id === game.id);
    const id = twin?.id ?? (free ? game.id : `${familyOf(game.id).slice(0, 48)}-${markOf(game)}`);
    const merged = joined(ahead ?? game, [game, ...behind, ...(ahead ? [ahead] : [])], twin, id);
    plan.ids.set(game.id, id);
    plan.overtaken.push(...behind.filter((own) => own !== twin).map((own) => own.id));
    if (JSON.stringify(merged) !== JSON.stringify(twin)) changed.set(id, merged);
    families.set(familyOf(id), [...family.filter((own) => own !== twin && !behind.includes(own)), merged]);
  }
  plan.games = [...changed.values()].filter(({ id }) => !plan.overtaken.includes(id));
  return plan;
}

/**
 * @param {Game} kept whose moves stand
 * @param {Game[]} copies of which help and past count
 * @param {Game | undefined} twin the stored copy
 * @param {string} id
 * @returns {Game}
 */
function joined(kept, copies, twin, id) {
  const past = [...new Set([twin, ...copies].flatMap((copy) => copy?.past ?? []))];
  // An open tab takes up a game by its revision, so that never goes back.
  const rev = twin && kept !== twin ? Math.max(kept.rev, twin.rev + 1) : kept.rev;
  const helped = { hinted: copies.some((copy) => copy.hinted), undone: copies.some((copy) => copy.undone) };
  return { ...kept, id, rev, ...helped, ...(past.length > 0 && { past }) };
}

/**
 * Stores what matters most first, in case the room runs out: results, then unfinished games, then the latest.
 * @param {Game[]} games
 * @param {(Result & {id: string})[]} results
 * @returns {{game: number, result: number, unkept: number}} how many changed, and how many there was no room for
 */
export function mergeGames(games, results) {
  const plan = planGames(games, allGames());
  const standing = new Map(plan.games.map((game) => [game.id, game]));
  const counts = { game: 0, result: 0, unkept: 0 };
  const keyOf = (/** @type {{id: string, at: number}} */ { id, at }) => `${familyOf(id)} ${at}`;
  const holders = new Map(allResults().map((result) => [keyOf(result), result.id]));
  for (const { id: theirs, ...kept } of results) {
    const id = plan.ids.get(theirs) ?? theirs;
    const game = standing.get(id) ?? loadGame(id);
    const stands = game && resultOf(game);
    // Both sides of a fork carry a win that was undone before it. One keeps that, and the other counts as it stands.
    const shared = (holders.get(keyOf({ id, ...kept })) ?? id) !== id;
    const result = !shared
      ? kept
      : stands && game.updated !== kept.at && { ...kept, result: stands, unaided: false, at: game.updated };
    if (!result || (result.result === "loss" && game && stands !== "loss")) continue;
    if (keepResult(id, result)) counts[forgetUnkept(`result.${id}`) ? "unkept" : "result"]++;
  }
  for (const game of plan.games.sort((a, b) => Number(!!a.outcome) - Number(!!b.outcome) || b.updated - a.updated)) {
    const before = loadGame(game.id);
    saveGame(game);
    if (forgetUnkept(`game.${game.id}`)) counts.unkept++;
    else {
      dropLoss(game);
      if (!before || markOf(before) !== markOf(game)) counts.game++;
    }
  }
  for (const id of counts.unkept ? [] : plan.overtaken) {
    deleteGame(id);
    dropLoss({ id, outcome: null, side: "dark" });
  }
  return counts;
}
