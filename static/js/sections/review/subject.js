// Which game an address asks to review, and the review that is kept for it.
import { readBulk, writeBulk } from "../../store/bulk.js";
import { loadGame, recordOf, saveGame } from "../../store/games.js";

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
  if (id && !game) return "That game is not stored in this browser.";
  const fen = game?.fen ?? asked.get("fen") ?? "";
  const moves = game?.moves ?? (asked.get("moves") ?? "").split(",").filter(Boolean);
  if (!moves.length) return "A review needs a game with at least one move.";
  if (!game) return { key: "review.line", fen, moves, vs: STAND_IN, fields: { fen, moves } };

  // Reviewing a game that can still be won is taking a hint.
  if (!game.outcome && !game.hinted) saveGame({ ...game, hinted: true });
  const vs = game.vs === "online" ? STAND_IN : game.vs;
  return { key: `review.${id}`, fen, moves, vs, fields: { game: recordOf(game) } };
}

/** @param {Subject} subject */
const lineOf = ({ fen, moves }) => [fen, ...moves].join(" ");

/**
 * @param {Subject} subject
 * @returns {Promise<Review | null>} null unless one was kept for these very moves
 */
export async function keptReview(subject) {
  const { line, review } = (await readBulk(subject.key)) ?? {};
  const whole = [review?.chances, review?.marks, review?.moments, review?.spells].every(Array.isArray);
  return whole && line === lineOf(subject) ? review : null;
}

/**
 * @param {Subject} subject
 * @param {Review} review
 */
export const keepReview = (subject, review) => writeBulk(subject.key, { line: lineOf(subject), review });
