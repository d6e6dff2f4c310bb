// A reply lists what the cells and the move list hold, since their markup would be most of its size and cost.

import { findAll, mark } from "../lib/dom.js";
import { turn } from "./grid.js";

/**
 * @param {HTMLElement} sent a board, whole or as lists
 * @param {HTMLElement} earlier a whole one, which lends its markup
 */
export function unfoldBoard(sent, earlier) {
  if (sent.matches("[role=grid]")) return sent;
  const board = /** @type {HTMLElement} */ (earlier.cloneNode(true));
  if (board.dataset.bottom !== sent.dataset.bottom) turn(board);
  delete board.dataset.result;
  Object.assign(board.dataset, sent.dataset);
  for (const { name, value } of sent.children[0].attributes) {
    const values = value.split(",");
    for (const cell of findAll("[data-square]", board)) mark(cell, name, values[Number(cell.dataset.square) - 1]);
  }
  return board;
}

/** @param {HTMLElement} list gets a button for each move, of which one is a tab stop, and a number for each pair */
export function unfoldMoves(list) {
  const shown = Number(list.dataset.shown);
  const missing = Number("lightFirst" in list.dataset);
  const add = (/** @type {string} */ tag, /** @type {string | number} */ textContent) =>
    list.appendChild(Object.assign(document.createElement(tag), { textContent }));
  list.replaceChildren();
  list.dataset.list?.match(/\S+/g)?.forEach((move, i) => {
    if (!i || (i + missing) % 2 === 0) add("span", ((i + missing) >> 1) + 1);
    const button = add("button", move);
    mark(button, "data-ply", `${i + 1}`);
    mark(button, "aria-current", i + 1 === shown && "step");
    mark(button, "tabindex", i + 1 !== Math.max(shown, 1) && "-1");
  });
}
