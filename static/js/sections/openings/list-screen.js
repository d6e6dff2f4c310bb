// The list of openings: their pictures, the player's progress, and the player's own studies.

import { titleOfStudy } from "../../files/titles.js";
import { find, findAll, onActions } from "../../lib/dom.js";
import { say } from "../../lib/words.js";
import { dueLines } from "../../store/openings.js";
import { onSettled, tab } from "../../store/storage.js";
import { allStudies } from "../../store/studies.js";
import { drawPicture } from "../games/picture.js";
import { playBallot } from "./ballot.js";
import { progressOf } from "./progress.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const root = find("#openings", main);
  const cards = findAll("[data-opening]", root);
  for (const card of cards) drawPicture(find(".picture", card), "", card.dataset.fen ?? "", "dark");
  // A group of ballots stays open while the player looks at one of them and comes back.
  for (const group of /** @type {HTMLDetailsElement[]} */ (findAll("details", root))) {
    group.open = tab(group.id) === "open";
    group.ontoggle = () => tab(group.id, group.open ? "open" : "shut");
  }

  function draw() {
    for (const card of cards) find(".progress", card).textContent = progressOf({ opening: card.dataset.opening });
    const due = dueLines().length;
    find(".due", root).hidden = !due;
    find(".due span", root).textContent = say("js.openings.due", due);
    drawStudies(find(".own", root));
  }
  onActions(root, { ballot: () => playBallot(root, "") });
  onSettled(/^(drill|missed|study)\./, draw, signal);
  draw();
}

/** @param {HTMLElement} section */
function drawStudies(section) {
  const model = find("li", /** @type {HTMLTemplateElement} */ (find("template", section)).content);
  const studies = allStudies().filter(({ tree }) => tree.moves?.length);
  section.hidden = !studies.length;
  find("ul", section).replaceChildren(
    ...studies.map(({ id, tree }) => {
      const row = /** @type {HTMLElement} */ (model.cloneNode(true));
      find("b", row).textContent = titleOfStudy(tree);
      find(".progress", row).textContent = progressOf({ study: id });
      for (const link of findAll("a", row))
        link.setAttribute("href", `/openings/drill#study=${id}&side=${link.dataset.side}`);
      return row;
    }),
  );
}
