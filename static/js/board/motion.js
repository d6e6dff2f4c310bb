import { find, findAll, wait } from "../lib/dom.js";
import { isStill, sound } from "../lib/sound.js";
import { cellAt, cellBetween, placeOf, setPiece } from "./grid.js";

/** @import { Path } from "../lib/types.js" */

const STEP_MS = 170;
const JUMP_MS = 230;
const CROWN_MS = 300;

const still = () => document.hidden || isStill();

/**
 * Shows a piece travelling part of a path, hop by hop.
 * @param {HTMLElement} grid
 * @param {Path} path
 * @param {number} first the index in the path of the square that it leaves
 * @param {number} last and of the one that it reaches
 * @param {boolean} dropped the player has carried it there already
 */
export async function travel(grid, { squares, jump, crowns }, first, last, dropped = false) {
  for (let i = first; i < last; i++) {
    const [from, to] = [squares[i], squares[i + 1]];
    const ms = dropped || still() ? 0 : jump ? JUMP_MS : STEP_MS;
    const piece = cellAt(grid, from).dataset.piece;
    setPiece(cellAt(grid, from), undefined);
    setPiece(cellAt(grid, to), piece);
    const jumped = jump ? cellBetween(grid, from, to) : null;
    if (ms) {
      const [a, b] = [placeOf(grid, from), placeOf(grid, to)];
      const translate = [`${(a.x - b.x) * 100}% ${(a.y - b.y) * 100}%`, "0 0"];
      const frames = { translate, scale: [1, jump ? 1.2 : 1.05, 1], zIndex: [3, 3] };
      find("i", cellAt(grid, to)).animate(frames, { duration: ms, easing: "cubic-bezier(.3, 0, .2, 1)" });
      const fade =
        jumped &&
        find("i", jumped).animate({ opacity: [1, 1, 0], scale: [1, 1, 0.6] }, { duration: ms, fill: "forwards" });
      await wait(ms);
      fade?.cancel();
    }
    if (jumped) setPiece(jumped, undefined);
    sound(jump ? "jump" : "move");
  }
  if (crowns && last === squares.length - 1) await crown(cellAt(grid, squares[last]));
}

/** @param {HTMLElement} cell */
async function crown(cell) {
  setPiece(cell, cell.dataset.piece?.replace("man", "king"));
  sound("crown");
  if (still()) return;
  const filter = ["none", "drop-shadow(0 0 12px #ffd25e)", "none"];
  find("i", cell).animate({ scale: [1, 1.35, 1], filter, zIndex: [3, 3] }, CROWN_MS);
  await wait(CROWN_MS);
}

/**
 * Marks the end of a game: the winner's pieces leap in turn, and each throws up stars.
 * @param {HTMLElement} grid
 * @param {string | false} winner the side to cheer for, if any
 */
export function celebrate(grid, winner) {
  sound(winner ? "win" : "end");
  if (!winner || still()) return;
  findAll(`[data-piece^=${winner}]`, grid).forEach((cell, i) => {
    const timing = { delay: i * 60, easing: "ease-out" };
    find("i", cell).animate({ translate: ["0 0", "0 -30%", "0 0", "0 -10%", "0 0"] }, { ...timing, duration: 700 });
    const { x, y } = placeOf(grid, Number(cell.dataset.square));
    for (const way of [-1, 0, 1]) {
      const spark = Object.assign(document.createElement("span"), { className: "spark" });
      Object.assign(spark.style, { left: `${x * 12.5 + 3}%`, top: `${y * 12.5 + 3}%` });
      grid.parentElement?.append(spark);
      const translate = ["0 0", `${x % 7 ? way * 160 : 0}% ${Math.abs(way) * 90 - 260}%`];
      spark.animate(
        { translate, rotate: ["0deg", `${way * 120}deg`], opacity: [1, 1, 0] },
        { ...timing, duration: 1100 },
      ).onfinish = () => spark.remove();
    }
  });
}
