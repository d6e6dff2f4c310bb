// The endings trainer: deals a won or a drawn ending of the chosen material. The address names the one on show.

import { find, onActions } from "../../lib/dom.js";
import { notify } from "../../lib/messages.js";
import { rename } from "../../lib/router.js";
import { request } from "../../lib/socket.js";
import { PlayOut } from "./play-out.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#trainer", main);
  const { pathname } = location;
  const [material, aim] = ["material", "aim"].map(
    (name) => /** @type {HTMLSelectElement} */ (find(`[name=${name}]`, root)),
  );
  const board = new PlayOut(root, signal, () => undefined);

  /** Leaves only the aims that the material can be dealt for. */
  function settle() {
    for (const select of [material, aim]) select.selectedIndex = Math.max(select.selectedIndex, 0);
    aim.options[1].disabled = !material.selectedOptions[0].hasAttribute("data-draws");
    if (aim.selectedOptions[0].disabled) aim.selectedIndex = 0;
  }

  function deal() {
    settle();
    board.wait();
    const wish = { material: material.value, aim: aim.value };
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    request("play", { type: "playout-deal", ...wish, seed }, ({ state, error }) => {
      if (error) return notify(error.message, 8000);
      rename(`${pathname}#material=${wish.material}&aim=${wish.aim}&fen=${state.fen}`);
      board.open({ fen: state.fen, aim: wish.aim });
    });
  }

  function open() {
    const asked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    [material.value, aim.value] = [asked.material, asked.aim];
    settle();
    if (asked.fen) board.open({ fen: asked.fen, aim: aim.value }, true);
    else deal();
  }

  onActions(root, { next: deal, skip: deal });
  find(".deal", root).addEventListener("change", deal);
  addEventListener("hashchange", () => location.pathname === pathname && open(), { signal });
  open();
}
