// Turns a finished review into a study, with the coach's remarks as comments and its lines as variations.

import { absorb } from "../../files/notes.js";
import { Study } from "../../files/study.js";
import { sentences } from "../../lib/words.js";

/** @import { Tree } from "../../files/types.js" */
/** @import { Review } from "./types.js" */

/** The review's own marks, by their numbers in PDN. */
const NAGS = { mistake: [4], slip: [2], drift: [6] };

/**
 * @param {Tree} game as it was played
 * @param {Review} review
 * @returns {Tree}
 */
export function annotated(game, { marks, turn, story, practice }) {
  const study = new Study(structuredClone(game));
  const { tree } = study;
  const moves = tree.moves ?? [];
  tree.comment = sentences(story, practice?.text, turn?.ply === 0 && turn.text);
  if (turn?.ply) absorb(moves[turn.ply - 1], { comment: turn.text });
  for (const { ply, grade, why, better, missed } of marks) {
    absorb(moves[ply - 1], { comment: why.text, nags: NAGS[grade] });
    study.goTo([ply - 1]);
    study.graft({ moves: better.line.map((move, i) => ({ move, comment: i ? "" : better.text })) });
    if (!missed) study.graft({ moves: why.line.map((move) => ({ move })) });
  }
  return tree;
}
