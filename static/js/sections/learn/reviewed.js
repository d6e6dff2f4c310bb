// Gathers the stored reviews of the player's latest games. The server reads the motifs from their lines, with no search.

import { request } from "../../lib/socket.js";
import { readBulk } from "../../store/bulk.js";
import { recentGames, recordOf } from "../../store/games.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Review } from "../review/types.js" */

/** Older games say little about how someone plays now. */
const MOST_REVIEWS = 30;

/** @type {(game: Game, facts: unknown) => Promise<Review | undefined>} Facts that no longer fit their game give nothing. */
const told = (game, facts) =>
  new Promise((resolve) =>
    request("review", { type: "review-tell", game: recordOf(game), facts }, ({ state }) => resolve(state)),
  );

/** @returns {Promise<{game: Game, review: Review}[]>} It never ends if the screen is left, or it is called again. */
export async function reviewedGames() {
  // The motifs are those of the English rules.
  const games = recentGames().filter(({ rules }) => !rules);
  const kept = await Promise.all(games.map(async (game) => ({ game, ...(await readBulk(`review.${game.id}`)) })));
  const reviewed = [];
  for (const { game, facts } of kept.filter(({ facts }) => facts).slice(0, MOST_REVIEWS)) {
    const review = await told(game, facts);
    if (review) reviewed.push({ game, review });
  }
  return reviewed;
}
