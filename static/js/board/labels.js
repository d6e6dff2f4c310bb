// Says what each cell is, for screen readers. A label follows from its cell's place and marks alone.

import { mark } from "../lib/dom.js";
import { pieceName, say, sentences } from "../lib/words.js";
import { cellsOf } from "./grid.js";

/**
 * @param {HTMLElement} grid
 * @param {Map<HTMLElement, string>} [destinations] what going to a cell would do
 */
export function label(grid, destinations) {
  cellsOf(grid).forEach((cell, i) => {
    const { square, piece, can } = cell.dataset;
    const place = [(i >> 3) + 1, (i % 8) + 1];
    const text = square
      ? say(`js.board.cell.${can ?? "still"}`, ...place, square, pieceName(piece))
      : say("js.board.cell.light", ...place);
    const does = destinations?.get(cell);
    mark(cell, "aria-label", does ? sentences(say("join.stop", text), does) : text);
  });
}
