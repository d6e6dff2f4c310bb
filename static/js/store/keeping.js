// Asks the browser not to clear what is stored here.

import { notify } from "../lib/messages.js";
import { say } from "../lib/words.js";
import { changeSettings, settings } from "./settings.js";

/** Call it when a game has ended. It acts the first time only. */
export function askToKeep() {
  if (settings().askedToKeep) return;
  changeSettings({ askedToKeep: true });
  navigator.storage?.persist?.();
  // Only Safari on iOS has this property, and only a site on the home screen is spared.
  if (/** @type {{standalone?: boolean}} */ (navigator).standalone === false) {
    notify(say("js.store.safari"));
  }
}
