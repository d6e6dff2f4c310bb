// What the player did on the last few boards, kept for this tab so that a
// reload, or going away and back, loses no line of their own.

import { keepForTab, keptForTab } from "../../store/storage.js";
import { Study } from "./study.js";

/** @import { Source } from "./source.js" */
/** @import { Tree } from "../../files/types.js" */

const MAX_DRAFTS = 20;

/** @returns {{key: string, path: number[], tree?: Tree}[]} latest first */
const drafts = () => keptForTab("drafts")?.drafts ?? [];

/** @param {Source} source */
export function studyOf({ key, tree, path = [0] }) {
  const draft = drafts().find((kept) => kept.key === key);
  const study = new Study(draft?.tree ?? tree, tree.moves?.length ?? 0);
  study.edits = draft?.tree ? 1 : 0;
  study.goTo(draft?.path ?? path);
  return study;
}

/**
 * @param {Source} source
 * @param {Study} study
 */
export function keepDraft({ key }, { path, tree, edits }) {
  // Only the board on show keeps a mere place, so browsing a file pushes out nobody's work.
  const others = drafts().filter((kept) => kept.key !== key && kept.tree);
  const latest = [{ key, path, tree: edits ? tree : undefined }, ...others].slice(0, MAX_DRAFTS);
  keepForTab("drafts", { drafts: latest });
}
