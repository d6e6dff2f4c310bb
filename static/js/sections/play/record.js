// Shows the wins, draws and losses.

import { find, findAll } from "../../lib/dom.js";
import { ask, openDialog } from "../../lib/messages.js";
import { say } from "../../lib/words.js";
import { resetResults, totals } from "../../store/results.js";
import { onStored } from "../../store/storage.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function wireRecord(root, signal) {
  function draw() {
    for (const [level, counts] of Object.entries(totals())) {
      find(`[data-wins=${level}]`, root).textContent = say("js.play.wins", counts.win);
      for (const cell of findAll(`[data-level=${level}] td`, root)) {
        cell.textContent = String(counts[cell.dataset.count ?? ""]);
      }
    }
  }
  onStored((key) => /^(result|reset)/.test(key) && draw(), signal);
  draw();
}

/** @param {HTMLElement} root */
export async function openRecord(root) {
  if ((await openDialog(find("#record", root))) !== "reset") return;
  if (await ask(say("js.play.reset-ask"), say("js.play.reset-why"), say("js.play.reset"))) resetResults();
}
