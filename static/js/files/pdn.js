// Reading and writing PDN, which the server or the worker does. Each function throws an
// Error whose message is for the player.

import { wait } from "../lib/dom.js";
import { obtain } from "../lib/obtain.js";
import { backoff } from "../lib/requests.js";
import { language, say } from "../lib/words.js";
import { dateTag } from "./tags.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Row, Tree } from "./types.js" */

export const MAX_FILE_MIB = 32;
const BUSY_TRIES = 4;
const BATCH = 2000;

/**
 * @param {string} route
 * @param {Blob | string} body
 * @returns {Promise<any[]>} the reply's lines
 */
async function post(route, body) {
  for (let tries = 1; ; tries++) {
    let response;
    let lines;
    try {
      response = await obtain(`/pdn/${route}`, body);
      lines = (await response.text()).split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
    } catch {
      if (response?.status === 413) throw new Error(say("js.files.over-limit"));
      throw new Error(say("js.files.unreachable"));
    }
    if (response.ok) return lines;
    const { code, message } = lines[0]?.error ?? {};
    if (code !== "busy" || tries === BUSY_TRIES) throw new Error(message ?? say("js.files.refused"));
    await wait(backoff(tries));
  }
}

/** @typedef {{encoding?: string, rules?: string}} Reading how a file is read; its rules are for games that name none */

/** @param {Reading} reading */
const queryOf = ({ encoding = "", rules = "" }) => new URLSearchParams({ encoding, rules });

/**
 * @param {Blob} blob
 * @param {string} [rules]
 * @returns {Promise<{encoding: string, rules?: string, rows: Row[], language: string}>}
 */
export async function indexFile(blob, rules) {
  const lines = await post(`index?${queryOf({ rules })}`, blob);
  return { encoding: lines[0].encoding, rules, rows: lines.slice(1), language };
}

/**
 * @param {Blob} blob one game
 * @param {Reading} file that it was cut from
 * @returns {Promise<Tree>}
 */
export const readGame = async (blob, file) => (await post(`game?${queryOf(file)}`, blob))[0];

/**
 * @param {Blob} blob some games
 * @param {Reading} file that they were cut from
 * @returns {Promise<{from: number, to: number, keys: string}[]>} for each sound one, its bytes and its positions' keys in Base64
 */
export const readPositions = (blob, file) => post(`positions?${queryOf(file)}`, blob);

/**
 * @param {{rules?: string, fen?: string, moves: string[]}[]} played
 * @returns {Promise<{fen?: string, keys?: string}[]>} for each, its last position and its keys, unless it cannot be played
 */
export const replayLines = (played) =>
  postEach(
    "replay",
    played.map(({ rules, fen, moves }) => ({ rules, fen, moves })),
  );

/**
 * @param {Tree[]} trees
 * @returns {Promise<{pdn?: string, error?: string}[]>} one for each tree
 */
export const writeGames = (trees) => postEach("export", trees);

/** @type {(route: string, values: object[]) => Promise<any[]>} Sends a line for each value, in batches that the server takes. */
async function postEach(route, values) {
  const replies = [];
  for (let i = 0; i < values.length; i += BATCH) {
    const lines = values.slice(i, i + BATCH).map((value) => JSON.stringify(value));
    replies.push(...(await post(route, lines.join("\n"))));
  }
  return replies;
}

/**
 * @param {Game[]} games
 * @returns {Promise<Tree[]>} each with its tags
 */
export const treesOf = (games) =>
  postEach(
    "trees",
    games.map((game) => ({ ...game, date: dateTag(game.created) })),
  );

/** @type {(tree: Tree, facts: unknown) => Promise<Tree>} the tree with the marks, remarks and lines of a review of its main line */
export const writeReview = async (tree, facts) => (await post("annotate", JSON.stringify({ tree, facts })))[0];

/** @param {Tree} tree */
export async function writeGame(tree) {
  const [{ pdn, error }] = await writeGames([tree]);
  if (!pdn) throw new Error(say("js.files.unwritten", error ?? ""));
  return pdn;
}

/** @param {unknown} error as these functions throw it */
export const messageOf = (error) => /** @type {Error} */ (error).message;
