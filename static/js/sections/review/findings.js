// Writes a review into the panel: progress, moments, counts and the marks on moves.
import { find, findAll, mark } from "../../lib/dom.js";

/** @import { Mark, Review } from "./types.js" */

export const SIDES = { dark: "Dark", light: "Light" };
const GRADES = { slip: "Slip", mistake: "Mistake" };

/**
 * @param {Review} review
 * @param {number} ply
 */
export const markAt = (review, ply) => review.marks.find((marked) => marked.ply === ply);

/**
 * @param {Review} review
 * @param {Mark} marked
 */
export const nameOf = (review, { ply, grade }) => (ply === review.moments[0] ? "Turning point" : GRADES[grade]);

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
    find("span", button).textContent = `${SIDES[marked.side]}, move ${marked.number}`;
  });
  for (const side of Object.keys(SIDES)) {
    const counts = ["mistake", "slip"].map((grade) => {
      const { length } = review.marks.filter((marked) => marked.side === side && marked.grade === grade);
      return `${length} ${grade}${length === 1 ? "" : "s"}`;
    });
    find(`.counts [data-side=${side}] span`, root).textContent = counts.join(", ");
  }
  markMoves(root, review);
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
    mark(button, "aria-label", `${button.textContent}, ${grade}`);
  }
}
