// Which game an address asks to review, and the review that is kept for it.

import { say } from "../../lib/words.js";
import { readBulk, writeBulk } from "../../store/bulk.js";
import { loadGame, noteHelp, recordOf } from "../../store/games.js";

/** @import { Review, Subject } from "./types.js" */

/** Plays on from a game that had no opponent at this device. */
const STAND_IN = "medium";

/**
 * @param {string} hash
 * @returns {Subject | string} the game, or why there is none
 */
export function openSubject(hash) {
  const asked = new URLSearchParams(hash.slice(1));
  const id = asked.get("game");
  const game = id ? loadGame(id) : null;
  if (id && !game) return say("js.review.not-stored");
  const fen = game?.fen ?? asked.get("fen") ?? "";
  const moves = game?.moves ?? (asked.get("moves") ?? "").split(",").filter(Boolean);
  if (!moves.length) return say("js.review.no-moves");
  if (!game) return { key: "review.line", fen, moves, vs: STAND_IN, fields: { fen, moves } };

  noteHelp(game.id);
  const vs = game.vs === "online" ? STAND_IN : game.vs;
  return { key: `review.${id}`, fen, moves, vs, fields: { game: recordOf(game) } };
}

/** @param {Subject} subject */
const lineOf = ({ fen, moves }) => [fen, ...moves].join(" ");

/**
 * @param {Subject} subject
 * @returns {Promise<{facts?: unknown, review?: Review}>} what was kept for these very moves: facts, or in version 1 a review in English
 */
export async function keptReview(subject) {
  const { line, facts, review } = (await readBulk(subject.key)) ?? {};
  const whole = [review?.chances, review?.marks, review?.moments, review?.spells].every(Array.isArray);
  return line === lineOf(subject) ? { facts, review: whole ? review : undefined } : {};
}

/**
 * @param {Subject} subject
 * @param {unknown} facts as the server gave them
 */
export const keepReview = (subject, facts) => writeBulk(subject.key, { line: lineOf(subject), facts });
