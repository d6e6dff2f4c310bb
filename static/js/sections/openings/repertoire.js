// What a drill asks for: the moves of the book, or those of a study.

import { continuations, soundMoves } from "../../files/continuations.js";
import { titleOfStudy } from "../../files/titles.js";
import { list, say } from "../../lib/words.js";
import { loadStudy } from "../../store/studies.js";

/** @import { Subject } from "../../store/openings.js" */

/** @typedef {{move: string, verdict: string, stays?: boolean}} BookMove */
/** @typedef {{key: number, turn: string, legal: number, book: BookMove[], punishment?: string[]}} Position the server's word on one */

/**
 * @typedef {object} Repertoire
 * @property {"book" | "study"} kind
 * @property {string} name
 * @property {{rules?: string, fen?: string}} start
 * @property {string[]} given the moves with which every line begins
 * @property {number} length how many choices a line asks for at most
 * @property {(moves: string[], at: Position) => string[]} sound the moves that the player may make, the best first
 * @property {(moves: string[], at: Position) => string[]} replies those that the computer may make
 * @property {(move: string, at: Position, sound: string[]) => string} remark on a move of the player's
 */

const BOOK_CHOICES = 6;

/** @type {(subject: Subject) => Repertoire | undefined} */
export function repertoireOf({ opening, study }) {
  if (!study) return opening ? ofBook(opening) : undefined;
  const tree = loadStudy(study)?.tree;
  if (!tree) return;
  return {
    kind: "study",
    name: titleOfStudy(tree),
    start: { rules: tree.rules, fen: tree.fen },
    given: [],
    length: Infinity,
    sound: (moves) => soundMoves(tree, moves),
    replies: (moves) => [...new Set(continuations(tree, moves).map(({ move }) => move))],
    remark: (move, _, sound) =>
      sound.includes(move) ? say("js.openings.was.study", move) : say("js.openings.slip.study", move, list(sound)),
  };
}

/** @param {Position} at */
const playable = ({ book }) => book.filter(({ verdict }) => ["best", "sound"].includes(verdict));

/** @type {(opening: string) => Repertoire} */
const ofBook = (opening) => ({
  kind: "book",
  name: opening.replaceAll("_", " "),
  start: {},
  given: opening.split("_"),
  length: BOOK_CHOICES,
  sound: (_, at) => playable(at).map(({ move }) => move),
  replies: (_, at) => playable(at).flatMap(({ move, stays }) => (stays ? move : [])),
  remark(move, at, sound) {
    const verdict = at.book.find((entry) => entry.move === move)?.verdict;
    return say(`js.openings.${sound.includes(move) ? "was" : "slip"}.${verdict}`, move, sound[0]);
  },
});

/**
 * @param {string[]} replies the best first
 * @param {number} chance from 0 up to 1
 * @returns {string} one of them. The second comes half as often as the first, the third a third as often, and so on.
 */
export function pickReply(replies, chance) {
  let rest = chance * replies.reduce((sum, _, i) => sum + 1 / (i + 1), 0);
  for (const [i, reply] of replies.entries()) {
    rest -= 1 / (i + 1);
    if (rest < 0) return reply;
  }
  return replies[0];
}
