// Has a game reviewed, and the review written into its tree.

import { request } from "../lib/socket.js";
import { writeReview } from "./pdn.js";

/** @import { Tree } from "./types.js" */

/** @type {(tree: Tree) => Promise<unknown>} The facts never come if the review's lane moves on first. */
const factsOf = ({ rules, fen, moves = [] }) =>
  new Promise((resolve, reject) => {
    request(
      "review",
      { type: "review", rules, fen, moves: moves.map(({ move }) => move) },
      ({ state, more, error }) => {
        if (error) reject(new Error(error.message));
        else if (!more) resolve(state.facts);
      },
    );
  });

/**
 * @param {Tree} tree
 * @param {unknown} [facts] of its main line's review, if that has been made
 * @returns {Promise<Tree>} It fails with a message for the player.
 */
export const annotated = async (tree, facts) =>
  tree.moves?.length ? writeReview(tree, facts ?? (await factsOf(tree))) : tree;
