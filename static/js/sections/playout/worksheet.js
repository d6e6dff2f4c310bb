// A set on paper: six diagrams a page, and the answers on a sheet of their own.

import { diagramOf, PAPER, svgOf } from "../../files/diagram.js";
import { find } from "../../lib/dom.js";
import { facts, say, sideName } from "../../lib/words.js";

/** @import { Palette } from "../../files/diagram.js" */
/** @import { Puzzle } from "../../store/set-draft.js" */

const A_PAGE = 6;

/** @param {Puzzle} puzzle */
const sideOf = ({ fen }) => (fen.startsWith("W") ? "light" : "dark");

/** @type {(puzzle: Puzzle, index: number) => string} */
export const taskOf = (puzzle, index) => say(`js.setter.task.${puzzle.aim}`, index + 1, sideName(sideOf(puzzle)));

/** @type {(puzzle: Puzzle) => (Node | string)[]} Each step is an element, so that no line breaks at its hyphen. */
export const answerOf = ({ line, given }) =>
  say(given ? "js.setter.solution" : "js.setter.line", line.join(" "))
    .split(/(\d+-\d+)/)
    .map((part, i) => (i % 2 ? element("span", part) : part));

/** @type {(puzzle: Puzzle, palette: Palette) => Element} The pupil's side is at the bottom. */
export const pictureOf = (puzzle, palette) => svgOf(diagramOf("", puzzle.fen, sideOf(puzzle), palette));

/** @type {(name: string, ...children: (Node | string)[]) => HTMLElement} */
function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} root of the setter's page
 * @param {string} title
 * @param {Puzzle[]} puzzles
 */
export function drawWorksheet(root, title, puzzles) {
  const figures = puzzles.map((puzzle, i) =>
    element("figure", element("figcaption", taskOf(puzzle, i)), pictureOf(puzzle, PAPER)),
  );
  const pages = [];
  while (figures.length) pages.push(element("section", element("h2", title), ...figures.splice(0, A_PAGE)));
  const answers = puzzles.map((puzzle, i) =>
    element("p", element("b", taskOf(puzzle, i)), element("br"), ...answerOf(puzzle)),
  );
  const sheet = element("footer", element("h2", facts(title, say("js.setter.answers"))), element("div", ...answers));
  find(".worksheet", root).replaceChildren(...pages, ...(puzzles.length ? [sheet] : []));
}
