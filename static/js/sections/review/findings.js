// Writes a review into the panel: progress, moments, counts and the marks on moves.
import { find, findAll, mark } from "../../lib/dom.js";
import { chain, say, sideName } from "../../lib/words.js";

/** @import { Mark, Review } from "./types.js" */

/**
 * @param {Review} review
 * @param {number} ply
 */
export const markAt = (review, ply) => review.marks.find((marked) => marked.ply === ply);

/**
 * @param {Review} review
 * @param {Mark} marked
 */
export const nameOf = (review, { ply, grade }) =>
  say(`js.review.name.${ply === review.moments[0] ? "turning-point" : grade}`);

/**
 * @param {HTMLElement} root
 * @param {Review} review
 */
export function showFindings(root, review) {
  const finished = review.progress === 100;
  const progress = /** @type {HTMLProgressElement} */ (find("progress", root));
  progress.value = review.progress;
  progress.hidden = finished;
  find(".moments p", root).hidden = !finished || review.marks.length > 0;
  findAll("[data-do=moment]", root).forEach((button, i) => {
    const marked = markAt(review, review.moments[i]);
    button.hidden = !marked;
    if (!marked) return;
    button.setAttribute("value", String(marked.ply));
    find("b", button).textContent = nameOf(review, marked);
    find("span", button).textContent = say("js.review.moment", sideName(marked.side), marked.number);
  });
  for (const side of ["dark", "light"]) {
    const counts = ["mistake", "slip"].map((grade) => {
      const { length } = review.marks.filter((marked) => marked.side === side && marked.grade === grade);
      return say(`js.review.count.${grade}`, length);
    });
    find(`.counts [data-side=${side}] span`, root).textContent = chain("join.comma", counts);
  }
}

/**
 * @param {ParentNode} root holds a move list
 * @param {Review} review
 */
export function markMoves(root, review) {
  const buttons = findAll(".moves [data-ply]", root);
  for (const { ply, grade } of review.marks) {
    const button = buttons[ply - 1];
    if (!button) continue;
    mark(button, "data-grade", grade);
    mark(button, "aria-label", say(`js.review.move.${grade}`, button.textContent ?? ""));
  }
}
