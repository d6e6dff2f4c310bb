// Draws what the player has picked up, and where it can go.

import { find, findAll } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { cellAt, cellBetween, cellsOf, placeOf } from "./grid.js";
import { label } from "./labels.js";

/** @import { Path } from "../lib/types.js" */

/**
 * @param {HTMLElement} grid
 * @param {number[]} route the squares that the held piece has stood on
 * @param {Path[]} paths the moves that it can still make
 */
export function markSelection(grid, route, paths) {
  for (const cell of cellsOf(grid)) {
    for (const name of ["aria-selected", "data-target", "data-doomed"]) cell.removeAttribute(name);
  }
  if (!route.length) return label(grid);
  const here = route[route.length - 1];
  cellAt(grid, here).setAttribute("aria-selected", "true");
  for (const { squares, jump } of paths) {
    for (let i = route.length; i < squares.length; i++) {
      cellAt(grid, squares[i]).dataset.target = "later";
      if (jump) cellBetween(grid, squares[i - 1], squares[i]).dataset.doomed = "";
    }
  }
  const destinations = new Map();
  for (const path of paths) {
    const next = path.squares[route.length];
    const cell = cellAt(grid, next);
    if (cell.dataset.target === "next") continue;
    cell.dataset.target = "next";
    const after = path.squares.length > route.length + 1 ? "-on" : path.crowns ? "-crown" : "";
    const taken = path.jump ? cellBetween(grid, here, next).dataset.square : "";
    destinations.set(
      cell,
      say(`js.board.goes.${taken ? "jump" : "step"}${after}`, direction(grid, here, next), taken ?? ""),
    );
  }
  label(grid, destinations);
}

/**
 * Forward is the piece's own; left and right are the screen's, like the arrow keys.
 * @param {HTMLElement} grid
 * @param {number} from
 * @param {number} to
 */
function direction(grid, from, to) {
  const [a, b] = [placeOf(grid, from), placeOf(grid, to)];
  const facesUp = cellAt(grid, from).dataset.piece?.startsWith(grid.dataset.bottom ?? "");
  return say(`js.board.way.${b.y < a.y === facesUp ? "forward" : "back"}-${b.x < a.x ? "left" : "right"}`);
}

/**
 * Draws lines of a kind through squares, in place of any others of that kind.
 * A line of one square is a ring.
 * @param {HTMLElement} grid
 * @param {"route" | "pointer" | "last"} kind
 * @param {number[][]} lines
 */
export function drawLines(grid, kind, lines) {
  const layer = find(kind === "last" ? ".trail" : ".routes", grid.parentElement ?? grid);
  for (const old of findAll(`.${kind}`, layer)) old.remove();
  const d = lines
    .map((line) =>
      outline(
        line.map((square) => placeOf(grid, square)),
        kind === "pointer",
      ),
    )
    .join("");
  if (!d) return;
  for (const stroke of ["edge", "core"]) {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", `${kind} ${stroke}`);
    path.setAttribute("d", d);
    layer.append(path);
  }
}

/**
 * @param {{x: number, y: number}[]} places
 * @param {boolean} arrow
 */
function outline(places, arrow) {
  const [first, second, ...rest] = places.map(({ x, y }) => [x + 0.5, y + 0.5]);
  if (!second) return `M${first[0] - 0.45} ${first[1]}a.45 .45 0 1 0 .9 0a.45 .45 0 1 0-.9 0`;
  const points = [first.map((n, axis) => n + Math.sign(second[axis] - n) * 0.3), second, ...rest];
  const [before, end] = points.slice(-2);
  const [dx, dy] = end.map((n, axis) => Math.sign(before[axis] - n) * 0.28);
  return `M${points.join("L")}${arrow ? `m${dx} 0L${end}v${dy}` : ""}`;
}
