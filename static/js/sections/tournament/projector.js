// Sizes the projector's boards and standings, so that a wide screen shows them all at once.

import { find, findAll } from "../../lib/dom.js";

/** What stands around a board, and the least that a line of the standings can take, in ems. */
const [CAPTION_EMS, GAP_EMS, ROW_EMS] = [4.4, 1, 1.6];

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @returns {() => void} to be called when the boards or the players may have changed in number
 */
export function fitBoards(root, signal) {
  function fit() {
    const [tiles] = findAll(".tiles", root);
    const count = tiles?.children.length ?? 0;
    if (!count) return;
    root.toggleAttribute("data-many", count > 12);
    const em = Number.parseFloat(getComputedStyle(tiles).fontSize);
    const { width, top } = tiles.getBoundingClientRect();
    const height = innerHeight - top - scrollY;
    /** @param {number} columns */
    const sideWith = (columns) =>
      Math.min(width / columns - GAP_EMS * em, height / Math.ceil(count / columns) - (CAPTION_EMS + GAP_EMS) * em);
    const side = Math.max(...Array.from({ length: count }, (_, i) => sideWith(i + 1)));
    root.style.setProperty("--tile", `${Math.floor(side)}px`);
    const table = find("[data-part=standings]", root);
    const room = innerHeight - table.getBoundingClientRect().top - scrollY;
    root.style.setProperty("--row", `${room / (findAll("tr", table).length + 2) / ROW_EMS}px`);
  }
  document.documentElement.dataset.projecting = "";
  signal.addEventListener("abort", () => delete document.documentElement.dataset.projecting);
  addEventListener("resize", fit, { signal });
  return fit;
}
