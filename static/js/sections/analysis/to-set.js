// Adds the position on the board to the set of puzzles that is being made.

import { resultOfTag, tagOf } from "../../files/tags.js";
import { ask, notify } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { say } from "../../lib/words.js";
import { addToDraft, draft, MOST_PUZZLES } from "../../store/set-draft.js";

/**
 * The moves that follow in the line on show are its solution. A result counts only for a problem's first position.
 * @param {import("../../files/study.js").Study} study
 * @param {string} fen of the position on show
 */
export async function addToSet(study, fen) {
  const { tree } = study;
  if (tree.rules) return notify(say("js.to-set.english"), 8000);
  const played = study.moves().length;
  const result = (!played && tree.fen && resultOfTag(tagOf(tree, "Result"), "")) || "";
  const full = addToDraft([{ fen, before: [], line: study.wholeLine().slice(played), result }]);
  const title = full ? say("js.to-set.full", MOST_PUZZLES) : say("js.to-set.added");
  const text = say("js.to-set.count", draft().entries.length);
  if (await ask(title, text, say("js.to-set.open"), say("js.to-set.stay"))) go("/puzzles/new-set");
}
