// Draws a picture on a board's cells, with a label on each for screen readers.

import { find, findAll, mark } from "../lib/dom.js";
import { pieceName, say, sentences } from "../lib/words.js";
import { pathsThrough } from "./selection.js";

/** @import { Path, Picture } from "./types.js" */

/** @param {HTMLElement} grid */
export const cellsOf = (grid) => findAll("[role=gridcell]", grid);

/** @type {(cells: string[], square: string) => {x: number, y: number}} */
export const placeOf = (cells, square) => ({ x: cells.indexOf(square) % 8, y: cells.indexOf(square) >> 3 });

/** @type {(grid: HTMLElement, picture: Picture) => void} */
export function drawBoard(grid, picture) {
  const { cells, pieces, paths, route, last, named, cursor } = picture;
  const onward = route.length ? pathsThrough(paths, route) : [];
  cellsOf(grid).forEach((cell, i) => {
    const square = cells[i];
    const starting = route.length > 1 ? undefined : paths.find(({ squares }) => squares[0] === square);
    const can = starting && (starting.captures ? "jump" : "move");
    const next = onward.find(({ squares }) => squares[route.length] === square);
    const later = onward.some(({ squares }) => squares.includes(square, route.length));
    const place = [(i >> 3) + 1, (i % 8) + 1];
    const label = square
      ? say(`js.board.cell.${can ?? "still"}`, ...place, square, pieceName(pieces.get(square)))
      : say("js.board.cell.light", ...place);
    const attributes = {
      "data-square": square,
      "data-piece": pieces.get(square),
      "data-can": can,
      "data-trail": last && trailOn(square, last),
      "data-target": next ? "next" : later && "later",
      "data-doomed": onward.some(({ captures }) => captures?.includes(square, route.length - 1)) && "true",
      "data-named": named.includes(square) && "true",
      "aria-selected": square === route.at(-1) && "true",
      "aria-label": next ? sentences(say("join.stop", label), hopInWords(picture, next)) : label,
      tabindex: i === cursor ? "0" : "-1",
    };
    for (const [name, value] of Object.entries(attributes)) mark(cell, name, value);
  });
  const frame = grid.parentElement ?? grid;
  const placed = (/** @type {string[]} */ line) => line.map((square) => placeOf(cells, square));
  const routes = picture.jumps.map(({ squares }) => outline(placed(squares.slice(Math.max(route.length - 1, 0)))));
  drawLine(find(".trail", frame), "last", outline(placed(last?.squares ?? [])));
  drawLine(find(".routes", frame), "route", routes.join(""));
  drawLine(find(".routes", frame), "pointer", outline(placed(picture.pointer), true));
}

/** @type {(square: string, last: Path) => string} the square's part in the last move, if it has one */
function trailOn(square, { squares, captures }) {
  if (square === squares.at(-1)) return "to";
  if (square === squares[0]) return "from";
  return captures?.includes(square) ? "taken" : squares.includes(square) ? "via" : "";
}

/** @type {(picture: Picture, path: Path) => string} Forward is the piece's own; left and right are the screen's, like the arrow keys. */
function hopInWords({ cells, bottom, pieces, route }, { squares, captures, crowns }) {
  const hop = route.length;
  const [from, to] = [placeOf(cells, squares[hop - 1]), placeOf(cells, squares[hop])];
  const facesUp = pieces.get(squares[hop - 1])?.startsWith(bottom);
  const way = say(`js.board.way.${to.y < from.y === facesUp ? "forward" : "back"}-${to.x < from.x ? "left" : "right"}`);
  const after = squares.length > hop + 1 ? "-on" : crowns === hop ? "-crown" : "";
  return say(`js.board.goes.${captures ? "jump" : "step"}${after}`, way, captures?.[hop - 1] ?? "");
}

/** @type {(layer: HTMLElement, kind: string, d: string) => void} It replaces the layer's line of that kind. */
function drawLine(layer, kind, d) {
  for (const old of findAll(`.${kind}`, layer)) old.remove();
  for (const stroke of d ? ["edge", "core"] : []) {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", `${kind} ${stroke}`);
    path.setAttribute("d", d);
    layer.append(path);
  }
}

/** @param {{x: number, y: number}[]} places of which one alone gets a ring */
export function outline(places, arrow = false) {
  const [first, second, ...rest] = places.map(({ x, y }) => [x + 0.5, y + 0.5]);
  if (!first) return "";
  if (!second) return `M${first[0] - 0.45} ${first[1]}a.45 .45 0 1 0 .9 0a.45 .45 0 1 0-.9 0`;
  const points = [first.map((n, axis) => n + Math.sign(second[axis] - n) * 0.3), second, ...rest];
  const [before, end] = points.slice(-2);
  const [dx, dy] = end.map((n, axis) => Math.sign(before[axis] - n) * 0.28);
  return `M${points.join("L")}${arrow ? `m${dx} 0L${end}v${dy}` : ""}`;
}
