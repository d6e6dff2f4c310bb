// The board's elements and their geometry.
import { find, findAll, mark } from "../lib/dom.js";

/** @import { Path } from "../lib/types.js" */

/** @param {HTMLElement} grid */
export const cellsOf = (grid) => findAll("[role=gridcell]", grid);

/**
 * @param {HTMLElement} grid
 * @param {number} square
 */
export const cellAt = (grid, square) => find(`[data-square="${square}"]`, grid);

/**
 * @param {HTMLElement} grid
 * @param {number} square
 */
export function placeOf(grid, square) {
  const index = cellsOf(grid).indexOf(cellAt(grid, square));
  return { x: index % 8, y: index >> 3 };
}

/**
 * Returns the cell that a jump passes over.
 * @param {HTMLElement} grid
 * @param {number} from
 * @param {number} to
 */
export function cellBetween(grid, from, to) {
  const cells = cellsOf(grid);
  return cells[(cells.indexOf(cellAt(grid, from)) + cells.indexOf(cellAt(grid, to))) / 2];
}

/**
 * @param {string | undefined} list such as "11-15 22x31K"
 * @returns {Path[]}
 */
export const parsePaths = (list) =>
  (list?.match(/\S+/g) ?? []).map((written) => {
    const text = written.replace("K", "");
    return { text, squares: text.split(/[x-]/).map(Number), jump: text.includes("x"), crowns: text !== written };
  });

/**
 * Turns a board half a circle.
 * @param {HTMLElement} grid
 */
export function turn(grid) {
  for (const parent of [grid, ...grid.children]) parent.append(...[...parent.children].reverse());
  grid.dataset.bottom = grid.dataset.bottom === "dark" ? "light" : "dark";
}

/**
 * @param {HTMLElement} cell
 * @param {string | undefined} piece
 */
export function setPiece(cell, piece) {
  mark(cell, "data-piece", piece);
  mark(cell, "data-can", null);
}
