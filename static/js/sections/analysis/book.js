// The opening book's moves where the board stands.

import { find, findAll } from "../../lib/dom.js";

/** @typedef {{move: string, verdict: string, name: string, number: string}} BookMove */

/** @type {(part: HTMLElement, moves: BookMove[]) => void} */
export function drawBook(part, moves) {
  const model = find("button", /** @type {HTMLTemplateElement} */ (find("template", part)).content);
  const list = find("[role=group]", part);
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(
    ...moves.map(({ move, verdict, name, number }) => {
      const button = /** @type {HTMLButtonElement} */ (model.cloneNode(true));
      [button.value, button.dataset.verdict] = [move, verdict];
      for (const [i, text] of [move, name, number].entries()) button.children[i].textContent = text;
      return button;
    }),
  );
  part.hidden = !moves.length;
  if (hadFocus) (findAll("button", list)[0] ?? find(".search .tally")).focus({ preventScroll: true });
}
