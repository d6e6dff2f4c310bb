// Reading and writing PDN, which the server does. Each function throws an
// Error whose message is for the player.
import { wait } from "../lib/dom.js";

/** @import { Row, Tree } from "./types.js" */

export const MAX_FILE_MIB = 32;
const BUSY_TRIES = 4;

/**
 * @param {string} route
 * @param {Blob | string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any[]>} the reply's lines
 */
async function post(route, body, signal) {
  for (let tries = 1; ; tries++) {
    let response;
    let lines;
    try {
      response = await fetch(`/pdn/${route}`, { method: "POST", body, signal });
      lines = (await response.text()).split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
    } catch {
      if (response?.status === 413) throw new Error("That file is larger than this site takes.");
      throw new Error("The server cannot be reached. Please try again in a moment.");
    }
    if (response.ok) return lines;
    const { code, message } = lines[0]?.error ?? {};
    if (code !== "busy" || tries === BUSY_TRIES) throw new Error(message ?? "The server refused that.");
    await wait(500 * tries);
  }
}

/**
 * @param {Blob} blob
 * @param {AbortSignal} signal
 * @returns {Promise<{encoding: string, rows: Row[]}>}
 */
export async function indexFile(blob, signal) {
  const lines = await post("index", blob, signal);
  return { encoding: lines[0].encoding, rows: lines.slice(1) };
}

/**
 * @param {Blob} blob one game
 * @param {string} encoding of the file that it was cut from
 * @returns {Promise<Tree>}
 */
export const readGame = async (blob, encoding) => (await post(`game?${new URLSearchParams({ encoding })}`, blob))[0];

/**
 * @param {Tree[]} trees
 * @returns {Promise<{pdn?: string, error?: string}[]>} one for each tree
 */
export const writeGames = (trees) => post("export", trees.map((tree) => JSON.stringify(tree)).join("\n"));

/** @param {Tree} tree */
export async function writeGame(tree) {
  const [{ pdn, error }] = await writeGames([tree]);
  if (!pdn) throw new Error(`That game cannot be written as PDN: ${error}.`);
  return pdn;
}

/** @param {unknown} error as these functions throw it */
export const messageOf = (error) => /** @type {Error} */ (error).message;
