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
 * @property {Map<string, string>} ids the id here of each of their games
 * @property {string[]} overtaken ours, to delete
 */

/**
 * A game yields to one from the other browser that replaces it, unless both have it.
 * The same rule holds both ways, which is why the order makes no difference.
 * @param {Game[]} theirs
 * @param {Game[]} ours
 * @returns {Plan}
 */
function planGames(theirs, ours) {
  /** @type {Plan} */
  const plan = { games: [], ids: new Map(), overtaken: [] };
  const ourFamilies = byFamily(ours);
  for (const [family, incoming] of byFamily(theirs)) {
    const own = ourFamilies.get(family) ?? [];
    const yielding = own.filter((game) => successor(game, incoming) && !twinOf(game, incoming));
    const stored = new Map(own.map((game) => [game.id, game]));
    const standing = new Map(stored);
    for (const game of incoming) {
      const ahead = twinOf(game, [...standing.values()]) ?? successor(game, own);
      const behind = ahead ? [] : yielding.filter((each) => replaces(game, each));
      const heir = behind.find(({ id }) => id === game.id) ?? behind[0];
      if (heir) yielding.splice(yielding.indexOf(heir), 1);
      const id = (ahead ?? heir)?.id ?? freeId(game, standing);
      const here = standing.get(id);
      plan.ids.set(game.id, id);
      standing.set(id, ahead && here ? joined(here, game) : { ...joined(game, heir), id });
    }
    for (const { id } of yielding) standing.delete(id);
    plan.overtaken.push(...yielding.map(({ id }) => id));
    plan.games.push(
      ...[...standing.values()].filter((game) => JSON.stringify(game) !== JSON.stringify(stored.get(game.id))),
    );
  }
  return plan;
}

/** @type {(game: Game, others: Game[]) => Game | undefined} */
const twinOf = (game, others) => others.find((other) => markOf(other) === markOf(game));

/** @type {(game: Game, others: Game[]) => Game | undefined} */
const successor = (game, others) => others.find((other) => replaces(other, game));

/** @type {(game: Game, taken: Map<string, Game>) => string} its own id, or else one for a fork */
function freeId(game, taken) {
  let { id } = game;
  for (let n = 0; taken.has(id); n++) id = `${familyOf(game.id).slice(0, 48)}-${markOf(game)}${n || ""}`;
  return id;
}

/** @param {Game[]} games */
function byFamily(games) {
  /** @type {Map<string, Game[]>} */
  const families = new Map();
  for (const game of games) families.set(familyOf(game.id), [...(families.get(familyOf(game.id)) ?? []), game]);
  return families;
}

/**
 * @param {Game} kept whose moves stand
 * @param {Game} [copy] in which any help counts too
 * @returns {Game}
 */
function joined(kept, copy = kept) {
  const past = [...new Set([...(kept.past ?? []), ...((markOf(copy) === markOf(kept) && copy.past) || [])])];
  return {
    ...kept,
    hinted: kept.hinted || copy.hinted,
    undone: kept.undone || copy.undone,
    ...(past.length > 0 && { past }),
  };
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
