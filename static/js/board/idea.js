// Shows the coach's idea: rings round the pieces that it names, the route that shows it, and a link to its lesson.

import { find, findAll } from "../lib/dom.js";
import { outline, placeOf } from "./draw.js";

/** @import { Table } from "./table.js" */
/** @typedef {{motif?: string, link?: string, href?: string, fen?: string, squares?: string[], route?: string[]}} Idea as web/tell describes it */

/** It is dashed, so as not to be taken for the move to play. */
const DASHES = "0.1 0.17";

/** @type {WeakMap<Table, MutationObserver>} */
const watchers = new WeakMap();

/**
 * Call it after the status is written. The link lasts as long as that sentence, and the drawing as long as its position.
 * @param {Table} table
 * @param {Idea} [idea] none takes away the last one
 */
export function showIdea(table, idea) {
  watchers.get(table)?.disconnect();
  for (const old of findAll("#status a", table.root)) old.remove();
  draw(table, idea);
  if (!idea) return;
  const watcher = new MutationObserver(() => {
    if (idea.fen !== table.board.fen) watcher.disconnect();
    draw(table, idea);
  });
  watcher.observe(table.board.grid, { attributeFilter: ["data-fen", "data-bottom"] });
  watchers.set(table, watcher);
  if (!idea.href) return;
  const link = Object.assign(document.createElement("a"), { href: idea.href, textContent: idea.link });
  find("#status span", table.root).append(" ", link);
}

/** @type {(table: Table, idea?: Idea) => void} */
function draw({ board, root }, { fen, squares = [], route = [] } = {}) {
  const layer = find(".routes", root);
  for (const old of findAll(".idea", layer)) old.remove();
  if (fen !== board.fen) return;
  const placed = (/** @type {string[]} */ line) => line.map((square) => placeOf(board.cells, square));
  const rings = squares.map((square) => outline(placed([square]))).join("");
  const paths = ["edge", "core"].map((stroke) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", `idea ${stroke}`);
    path.setAttribute("stroke-dasharray", DASHES);
    path.setAttribute("d", rings + outline(placed(route)));
    return path;
  });
  layer.prepend(...paths);
}
