// Writes a review into the panel: progress, moments, counts and the marks on moves.
import { find, findAll, mark } from "../../lib/dom.js";
import { chain, say, who } from "../../lib/words.js";

/** @import { Review } from "./types.js" */

/**
 * @param {Review} review
 * @param {number} ply
 */
export const markAt = (review, ply) => review.marks.find((marked) => marked.ply === ply);

/**
 * @param {Review} review
 * @returns {number[]} the plies to look at, the turning point first
 */
export const momentsOf = ({ turn, moments }) => (turn ? [...new Set([turn.ply, ...moments])] : moments);

/**
 * @param {Review} review
 * @param {number} ply of a mark, or of the turning point
 */
export const nameOf = (review, ply) =>
  say(`js.review.name.${ply === momentsOf(review)[0] ? "turning-point" : markAt(review, ply)?.grade}`);

/**
 * @param {HTMLElement} section
 * @param {Review} review
 */
function showPractice(section, { practice }) {
  section.hidden = !practice;
  if (!practice) return;
  find("span", section).textContent = practice.text;
  find("a", section).textContent = practice.link;
  find("a", section).setAttribute("href", practice.href);
}

/**
 * @param {HTMLElement} root
 * @param {Review} review
 */
export function showFindings(root, review) {
  const finished = review.progress === 100;
  const progress = /** @type {HTMLProgressElement} */ (find("progress", root));
  progress.value = review.progress;
  progress.hidden = finished;
  find(".moments p", root).hidden = !finished || review.marks.length > 0 || Boolean(review.turn);
  showPractice(find(".practice", root), review);
  Object.assign(find("[data-do=book]", root), {
    hidden: !review.book,
    value: review.book?.ply,
    textContent: review.book?.text,
  });
  findAll("[data-do=moment]", root).forEach((button, i) => {
    const ply = momentsOf(review)[i];
    const marked = ply === review.turn?.ply ? review.turn : markAt(review, ply);
    button.hidden = !marked;
    if (!marked) return;
    button.setAttribute("value", String(marked.ply));
    find("b", button).textContent = nameOf(review, ply);
    find("span", button).textContent = say("js.review.moment", who(marked.side), marked.number);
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
