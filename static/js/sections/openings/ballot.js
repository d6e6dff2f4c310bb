// The dialog that starts a game from a ballot.

import { find } from "../../lib/dom.js";
import { openDialog } from "../../lib/messages.js";
import { go } from "../../lib/router.js";
import { LEVELS, settings } from "../../store/settings.js";

/**
 * @param {HTMLElement} root
 * @param {string} opening the ballot's id; empty to draw one
 */
export async function playBallot(root, opening) {
  const dialog = find("#ballot", root);
  const form = /** @type {HTMLFormElement} */ (find("form", dialog));
  form.vs.value = LEVELS.includes(settings().vs) ? settings().vs : "easy";
  form.side.value = "dark";
  if (await openDialog(dialog))
    go(`/?vs=${form.vs.value}&side=${form.side.value}&ballot=${opening.replaceAll("_", ",")}`);
}
