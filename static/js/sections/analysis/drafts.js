// What the player did on the last few boards, kept for this tab so that a
// reload, or going away and back, loses no line of their own.

import { keepForTab, keptForTab } from "../../store/storage.js";
import { Study } from "./study.js";

/** @import { Source } from "./source.js" */
/** @import { Tree } from "../../files/types.js" */

const MAX_DRAFTS = 20;

/** @returns {{key: string, path: number[], tree?: Tree, recorded?: string}[]} latest first */
const drafts = () => keptForTab("drafts")?.drafts ?? [];

/** @param {Source} source */
export function studyOf({ key, tree, path = [0], gameId }) {
  const draft = drafts().find((kept) => kept.key === key || kept.key.startsWith(`${key}&rev=`));
  const recorded = tree.moves?.length ?? 0;
  // A stored game may have been played on since, and then the player's lines are played into it again.
  const changed = gameId && (draft?.recorded ?? "") !== lineOf(tree, recorded);
  const study = new Study((!changed && draft?.tree) || tree, recorded);
  if (changed && draft?.tree) study.graft(draft.tree);
  study.edits = draft?.tree ? 1 : 0;
  study.goTo((!changed && draft?.path) || path);
  return study;
}

/** @type {(tree: Tree, recorded: number) => string} */
const lineOf = ({ moves = [] }, recorded) => String(moves.slice(0, recorded).map(({ move }) => move));

/**
 * @param {Source} source
 * @param {Study} study
 */
export function keepDraft({ key }, { path, tree, edits, recorded }) {
  // Only the board on show keeps a mere place, so browsing a file pushes out nobody's work.
  const others = drafts().filter((kept) => kept.key !== key && kept.tree);
  const latest = [{ key, path, tree: edits ? tree : undefined, recorded: lineOf(tree, recorded) }, ...others].slice(
    0,
    MAX_DRAFTS,
  );
  keepForTab("drafts", { drafts: latest });
}
