// What a study says about its moves and itself: comments, marks and tags.

/** @import { Line, MoveNode, Tree } from "./types.js" */

/** @type {Record<number, string>} The marks, by their number in PDN. A move has one at most. */
export const GLYPHS = { 1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!" };
/** Asks for a diagram after a move, by the number that Scid uses. */
export const DIAGRAM = 201;

/**
 * @param {MoveNode} node
 * @param {number} nag is taken off if the move has it
 */
export function toggleNag(node, nag) {
  const { nags = [] } = node;
  const others = nags.filter((other) => other !== nag && !(GLYPHS[nag] && GLYPHS[other]));
  node.nags = nags.includes(nag) ? others : GLYPHS[nag] ? [nag, ...others] : [...others, nag];
}

/**
 * Joins two texts so that neither is lost, and nothing is said twice.
 * @type {(ours: string | undefined, theirs: string | undefined, between?: string) => string}
 */
export function both(ours = "", theirs = "", between = "\n") {
  if (ours.includes(theirs)) return ours;
  return theirs.includes(ours) ? theirs : ours + between + theirs;
}

/** @returns {string} a comment without what is meant for programs, such as [%clk 0:04:58] */
export const prose = (comment = "") => comment.replace(/\[%\w[^\]]*\]/g, "").trim();

/**
 * Gives a move what another copy of it has to say.
 * @param {MoveNode} node
 * @param {{comment?: string, nags?: number[]}} other
 */
export function absorb(node, { comment, nags }) {
  if (comment) node.comment = both(node.comment, comment);
  if (nags?.length) node.nags = [...new Set([...(node.nags ?? []), ...nags])];
}

/**
 * @param {Tree} tree
 * @param {string} name
 * @returns {string} its value as it is written, question marks and all
 */
export const rawTag = ({ tags = [] }, name) => tags.find((tag) => tag.name === name && tag.value)?.value ?? "";

/**
 * @param {Tree} tree
 * @param {string} name
 * @param {string} value empty removes the tag
 */
export function setTag(tree, name, value) {
  const { tags = [] } = tree;
  const first = tags.findIndex((tag) => tag.name === name);
  tree.tags = tags.filter((tag) => tag.name !== name);
  if (value) tree.tags.splice(first < 0 ? tags.length : first, 0, { name, value });
}

/**
 * @param {Tree} tree
 * @returns {string} its JSON, with empty fields left out as the server leaves them
 */
export const textOf = (tree) =>
  JSON.stringify(tree, (key, value) => (key !== "value" && value?.length === 0 ? undefined : value));

/** @type {(line: Line) => number} how deep its variations go */
export const depthOf = ({ moves = [] }) =>
  moves.flatMap(({ variations = [] }) => variations).reduce((most, line) => Math.max(most, 1 + depthOf(line)), 0);
