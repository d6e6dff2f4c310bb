// Which game an address asks to review, the review that is kept for it, and its saving as a study.

import { annotated } from "../../files/annotate.js";
import { checkLine } from "../../files/check.js";
import { setTag } from "../../files/notes.js";
import { messageOf, treesOf } from "../../files/pdn.js";
import { REVIEW_TAGS } from "../../files/tags.js";
import { notify } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { take } from "../../lib/socket.js";
import { say } from "../../lib/words.js";
import { readBulk, writeBulk } from "../../store/bulk.js";
import { findGame, noteHelp, recordOf } from "../../store/games.js";
import { addressOfStudy, changed, keepStudy, newStudy } from "../../store/studies.js";

/** @import { Tree } from "../../files/types.js" */
/** @import { Review, Subject } from "./types.js" */

/** Plays on from a game that had no opponent at this device. */
const DEFAULT_LEVEL = "medium";
const MAX_TAG = 250;

/**
 * @param {string} hash
 * @returns {Promise<Subject | string>} the game, or why there is none
 */
export async function openSubject(hash) {
  const asked = new URLSearchParams(hash.slice(1));
  const id = asked.get("game");
  const game = id ? await findGame(id) : null;
  if (id && !game) return say("js.review.not-stored");
  const rules = (game ? game.rules : asked.get("rules")) || undefined;
  const fen = game?.fen ?? asked.get("fen") ?? "";
  const moves = game?.moves ?? (asked.get("moves") ?? "").split(",").filter(Boolean);
  if (!moves.length) return say("js.review.no-moves");
  if (!game) return { key: "review.line", rules, fen, moves, vs: DEFAULT_LEVEL, fields: { rules, fen, moves }, asked };

  noteHelp(game.id);
  const vs = game.vs === "online" ? DEFAULT_LEVEL : game.vs;
  return { key: `review.${id}`, rules, fen, moves, vs, fields: { game: recordOf(game) }, asked, game };
}

/** @param {Subject} subject */
const lineOf = ({ rules, fen, moves }) => [...(rules ? [rules] : []), fen, ...moves].join(" ");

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

/**
 * @param {Subject} subject
 * @returns {Promise<Tree>} with each jump in full, as the coach writes it and a link may not
 */
async function treeOf({ game, rules, fen, moves, asked }) {
  if (game) return (await treesOf([game]))[0];
  const line = await checkLine(rules, fen, moves);
  const tree = { rules: line.rules, fen: fen && line.fen, moves: line.moves.map((move) => ({ move })) };
  for (const name of REVIEW_TAGS) setTag(tree, name, asked.get(name)?.trim().slice(0, MAX_TAG) ?? "");
  return tree;
}

/**
 * Saves a finished review as a study, and opens it.
 * @param {Subject} subject
 * @param {Review} review
 * @param {{fen: string, facing: string}} board
 */
export async function saveAsStudy(subject, review, board) {
  const { game, moves } = subject;
  const written = treeOf(subject).then((played) => annotated(played, review.facts));
  const tree = await take("file")(written.catch(messageOf));
  if (typeof tree === "string") return notify(tree, 15000);
  const fields = { tree, recorded: moves.length, last: board.fen, bottom: board.facing, game: game?.id };
  await go(addressOfStudy(keepStudy(changed(newStudy(fields))).study));
}
