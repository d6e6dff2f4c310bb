// The player's studies. Each counts the changes that every page has made to it, so
// of two copies it is plain whether one came from the other, or both must be joined.

import { both, rawTag, setTag, textOf } from "../files/notes.js";
import { MAX_DEPTH, Study } from "../files/study.js";
import { randomHex } from "./games.js";
import { isId, isMove, isTime } from "./shapes.js";
import { forgetUnkept, idsOf, read, remove, write } from "./storage.js";

/** @import { Tree } from "../files/types.js" */

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {Tree} tree
 * @property {number} recorded how many moves of the main line are a game's own
 * @property {Record<string, number>} changes how many each page has made, by its random name
 * @property {number} created
 * @property {number} updated
 * @property {string} last the FEN of its picture in a list
 * @property {string} bottom the side to have there
 * @property {string} [game] the id of the stored game that it came from
 */

const THIS_PAGE = randomHex(3);

/** @type {(value: unknown) => boolean} */
const isText = (value = "") => typeof value === "string";

/** @type {(list: unknown, test: (item: any) => boolean) => boolean} */
const each = (list = [], test) => Array.isArray(list) && list.every((item) => item !== null && test(item));

/** @type {(line: any, depth: number) => boolean} */
const isLine = ({ comment, moves }, depth) =>
  depth <= MAX_DEPTH &&
  (depth === 0 || moves?.length > 0) &&
  isText(comment) &&
  each(
    moves,
    (node) =>
      isMove(node.move) &&
      isText(node.comment) &&
      each(node.nags, Number.isInteger) &&
      each(node.variations, (line) => isLine(line, depth + 1)),
  );

/** @param {any} value */
export const isStudy = (value) =>
  isId(value?.id) &&
  [value.tree, value.changes].every((part) => typeof part === "object" && part !== null) &&
  isLine(value.tree, 0) &&
  each(value.tree.tags, (tag) => typeof tag.name === "string" && typeof tag.value === "string") &&
  [value.tree.fen, value.last, value.game].every(isText) &&
  ["dark", "light"].includes(value.bottom) &&
  [value.recorded, ...Object.values(value.changes)].every(Number.isSafeInteger) &&
  [value.created, value.updated].every(isTime);

/**
 * @param {string} id
 * @returns {Saved | null}
 */
export const loadStudy = (id) => read(`study.${id}`, (study) => isStudy(study) && study.id === id);

/** Lists them, latest first. */
export const allStudies = () =>
  idsOf("study")
    .flatMap((id) => loadStudy(id) ?? [])
    .sort((a, b) => b.updated - a.updated);

/** @param {string} id */
export const deleteStudy = (id) => remove(`study.${id}`);

/** @type {(fields: Pick<Saved, "tree" | "recorded" | "last" | "bottom" | "game">) => Saved} */
export const newStudy = (fields) => ({
  id: randomHex(8),
  changes: {},
  created: Date.now(),
  updated: Date.now(),
  ...fields,
});

/** @type {(study: Saved, fields?: Partial<Saved>) => Saved} the study as this page has changed it */
export const changed = (study, fields) => ({
  ...study,
  ...fields,
  changes: { ...study.changes, [THIS_PAGE]: (study.changes[THIS_PAGE] ?? 0) + 1 },
  updated: Date.now(),
});

/** @type {(a: Saved, b: Saved) => boolean} whether a has every change that b has */
export const covers = (a, b) => Object.entries(b.changes).every(([page, count]) => a.changes[page] >= count);

/**
 * Returns the later of two copies. If each has changes of its own, all that either holds is kept.
 * @type {(ours: Saved, theirs: Saved) => Saved}
 */
function joined(ours, theirs) {
  if (covers(ours, theirs)) return ours;
  if (covers(theirs, ours)) return theirs;
  const study = new Study(structuredClone(ours.tree), ours.recorded);
  study.graft(theirs.tree);
  for (const { name } of theirs.tree.tags ?? []) {
    const [own, other] = [ours, theirs].map(({ tree }) => rawTag(tree, name));
    setTag(study.tree, name, name === "Result" ? own || other : both(own, other, " / "));
  }
  const changes = { ...theirs.changes };
  for (const [page, count] of Object.entries(ours.changes)) changes[page] = Math.max(count, changes[page] ?? 0);
  // Joining is a change too, or two tabs could each hold another order of the same lines.
  return changed({ ...ours, changes }, { tree: JSON.parse(textOf(study.tree)) });
}

/**
 * Stores a study, joined with whatever another tab has stored of it.
 * @param {Saved} ours
 * @returns {{study: Saved, kept: boolean}} and whether it will outlast the tab
 */
export function keepStudy(ours) {
  const key = `study.${ours.id}`;
  forgetUnkept(key); // what this tab could not store would hide what another could
  const stored = loadStudy(ours.id);
  if (stored && covers(stored, ours)) return { study: stored, kept: true };
  const study = stored ? joined(ours, stored) : ours;
  return { study, kept: write(key, study, isStudy) };
}

/**
 * @param {Saved[]} studies of a backup
 * @returns {{study: number, unkept: number}} how many changed, and how many there was no room for
 */
export function mergeStudies(studies) {
  const counts = { study: 0, unkept: 0 };
  for (const theirs of studies) {
    const ours = loadStudy(theirs.id);
    if (ours && covers(ours, theirs)) continue;
    const { kept } = keepStudy(ours ? joined(ours, theirs) : theirs);
    counts[kept ? "study" : "unkept"]++;
    if (!kept && !ours) forgetUnkept(`study.${theirs.id}`);
  }
  return counts;
}
