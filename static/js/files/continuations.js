// The moves with which a study goes on from a line.

/** @import { Line, MoveNode } from "./types.js" */

/** @type {(line: Line, index: number) => {node: MoveNode, line: Line, index: number}[]} a line's move, and each that a variation plays instead */
function placesAt(line, index) {
  const node = line.moves?.[index];
  return node ? [{ node, line, index }, ...(node.variations ?? []).flatMap((other) => placesAt(other, 0))] : [];
}

/** @type {(tree: Line, moves: string[]) => MoveNode[]} the main line's first. A move that the study has twice comes twice. */
export function continuations(tree, moves) {
  let places = placesAt(tree, 0);
  for (const move of moves)
    places = places.flatMap(({ node, line, index }) => (node.move === move ? placesAt(line, index + 1) : []));
  return places.map(({ node }) => node);
}

/** The marks ?, ?? and ?!, by their numbers in PDN. */
const POOR = [2, 4, 6];

/** @type {(tree: Line, moves: string[]) => string[]} those continuations that the study does not mark as poor */
export function soundMoves(tree, moves) {
  const all = continuations(tree, moves);
  const poor = all.filter(({ nags }) => nags?.some((nag) => POOR.includes(nag))).map(({ move }) => move);
  return [...new Set(all.map(({ move }) => move))].filter((move) => !poor.includes(move));
}
